#include "tests/support/support.h"
#include "widgets/common/engine_text.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace {

using namespace heddle;

std::string translated(std::string_view english) {
    return widgets::engineText(english).toStdString();
}

QString withNamesFilledIn(QString phrase) {
    static const QRegularExpression field(R"(%(\d))");
    return phrase.replace(field, R"(x\1)");
}

/// Fields right after the last full stop hold further sentences, or nothing.
qsizetype lengthOfTail(const QString& phrase) {
    static const QRegularExpression tail(R"((?<=\.)(%\d)+$)");
    return tail.match(phrase).capturedLength();
}

class EngineTextTest : public QObject {
    Q_OBJECT

private slots:

    void cleanupTestCase() { widgets::loadEnginePhrases({}); }

    /// It fails for a translation that moves a field away from the start or the end of its phrase.
    void everyPhraseIsRecognisedAndKeepsItsFields() {
        QStringList wrong;
        for (const char* path : {":/translations/engine_de.ts", ":/translations/engine_zh_CN.ts"}) {
            widgets::loadEnginePhrases(path);
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
                if (xml.isStartElement() && xml.name() == u"source")
                    source = xml.readElementText();
                if (!xml.isStartElement() || xml.name() != u"translation")
                    continue;
                const qsizetype tail = lengthOfTail(source);
                const QString given = widgets::engineText(withNamesFilledIn(source.chopped(tail)).toStdString());
                if (given != withNamesFilledIn(xml.readElementText().chopped(tail)))
                    wrong << source + " → " + given;
            }
            QVERIFY(!source.isEmpty());
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void phrasesWithinPhrasesAreFound() {
        widgets::loadEnginePhrases(":/translations/engine_de.ts");
        QCOMPARE(translated("The launch cannot run: a.toml: line 3: 'a launch' must be a table."),
                 "Der Start kann nicht laufen: a.toml: Zeile 3: 'a launch' muss eine Tabelle sein.");
        QCOMPARE(translated("It takes 1.50 MiB, and as CSR 2.25 MiB. It was not timed."),
                 "Das belegt 1.50 MiB, als CSR 2.25 MiB. Die Zeit wurde nicht gemessen.");
        VERIFY_CONTAINS(
            translated(
                "The device is idle for 1.5 ms until the host launches the next event. Gaps: 2, the longest 1 ms. "),
            "Das Gerät ist 1.5 ms untätig, bis der Host");
        QCOMPARE(translated("read of 4 bytes at element 64 of the LDS array 'tile', which has 64 elements"),
                 "Lesen von 4 Bytes bei Element 64 von dem LDS-Array 'tile' (Größe: 64 Elemente)");
    }

    void namesAndOtherProgramsWordsStay() {
        widgets::loadEnginePhrases(":/translations/engine_de.ts");
        for (const char* text : {"k.hip:3:9: error: expected ';' at end of declaration list and more",
                                 "/home/a launch/the runner.hip", "x (Transpose), spills", "\uE000 is empty"})
            QCOMPARE(translated(text), text);
        QCOMPARE(translated("Keep spills in registers"), "spills in Registern halten");
    }
};

HEDDLE_SUITE(EngineTextTest);

} // namespace

#include "engine_text_test.moc"
