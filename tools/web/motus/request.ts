/** By their names in the commands. One that is undefined or false is not given. */
export type Options = Record<string, string | number | boolean | string[] | undefined>;

/** As `Request` in motus/request.hpp, which checks it. */
export interface Request {
  options: Options;
  operands?: string[];
}
