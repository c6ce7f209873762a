motus_program(solve answer.cpp game_so_far.cpp interactive.cpp json_answer.cpp main.cpp text_answer.cpp)
