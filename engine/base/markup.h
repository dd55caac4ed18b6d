#pragma once

#include <string>
#include <string_view>

namespace heddle {

/// One line of valid UTF-8 with at most about `length` bytes. Names of templates run to thousands.
std::string shortened(std::string_view text, std::size_t length = 70);

// Each of these keeps a user's text from being read as anything but text.

/// Escapes text for an element or an attribute of HTML or SVG.
std::string escapeXml(std::string_view text);
/// Text as a DOT string, with its quotes.
std::string dotString(std::string_view text);
/// With its quotes. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csvField(std::string_view text);
/// Escapes text as one line of Markdown, for a paragraph or a table's cell.
std::string markdownText(std::string_view text);

} // namespace heddle
