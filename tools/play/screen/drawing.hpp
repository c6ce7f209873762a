#pragma once

#include <string>
#include <vector>

#include "play/screen/scene.hpp"
#include "play/screen/window.hpp"

namespace motus::tools {

/// One whole frame. In a window too small for a board, it is the rows as plain lines.
void draw_scene(Window& window, const Scene& scene);

/// Shows `row` above some paragraphs, which scroll, until a key closes the page.
void show_page(Window& window, const SquareRow& row, const std::vector<std::string>& paragraphs);

}  // namespace motus::tools
