#pragma once

#include <string>

/// The modules of python/, joined into programs that need no file.
namespace motus::teach {

std::string locator_program();
std::string runner_program();
std::string judge_program();
std::string key_runner_program();

/// For the teachers' page. Each defines `serve(start, send)`, which gives what takes each message.
std::string page_runner_program();
std::string page_judge_program();
std::string page_key_runner_program();

/// The runner, the judge and a command line, without the cases or a line that starts them.
std::string hand_out_code();

}  // namespace motus::teach
