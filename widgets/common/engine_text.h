#pragma once

#include <QStringList>

#include <vector>

namespace heddle::widgets {

/// Reads the translations of the engine's phrases from a Qt Linguist file. With no such file, there are none. No other
/// thread may be translating.
void loadEnginePhrases(const QString& file);

/// What the engine has worded, in the user's language. The engine writes English, so that files are the same in every
/// locale; its phrases are recognised here. Names, and what other programs said, stay as they are.
QString engineText(std::string_view english);
QStringList engineText(const std::vector<std::string>& texts);

} // namespace heddle::widgets
