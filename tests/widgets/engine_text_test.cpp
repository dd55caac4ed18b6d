#include "engine/kernel/guidance/advice_format.h"
#include "tests/support/support.h"
#include "widgets/common/engine_text.h"

#include <fmt/args.h>

#include <QFile>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace {

using namespace heddle;
using namespace heddle::test;

std::string translated(const Message& message) {
    return widgets::engineText(message).toStdString();
}

/// The engine's phrases in one language, with their translations.
std::map<std::string, std::string> phrasesOf(const QString& language) {
    QFile file(HEDDLE_SOURCE_FOLDER "/translations/heddle_" + language + ".ts");
    std::map<std::string, std::string> phrases;
    std::string source;
    for (QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()); !xml.atEnd();
         xml.readNext()) {
        if (xml.isEndElement() && xml.name() == u"context")
            break;
        if (xml.isStartElement() && xml.name() == u"source")
            source = xml.readElementText().toStdString();
        else if (xml.isStartElement() && xml.name() == u"translation")
            phrases[source] = xml.readElementText().toStdString();
    }
    return phrases;
}

class EngineTextTest : public QObject {
    Q_OBJECT

    QTranslator m_translator;

    void speak(const QString& language) {
        QVERIFY(m_translator.load(":/translations/heddle_" + language));
        QCoreApplication::installTranslator(&m_translator);
    }

private slots:

    void everyPhraseIsTranslatedAndKeepsItsFields() {
        for (const char* language : {"de", "zh_CN"}) {
            speak(language);
            const std::map<std::string, std::string> phrases = phrasesOf(language);
            QVERIFY(phrases.size() > 1000);
            for (const auto& [format, translation] : phrases) {
                Messages arguments;
                fmt::dynamic_format_arg_store<fmt::format_context> values;
                for (std::size_t i = 0; i < detail::fieldsOf(format).size(); ++i)
                    values.push_back(arguments.emplace_back(fmt::format("<x{}>", i)).text());
                const std::string text = translated(Message::of(format, arguments));
                QCOMPARE(text, fmt::vformat(translation, values));
                for (const Message& argument : arguments)
                    VERIFY_CONTAINS(text, argument.text());
            }
        }
    }

    void phrasesWithinPhrasesAreTranslated() {
        speak("de");
        const Message inner = phrase("line {}: {}", 3, phrase("'{}' must be a table", "a launch"));
        QCOMPARE(translated(phrase("The launch cannot run: {}.", phrase("{}: {}", "a.toml", inner))),
                 "Der Start kann nicht laufen: a.toml: Zeile 3: 'a launch' muss eine Tabelle sein.");
        QCOMPARE(translated(phrase("The matrix takes {} in this format, and {} as CSR.", "1.50 MiB", "2.25 MiB") + ' ' +
                            phrase("This run was not timed.")),
                 "Die Matrix belegt in diesem Format 1.50 MiB, als CSR 2.25 MiB. Die Zeit dieses Laufs wurde nicht "
                 "gemessen.");
    }

    void messagesSurviveTheRunnerAndASavedFile() {
        speak("de");
        const RunResult result =
            run(requestFor("__global__ void k(int* p) { __shared__ int tile[64]; tile[threadIdx.x] = 1; "
                           "__syncthreads(); *p = tile[threadIdx.x + 1]; }"),
                launchOf("k", "1", "64", {"i32[1]"}));
        const std::string german = "Lesen von 4 Bytes bei Element 64 von dem LDS-Array 'tile' (Größe: 64 Elemente)";
        QCOMPARE(translated(result.faults.at(0).message), german);
        Json saved = parseJson(dumpJson(toJson(result)));
        QCOMPARE(translated(fromJson<RunResult>(JsonCursor(saved)).faults.at(0).message), german);
        // The first release saved only the English.
        saved.erase("messages");
        QCOMPARE(translated(fromJson<RunResult>(JsonCursor(saved)).faults.at(0).message),
                 "read of 4 bytes at element 64 of the LDS array 'tile', which has 64 elements");
    }

    void allOfAnAdviceIsTranslated() {
        speak("zh_CN");
        const Json json = jsonOf({"advise", examplePath("transpose.toml"), "--try"});
        const auto advice = fromJson<Advice>(JsonCursor(json));
        const Suggestion& first = advice.suggestions.at(0);
        const QRegularExpression english(R"(\b(the|of|is|and|to)\b)", QRegularExpression::CaseInsensitiveOption);
        for (const Message& message :
             {first.title, first.action, first.gain.name, join(must(first.trial).reasons, " ")})
            QVERIFY2(!widgets::engineText(message).contains(english), translated(message).c_str());
    }

    void namesAndOtherProgramsWordsStay() {
        speak("de");
        for (const std::string text :
             {"k.hip:3:9: error: expected ';' at end of declaration list and more", "/home/a launch/the runner.hip",
              "x (Transpose), spills", "\uE000 is empty", "is empty"})
            QCOMPARE(translated(text), text);
        QCOMPARE(translated(phrase("Keep {} in registers", "spills")), "spills in Registern halten");
    }
};

HEDDLE_SUITE(EngineTextTest);

} // namespace

#include "engine_text_test.moc"
