#pragma once

#include <string>

#include "motus/engine.hpp"

/// Tree files on disk, under the rule of `require_replaceable`. `controls` are those of the search.
///
/// A search that builds on earlier work, with `start_from` or `merge`, updates a tree that has one
/// of its classes: the file keeps its other classes. Any other search replaces the tree.
namespace motus {

/// Throws what `save_tree` would after a search of `scope`. Call it before that search.
void require_tree_replaceable(const std::string& path, const Engine& engine, const Scope& scope,
                              const Controls& controls);

/// Several processes may each update some classes of one file.
void save_tree(const std::string& path, const Evaluation& evaluation, TreeFormat format,
               const Controls& controls);

/// What `write_tree` gave, where the evaluation is no longer at hand. It replaces the whole file.
void save_tree_text(const std::string& path, std::string_view text, const OutputRule& rule);

}  // namespace motus
