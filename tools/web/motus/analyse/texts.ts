import * as sentences from "sentences";
import { catalogue } from "../../shared/messages.ts";

export const t = catalogue(sentences.analyse);

/** The library, too, names an option by its label. */
export const label = catalogue(sentences.option);
