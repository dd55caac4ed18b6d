#include "engine/studies/plan/graph/size.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace heddle::plan {
namespace {

/// Past these a size is unknown, since a deep graph could otherwise double it at every node.
constexpr std::size_t longestAtom = 1000;
constexpr std::size_t mostTerms = 64;
constexpr std::size_t mostFactors = 32;

std::int64_t sum(std::int64_t a, std::int64_t b) {
    if (__builtin_add_overflow(a, b, &a))
        fail("a size overflows 64 bits");
    return a;
}

std::int64_t product(std::int64_t a, std::int64_t b) {
    if (__builtin_mul_overflow(a, b, &a))
        fail("a size overflows 64 bits");
    return a;
}

std::int64_t quotient(std::int64_t a, std::int64_t b) {
    if (b == 0)
        fail("a size is divided by zero");
    return b == -1 ? product(a, b) : (a / b) - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

std::int64_t floatProduct(std::int64_t a, float scale) {
    const float result = std::floor(static_cast<float>(a) * scale);
    if (std::abs(result) >= 0x1p63F)
        fail("a size overflows 64 bits");
    return static_cast<std::int64_t>(result);
}

std::string bracketed(const std::string& text) {
    return std::ranges::all_of(text, isIdentifierCharacter) ? text : '(' + text + ')';
}

} // namespace

struct Size::Atom {
    Operation operation = Operation::Symbol;
    std::string text; ///< Two atoms are the same if this is.
    std::string name;
    Size a;
    Size b; ///< Of a Scale, the bits of the float.

    std::optional<std::int64_t> applied(std::optional<std::int64_t> x, std::optional<std::int64_t> y) const {
        if (!x || !y)
            return std::nullopt;
        if (operation == Operation::Quotient)
            return quotient(*x, *y);
        if (operation == Operation::Scale)
            return floatProduct(*x, std::bit_cast<float>(static_cast<std::int32_t>(*y)));
        return operation == Operation::Min ? std::min(x, y) : std::max(x, y);
    }

    /// Of all atoms but those that may be negative.
    std::optional<std::int64_t> least() const {
        if (operation == Operation::Symbol)
            return 1;
        if (operation == Operation::Quotient && !b.constant())
            return a.least() >= 0 && b.least() > 0 ? std::optional(0) : std::nullopt;
        const auto bound = operation == Operation::Max ? std::max(a.least(), b.least()) : applied(a.least(), b.least());
        return bound >= 0 ? bound : std::nullopt;
    }
};

struct Size::Term {
    using Factor = std::shared_ptr<const Atom>;

    static const std::string& textOf(const Factor& factor) { return factor->text; }

    bool isLike(const Term& other) const { return std::ranges::equal(factors, other.factors, {}, textOf, textOf); }

    /// Graded lexicographic order, which long division needs.
    bool leads(const Term& other) const {
        return factors.size() != other.factors.size()
                   ? factors.size() > other.factors.size()
                   : std::ranges::lexicographical_compare(factors, other.factors, {}, textOf, textOf);
    }

    std::int64_t coefficient = 0;
    std::vector<Factor> factors; ///< Sorted.
};

Size Size::symbol(const std::string& name) {
    std::string text = name;
    if (!isIdentifier(name)) {
        text = '`';
        for (const char character : name)
            text.append(character == '`' ? 2 : 1, character);
        text += '`';
    }
    return of({{1, {std::make_shared<const Atom>(Atom{Operation::Symbol, text, name})}}});
}

Size Size::unknown() {
    Size size;
    size.m_known = false;
    return size;
}

Size Size::of(Terms terms) {
    std::ranges::sort(terms, &Term::leads);
    Size size;
    Terms merged;
    for (Term& term : terms) {
        if (term.factors.empty())
            size.m_constant = sum(size.m_constant, term.coefficient);
        else if (!merged.empty() && merged.back().isLike(term))
            merged.back().coefficient = sum(merged.back().coefficient, term.coefficient);
        else
            merged.push_back(std::move(term));
    }
    std::erase_if(merged, [](const Term& term) { return term.coefficient == 0; });
    if (merged.empty())
        return size;
    if (merged.size() > mostTerms || merged.front().factors.size() > mostFactors)
        return unknown();
    size.m_terms = std::make_shared<const Terms>(std::move(merged));
    return size;
}

Size Size::of(Operation operation, const Size& a, const Size& b) {
    const std::string first = a.text();
    const std::string second = b.text();
    if (!a.m_known || !b.m_known || first.size() + second.size() > longestAtom)
        return unknown();
    const std::string text = operation == Operation::Quotient
                                 ? fmt::format("floor({} / {})", bracketed(first), bracketed(second))
                                 : fmt::format("{}({}, {})", operation == Operation::Min ? "min" : "max",
                                               std::min(first, second), std::max(first, second));
    return of({{1, {std::make_shared<const Atom>(Atom{operation, text, {}, a, b})}}});
}

Size::Terms Size::terms() const {
    Terms all = m_terms ? *m_terms : Terms();
    if (m_constant != 0)
        all.push_back({m_constant});
    return all;
}

/// If it is that atom plus a constant.
const Size::Atom* Size::soleAtom(Operation operation) const {
    if (!m_terms || m_terms->size() != 1)
        return nullptr;
    const Term& term = m_terms->front();
    return term.coefficient == 1 && term.factors.size() == 1 && term.factors[0]->operation == operation
               ? term.factors[0].get()
               : nullptr;
}

std::optional<std::int64_t> Size::least() const {
    std::int64_t total = m_constant;
    for (std::size_t i = 0; m_terms && i < m_terms->size(); ++i) {
        std::int64_t value = (*m_terms)[i].coefficient;
        for (const Term::Factor& factor : (*m_terms)[i].factors) {
            const std::optional<std::int64_t> bound = factor->least();
            if (!bound || value < 0)
                return std::nullopt;
            value = product(value, *bound);
        }
        total = sum(total, value);
    }
    return m_known ? std::optional(total) : std::nullopt;
}

bool Size::operator==(const Size& other) const {
    if (!m_known || !other.m_known || m_constant != other.m_constant)
        return false;
    return m_terms == other.m_terms ||
           (m_terms && other.m_terms && std::ranges::equal(*m_terms, *other.m_terms, [](const Term& a, const Term& b) {
                return a.coefficient == b.coefficient && a.isLike(b);
            }));
}

bool Size::isAtLeast(const Size& other) const {
    if (constant() && other.constant())
        return m_constant >= other.m_constant;
    const auto hasOperand = [](const Size& size, Operation operation, const Size& operand) {
        const Atom* atom = size.m_constant == 0 ? size.soleAtom(operation) : nullptr;
        return atom != nullptr && (atom->a == operand || atom->b == operand);
    };
    return hasOperand(other, Operation::Min, *this) || hasOperand(*this, Operation::Max, other) ||
           (*this - other).least() >= 0;
}

std::optional<std::int64_t> Size::evaluate(const Bindings& bindings) const {
    std::int64_t total = m_constant;
    for (std::size_t i = 0; m_terms && i < m_terms->size(); ++i) {
        std::int64_t value = (*m_terms)[i].coefficient;
        for (const Term::Factor& atom : (*m_terms)[i].factors) {
            std::optional<std::int64_t> factor;
            if (atom->operation != Operation::Symbol)
                factor = atom->applied(atom->a.evaluate(bindings), atom->b.evaluate(bindings));
            else if (const auto bound = bindings.find(atom->name); bound != bindings.end())
                factor = bound->second;
            if (!factor)
                return std::nullopt;
            value = product(value, *factor);
        }
        total = sum(total, value);
    }
    return m_known ? std::optional(total) : std::nullopt;
}

void Size::addSymbolsTo(std::set<std::string>& symbols) const {
    for (std::size_t i = 0; m_terms && i < m_terms->size(); ++i) {
        for (const Term::Factor& atom : (*m_terms)[i].factors) {
            if (atom->operation == Operation::Symbol)
                symbols.insert(atom->name);
            atom->a.addSymbolsTo(symbols);
            atom->b.addSymbolsTo(symbols);
        }
    }
}

std::string Size::text() const {
    if (!m_terms)
        return m_known ? std::to_string(m_constant) : "?";
    std::string text;
    for (const Term& term : terms()) {
        const std::string number = std::to_string(term.coefficient).substr(term.coefficient < 0 ? 1 : 0);
        std::vector<std::string> parts(number != "1" || term.factors.empty() ? 1 : 0, number);
        std::ranges::transform(term.factors, std::back_inserter(parts), Term::textOf);
        if (term.coefficient < 0)
            text += text.empty() ? "-" : " - ";
        else if (!text.empty())
            text += " + ";
        text += join(parts, "*");
    }
    return text;
}

Size operator+(const Size& a, const Size& b) {
    if (!a.m_known || !b.m_known)
        return Size::unknown();
    if (!a.m_terms || !b.m_terms) {
        Size total = a.m_terms ? a : b;
        total.m_constant = sum(a.m_constant, b.m_constant);
        return total;
    }
    Size::Terms terms = a.terms();
    std::ranges::move(b.terms(), std::back_inserter(terms));
    return Size::of(std::move(terms));
}

Size operator*(const Size& a, const Size& b) {
    if (!a.m_known || !b.m_known)
        return Size::unknown();
    if (!a.m_terms && !b.m_terms)
        return product(a.m_constant, b.m_constant);
    if (a == 1 || b == 1)
        return a == 1 ? b : a;
    Size::Terms terms;
    const Size::Terms others = b.terms();
    for (const Size::Term& one : a.terms()) {
        for (const Size::Term& other : others) {
            terms.push_back({product(one.coefficient, other.coefficient)});
            std::ranges::merge(one.factors, other.factors, std::back_inserter(terms.back().factors), {},
                               Size::Term::textOf, Size::Term::textOf);
        }
    }
    return Size::of(std::move(terms));
}

Size Size::dividedByConstant(std::int64_t divisor) const {
    Terms whole{{quotient(m_constant, divisor)}};
    Terms rest;
    std::int64_t common = divisor;
    for (const Term& term : *m_terms) {
        if (term.coefficient % divisor == 0) {
            whole.push_back({term.coefficient / divisor, term.factors});
        } else {
            rest.push_back(term);
            common = std::gcd(common, term.coefficient % divisor);
        }
    }
    if (rest.empty())
        return of(whole);
    rest.push_back({((m_constant % divisor) + divisor) % divisor});
    for (Term& term : rest)
        term.coefficient /= common;
    const Size left = of(rest);
    // Strided layers divide again and again, and that is one division.
    if (const Atom* inner = left.soleAtom(Operation::Quotient); inner != nullptr && inner->b.constant() > 0)
        return of(whole) + floorDiv(inner->a + (inner->b * left.m_constant), inner->b * (divisor / common));
    return of(whole) + of(Operation::Quotient, left, divisor / common);
}

std::optional<Size> Size::dividedExactly(const Size& divisor) const {
    const Term& lead = divisor.m_terms->front();
    Size result;
    Size rest = *this;
    for (std::size_t turn = 0; rest.m_terms && turn < mostTerms; ++turn) {
        const Term& top = rest.m_terms->front();
        Term part{quotient(top.coefficient, lead.coefficient)};
        if (product(part.coefficient, lead.coefficient) != top.coefficient ||
            !std::ranges::includes(top.factors, lead.factors, {}, Term::textOf, Term::textOf))
            return std::nullopt;
        std::ranges::set_difference(top.factors, lead.factors, std::back_inserter(part.factors), {}, Term::textOf,
                                    Term::textOf);
        result = result + of({part});
        rest = rest - (of({part}) * divisor);
    }
    return rest == 0 ? std::optional(result) : std::nullopt;
}

Size floorDiv(const Size& a, const Size& b) {
    if (!a.m_known || !b.m_known)
        return Size::unknown();
    if (b.m_terms)
        return a.dividedExactly(b).value_or(Size::of(Size::Operation::Quotient, a, b));
    if (!a.m_terms || b.m_constant == 0)
        return quotient(a.m_constant, b.m_constant);
    return b.m_constant < 0 ? floorDiv(a * -1, b * -1) : a.dividedByConstant(b.m_constant);
}

Size scaled(const Size& a, float scale) {
    if (std::isnan(scale) || scale <= 0 || scale >= 1e6)
        fail("it scales by {}, but a scale must be above 0 and below 1,000,000", scale);
    if (const std::optional<std::int64_t> value = a.constant())
        return floatProduct(*value, scale);
    // Halves, quarters and the like need no rounding, and as fractions they simplify.
    constexpr std::int64_t denominator = 256;
    if (const float numerator = scale * denominator; numerator == std::floor(numerator))
        return floorDiv(a * static_cast<std::int64_t>(numerator), denominator);
    const std::string text = fmt::format("scale({}, {})", a.text(), scale);
    if (!a.m_known || text.size() > longestAtom)
        return Size::unknown();
    return Size::of({{1,
                      {std::make_shared<const Size::Atom>(
                          Size::Atom{Size::Operation::Scale, text, {}, a, std::bit_cast<std::int32_t>(scale)})}}});
}

Size minOf(const Size& a, const Size& b) {
    if (b.isAtLeast(a))
        return a;
    return a.isAtLeast(b) ? b : Size::of(Size::Operation::Min, a, b);
}

Size maxOf(const Size& a, const Size& b) {
    if (a.isAtLeast(b))
        return a;
    return b.isAtLeast(a) ? b : Size::of(Size::Operation::Max, a, b);
}

Size operator-(const Size& a, const Size& b) {
    return a + (b * -1);
}

Size ceilDiv(const Size& a, const Size& b) {
    return floorDiv(a + b - 1, b);
}

Size productOf(const Shape& shape) {
    // Constants first, so that a polynomial is multiplied out only once.
    Size constants = 1;
    Size others = 1;
    for (const Size& extent : shape)
        (extent.constant() ? constants : others) = (extent.constant() ? constants : others) * extent;
    return constants * others;
}

std::string toString(const Shape& shape) {
    std::vector<std::string> parts;
    std::ranges::transform(shape, std::back_inserter(parts), &Size::text);
    return '[' + join(parts, ", ") + ']';
}

} // namespace heddle::plan
