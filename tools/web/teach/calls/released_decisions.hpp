#pragma once

#include <vector>

#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/classroom/class_record.hpp"

namespace motus::web {

/// Version 1 of the stored work kept each decision under a digest of a row's path and files, with
/// no class and no pupil. They come here in a record that has no pupils. Each that the digest ties
/// to one row of the open class, which is the last record, moves to that row. One that may be
/// another pupil's is set aside under the likeliest name, and the rest wait for their class.
void place_released_decisions(std::vector<teach::ClassRecord>& records,
                              const std::vector<teach::Submission>& submissions,
                              const std::vector<teach::ClassFile>& files);

bool has_released_decisions(const std::vector<teach::ClassRecord>& records);

}  // namespace motus::web
