#include "app/window/common/appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QStyle>
#include <QTranslator>

#include <clocale>

namespace heddle::window {
namespace {

void translate(const QLocale& locale) {
    // The first language that the user lists counts, so that English is not passed over for want of a file.
    const QLocale first(locale.uiLanguages().value(0));
    const bool simplified = first.language() == QLocale::Chinese && first.script() == QLocale::SimplifiedHanScript;
    if (!simplified && first.language() != QLocale::German)
        return;
    const QString name = simplified ? QStringLiteral("zh_CN") : QStringLiteral("de");
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name, ":/translations/heddle_" + name})
        if (auto* translator = new QTranslator(QCoreApplication::instance()); translator->load(file))
            QCoreApplication::installTranslator(translator);
}

QPalette darkPalette() {
    QPalette palette(QColor(0x3A3A3E), QColor(0x2E2E32));
    palette.setColor(QPalette::Base, QColor(0x1E1E21));
    palette.setColor(QPalette::Highlight, QColor(0x2F6FC0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x78AEED));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8E8E94));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, QColor(0xE6E6E6));
        palette.setColor(QPalette::Disabled, role, QColor(0x808086));
    }
    return palette;
}

} // namespace

void applyTheme() {
    static const QString systemStyle = QApplication::style()->name();
    static QString applied;
    const QString theme = QSettings().value(themeSetting).toString();
    if (std::exchange(applied, theme) == theme)
        return;
    // Setting a style also drops the palette that check boxes were given.
    QApplication::setStyle(theme.isEmpty() ? systemStyle : QStringLiteral("Fusion"));
    if (theme != u"dark") {
        // A palette with no colour set stands for the system's.
        QApplication::setPalette(theme.isEmpty() ? QPalette() : QPalette(QColor(0xEFEFEF), QColor(0xEFEFEF)));
        return;
    }
    QPalette palette = darkPalette();
    QApplication::setPalette(palette);
    // Fusion outlines a check box in a darker shade of the window, which cannot be seen on a dark one.
    palette.setColor(QPalette::Base, QColor(0x5A5A60));
    QApplication::setPalette(palette, "QCheckBox");
}

void applyAppearance() {
    // Qt adopts the user's C locale, which would change how libraries read and write numbers in files.
    std::setlocale(LC_NUMERIC, "C");

    if (const QString language = QSettings().value(languageSetting).toString(); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    translate(QLocale());
    applyTheme();
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/desktop/heddle.svg")));
    QGuiApplication::setDesktopFileName(QStringLiteral("heddle"));
}

} // namespace heddle::window
