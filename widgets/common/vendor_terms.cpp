#include "widgets/common/vendor_terms.h"

#include "engine/target/target.h"
#include "engine/target/vendor_words.h"
#include "widgets/common/engine_text.h"

#include <QCoreApplication>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTranslator>

#include <atomic>

namespace heddle::widgets {
namespace {

/// Qt asks the translator that was installed last first. This one asks the others, and exchanges terms in their answer.
class NvidiaTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    std::atomic<bool> isActive = false;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        thread_local bool isAsking = false;
        if (!isActive || isAsking)
            return {};
        const QScopedValueRollback asking(isAsking, true);
        const std::string usual = QCoreApplication::translate(context, source, comment, count).toStdString();
        // The window's own strings are titles and sentences. The engine's, which have no context, may be parts of one.
        return QString::fromStdString(inTerms(usual, engineText(nvidiaTerms).toStdString(), *context != '\0'));
    }
};

} // namespace

void useTermsOf(std::string_view target) {
    static QPointer<NvidiaTranslator> translator;
    const Target* known = findTarget(target);
    const bool isNvidia = known != nullptr && known->vendor == Vendor::Nvidia;
    if (isNvidia && translator.isNull()) {
        translator = new NvidiaTranslator(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator);
    }
    if (!translator.isNull())
        translator->isActive = isNvidia;
}

} // namespace heddle::widgets
