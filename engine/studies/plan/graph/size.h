#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace heddle::plan {

using Bindings = std::map<std::string, std::int64_t, std::less<>>;

/// An integer that may depend on symbols, or is unknown. It is kept as a polynomial in a normal form, over symbols and
/// over quotients, minima and maxima that do not simplify. Overflow is an Error.
class Size {
public:
    Size(std::int64_t value = 0) : m_constant(value) {}

    static Size symbol(const std::string& name);
    static Size unknown();

    bool isKnown() const { return m_known; }

    std::optional<std::int64_t> constant() const {
        return m_known && !m_terms ? std::optional(m_constant) : std::nullopt;
    }

    /// Whether they are equal for all values of the symbols. An unknown size equals nothing.
    bool operator==(const Size& other) const;
    /// The same for `>=`, with every symbol taken to be at least 1.
    bool isAtLeast(const Size& other) const;

    /// Nothing if it is unknown or needs a symbol that is not bound.
    std::optional<std::int64_t> evaluate(const Bindings& bindings) const;
    void addSymbolsTo(std::set<std::string>& symbols) const;
    /// The size as parseSize reads it, or `?` if it is unknown.
    std::string text() const;

    friend Size operator+(const Size& a, const Size& b);
    friend Size operator*(const Size& a, const Size& b);
    friend Size floorDiv(const Size& a, const Size& b);
    /// The product as float arithmetic rounds it, with its fraction dropped. That is how runtimes resize.
    friend Size scaled(const Size& a, float scale);
    friend Size minOf(const Size& a, const Size& b);
    friend Size maxOf(const Size& a, const Size& b);

private:
    enum class Operation : std::uint8_t { Symbol, Quotient, Min, Max, Scale };
    struct Atom;
    struct Term;
    using Terms = std::vector<Term>;

    static Size of(Terms terms);
    static Size of(Operation operation, const Size& a, const Size& b);
    Terms terms() const;
    const Atom* soleAtom(Operation operation) const;
    std::optional<std::int64_t> least() const;
    Size dividedByConstant(std::int64_t divisor) const;
    std::optional<Size> dividedExactly(const Size& divisor) const;

    std::shared_ptr<const Terms> m_terms; ///< Without the constant. Null if there are none.
    std::int64_t m_constant = 0;
    bool m_known = true;
};

Size scaled(const Size& a, float scale);
Size operator-(const Size& a, const Size& b);
Size ceilDiv(const Size& a, const Size& b);

using Shape = std::vector<Size>;

Size productOf(const Shape& shape);
/// Such as `[batch, 768]`.
std::string toString(const Shape& shape);

/// Reads `+ - * / % << >>`, brackets, `min`, `max`, `floor`, `ceil_div`, `round_up` and `scale(SIZE, 0.7)`. A name that
/// is no identifier stands between backticks. `resolve` says what a name means. Throws an Error.
Size parseSize(std::string_view text, const std::function<Size(const std::string&)>& resolve = Size::symbol);

} // namespace heddle::plan
