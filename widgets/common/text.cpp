#include "widgets/common/text.h"

#include "engine/base/quantities.h"
#include <QLabel>
#include <QLocale>

namespace heddle::widgets {

QStringList toQt(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list.append(toQt(text));
    return list;
}

QString dash() {
    return QStringLiteral("–");
}

QString figureText(const Figure& figure) {
    return figure ? QLocale().toString(qulonglong{*figure}) : dash();
}

QString durationText(double nanoseconds) {
    return toQt(formatDuration(nanoseconds));
}

QString bytesText(const Figure& bytes) {
    return bytes ? toQt(formatBytes(*bytes)) : dash();
}

QString lineText(std::uint32_t line) {
    return line == 0 ? dash() : QString::number(line);
}

QString deltaText(const std::optional<Delta>& delta) {
    if (!delta)
        return dash();
    if (delta->magnitude == 0)
        return QStringLiteral("0");
    return (delta->negative ? QStringLiteral("▼ −") : QStringLiteral("▲ +")) + figureText(delta->magnitude);
}

QString plainTooltip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString plainTitle(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString briefText(const Figure& figure) {
    constexpr std::uint64_t leastRounded = 10'000'000;
    return figure && *figure >= leastRounded ? toQt(formatCount(*figure)) : figureText(figure);
}

} // namespace heddle::widgets
