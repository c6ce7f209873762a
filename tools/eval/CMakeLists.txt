motus_program(eval evaluation.cpp json_report.cpp main.cpp output_files.cpp scope.cpp text_report.cpp)
