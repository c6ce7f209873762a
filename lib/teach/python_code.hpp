#pragma once

#include <string>
#include <string_view>

/// The modules of python/, joined into programs that need no file.
namespace motus::teach {

std::string locator_program();
std::string runner_program();
std::string judge_program();

/// The runner, the judge and a command line, without the cases or a line that starts them.
std::string hand_out_code();

/// The source of one function of stand_ins.py; empty if it has none of that name.
std::string stand_in(std::string_view function);

}  // namespace motus::teach
