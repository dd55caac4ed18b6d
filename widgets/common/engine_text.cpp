#include "widgets/common/engine_text.h"

#include "widgets/common/text.h"

#include <QCache>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <mutex>

namespace heddle::widgets {
namespace {

/// A phrase that has been recognised gives way to one character from here on, which stands for its translation.
constexpr char16_t firstStandIn = 0xE000;
constexpr char16_t lastStandIn = 0xF8FF;
constexpr qsizetype longestLine = 2000;

bool isStandIn(QChar character) {
    return character.unicode() >= firstStandIn && character.unicode() <= lastStandIn;
}

/// Nothing shows where a field at either end of a phrase stops, so it is left in its place, outside the match.
class Phrase {
public:
    Phrase(const QString& source, const QString& translation) {
        static const QRegularExpression edges(QStringLiteral(R"(^(?:%\d)+|(?:%\d)+$)"));
        static const QRegularExpression field(QStringLiteral(R"(%\d)"));
        m_source = QString(source).remove(edges);
        m_literals = m_source.split(field);
        m_opens = source.startsWith(u'%') || QStringView(u" ,;").contains(m_source.front());
        m_staysOpen = !source.endsWith(m_source) || source.endsWith(u' ') || source.endsWith(u'(');
        const qsizetype start = source.indexOf(m_source);
        m_firstField = static_cast<int>(start / 2) + 1;
        m_translation = translation.sliced(start).chopped(source.size() - start - m_source.size());
    }

    qsizetype weight() const { return m_source.size() - (2 * (m_literals.size() - 1)); }

    bool mayBeIn(const QString& text) const {
        // Within a longer text, a single word could be anyone's name for something.
        if (!m_source.contains(u' '))
            return text == m_source;
        return std::ranges::all_of(m_literals, [&](const QString& literal) { return text.contains(literal); });
    }

    /// Unless it is long it must fill a clause, so that words of ours are not found in the middle of another program's
    /// sentence.
    QRegularExpression expression() const {
        constexpr qsizetype leastToStandAlone = 13;
        constexpr qsizetype leastToBeUnmistakable = 24;
        const bool isShort = weight() < leastToStandAlone;
        const QString name = QStringLiteral(R"((?:(?:[\d.]+ )?\S+)?)");
        QString before = QStringLiteral(R"((?:^|[.:;,] |[(\x{E000}-\x{F8FF}] ?))");
        QString after = QStringLiteral(R"((?:$|[.:;,](?: |$)|\)| ?[(\x{E000}-\x{F8FF}]))");
        if (weight() >= leastToBeUnmistakable)
            before = QStringLiteral(R"((?:^|[ (\x{E000}-\x{F8FF}]))");
        if (m_opens)
            before = isShort ? before + name : QString();
        if (m_source.endsWith(u'.'))
            after = QStringLiteral(R"($|[ \x{E000}-\x{F8FF}])");
        else if (m_staysOpen)
            after = isShort ? name + after : QString();
        QStringList literals = m_literals;
        for (QString& literal : literals)
            literal = QRegularExpression::escape(literal);
        // A time has a space in it, which must not be taken for that between two fields.
        const QString field =
            QStringLiteral(R"(([\d.]+ (?:[nµm]?s|min|h|days)\b|.{0,%1}?))").arg(isShort ? 60 : longestLine);
        return QRegularExpression(before + QStringLiteral("\\K") + literals.join(field) + QStringLiteral("(?=") +
                                  after + u')');
    }

    /// A field in quotes is the user's own text.
    QString filledFrom(const QRegularExpressionMatch& match, const std::function<QString(QString)>& translate) const {
        QString text;
        for (qsizetype at = 0; at < m_translation.size(); ++at) {
            if (m_translation[at] != u'%' || at + 1 == m_translation.size() || !m_translation[at + 1].isDigit()) {
                text += m_translation[at];
                continue;
            }
            const int field = m_translation[++at].digitValue() - m_firstField;
            const QString value = match.captured(field + 1);
            text += m_literals.value(field).endsWith(u'\'') ? value : translate(value);
        }
        return text;
    }

private:
    QString m_source;
    QString m_translation;
    QStringList m_literals;
    int m_firstField = 1;
    bool m_opens = false;
    bool m_staysOpen = false;
};

/// Phrases lie within phrases, so the longest is replaced first, until none is left.
class LineTranslator {
public:
    LineTranslator(const std::vector<Phrase>& phrases, const QString& line) {
        for (const Phrase& phrase : phrases)
            if (phrase.mayBeIn(line))
                m_candidates.emplace_back(&phrase, phrase.expression());
    }

    QString translate(const QString& line) { return expanded(reduced(line)); }

private:
    QString reduced(QString text) {
        for (std::size_t next = 0; next < m_candidates.size();) {
            const auto& [phrase, expression] = m_candidates[next++];
            if (const QRegularExpressionMatch match = expression.match(text); match.hasMatch()) {
                m_translations << phrase->filledFrom(match, [this](const QString& field) { return reduced(field); });
                text.replace(match.capturedStart(), match.capturedLength(),
                             QChar(static_cast<char16_t>(firstStandIn + m_translations.size() - 1)));
                next = 0;
            }
        }
        return text;
    }

    QString expanded(const QString& text) const {
        QString whole;
        for (const QChar character : text)
            whole += isStandIn(character) ? expanded(m_translations.at(character.unicode() - firstStandIn))
                                          : QString(character);
        return whole;
    }

    std::vector<std::pair<const Phrase*, QRegularExpression>> m_candidates;
    QStringList m_translations;
};

struct Phrasebook {
    std::vector<Phrase> phrases; ///< The longest first.
    std::mutex mutex;
    QCache<QString, QString> recent{2000}; ///< A table asks for a cell several times as it paints.

    QString translate(const QString& line) {
        if (line.size() > longestLine || std::ranges::any_of(line, isStandIn))
            return line;
        const std::scoped_lock lock(mutex);
        if (!recent.contains(line))
            recent.insert(line, new QString(LineTranslator(phrases, line).translate(line)));
        return *recent[line];
    }
};

Phrasebook& phrasebook() {
    static Phrasebook book;
    return book;
}

} // namespace

void loadEnginePhrases(const QString& file) {
    Phrasebook& book = phrasebook();
    book.phrases.clear();
    book.recent.clear();
    QFile opened(file);
    if (file.isEmpty() || !opened.open(QIODevice::ReadOnly))
        return;
    QString source;
    for (QXmlStreamReader xml(&opened); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"translation")
            book.phrases.emplace_back(source, xml.readElementText());
    }
    std::ranges::sort(book.phrases, std::greater(), &Phrase::weight);
}

QString engineText(std::string_view english) {
    if (phrasebook().phrases.empty())
        return toQt(english);
    // What follows so many lines is a compiler's.
    constexpr qsizetype mostLines = 50;
    QStringList lines = toQt(english).split(u'\n');
    for (qsizetype i = 0; i < std::min(lines.size(), mostLines); ++i)
        lines[i] = phrasebook().translate(lines[i]);
    return lines.join(u'\n');
}

QStringList engineText(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << engineText(text);
    return list;
}

} // namespace heddle::widgets
