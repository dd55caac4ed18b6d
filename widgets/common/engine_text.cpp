#include "widgets/common/engine_text.h"

#include "widgets/common/text.h"

#include <QCoreApplication>

namespace heddle::widgets {

QString engineText(const Message& message) {
    // The engine's phrases are those with no context.
    constexpr const char* context = "";
    return toQt(message.translated(
        [](const std::string& format) { return QCoreApplication::translate(context, format.c_str()).toStdString(); }));
}

QStringList engineText(const Messages& messages) {
    QStringList list;
    for (const Message& message : messages)
        list << engineText(message);
    return list;
}

} // namespace heddle::widgets
