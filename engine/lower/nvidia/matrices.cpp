// PTX's instructions for tensor cores.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"

namespace heddle::ptx {
namespace {

using executor::FragmentMethod;
using executor::FragmentShape;
using executor::Matrix;

constexpr std::uint32_t bytesOfMatrixRow = 16;

void gatherWarp(Translator& code) {
    code.take("sync");
    code.take("aligned");
    code.reconverge();
    code.meet(code.constant(executor::lowBits(32)), true);
}

/// From a modifier such as `m16n8k16`.
FragmentShape takeShape(Translator& code) {
    const std::string_view text = code.takeStarting("m");
    const auto numberAfter = [&](char letter) {
        const std::string_view rest = text.substr(std::min(text.find(letter), text.size() - 1) + 1);
        return parseNumber<std::uint16_t>(rest.substr(0, rest.find_first_of("nk"))).value_or(0);
    };
    if (text.empty() || std::min({numberAfter('m'), numberAfter('n'), numberAfter('k')}) == 0 ||
        numberAfter('m') % 8 != 0 || numberAfter('n') % 8 != 0 || std::max(numberAfter('m'), numberAfter('k')) > 64 ||
        numberAfter('n') > 256)
        code.refuse();
    return {numberAfter('n'), static_cast<std::uint8_t>(numberAfter('m')), static_cast<std::uint8_t>(numberAfter('k'))};
}

NumberFormat formatOfElements(const Type& type) {
    if (type.bits == 4)
        return type.isSigned ? NumberFormat::S4 : NumberFormat::U4;
    if (type.bits == 8 && !type.format)
        return type.isSigned ? NumberFormat::S8 : NumberFormat::U8;
    return type.format.value_or(NumberFormat::S32);
}

Type registerTypeOf(NumberFormat format) {
    return format == NumberFormat::Float || format == NumberFormat::Double ? Type{bitsOf(format), false, format} : word;
}

/// Hopper's were measured. The others are those that published tests found.
FragmentMethod methodOf(const Translator& code, NumberFormat format) {
    const bool isOlder = code.program().target().isaVersion < 900;
    if (bitsOf(format) == 8)
        return isOlder ? FragmentMethod{16, 13} : FragmentMethod{32, 13};
    return {static_cast<std::uint8_t>((isOlder ? 128 : 256) / std::max(bitsOf(format), 16U)),
            static_cast<std::uint8_t>(isOlder ? 24 : 25)};
}

/// Appends the first registers of an operand. A fragment of `wmma` may repeat them.
void addFragment(Translator& code, std::size_t index, unsigned rows, unsigned columns, NumberFormat format,
                 Registers& operands) {
    const Registers given = code.readAll(index, registerTypeOf(format));
    const unsigned count = executor::registersOfFragment(rows, columns, format);
    if (given.size() < count)
        fail("line {}: operand {} of {} must have {} registers", code.statement().line, index + 1,
             code.statement().mnemonic(), count);
    operands.insert(operands.end(), given.begin(), given.begin() + count);
}

Registers emitProduct(Translator& code, const FragmentShape& shape, const FragmentMethod& method, Registers operands) {
    if (bitsOf(shape.a) != bitsOf(shape.b) || shape.k % (4 * executor::runLengthOf(Matrix::A, shape.a)) != 0 ||
        isInteger(shape.a) != isInteger(shape.d) || bitsOf(shape.d) < 16)
        code.refuse();
    return code.emit(op::multiplyFragments(shape, method, std::move(operands)),
                     executor::registersOfFragment(shape.m, shape.n, shape.d));
}

void countProduct(Translator& code, const FragmentShape& shape) {
    code.count(Type{bitsOf(shape.a), false, isInteger(shape.a) ? std::nullopt : std::optional(shape.a)}.name(),
               2UL * shape.m * shape.n * shape.k / 32, true);
}

/// Hopper has no instruction for this. ptxas widens the first two bytes of each register to halves for one product and
/// the last two for another, and adds C afterwards.
Registers multiplyAsHalves(Translator& code, const FragmentShape& shape, const Registers& operands) {
    const std::size_t sums = executor::registersOfFragment(shape.m, shape.n, shape.c);
    const std::size_t firstOfB = sums + executor::registersOfFragment(shape.m, shape.k, shape.a);
    const FragmentShape ofHalves{
        shape.n, shape.m, static_cast<std::uint8_t>(shape.k / 2), NumberFormat::Half, NumberFormat::Half,
        shape.d, shape.d};
    Registers product(sums, code.constant(0));
    for (const unsigned first : {0U, 2U}) {
        for (std::size_t i = sums; i < operands.size(); ++i) {
            const auto widened = [&](unsigned byte) {
                return code.emit(op::formula(executor::Formula::Convert, 16,
                                             {NumberFormat::Half, i < firstOfB ? shape.a : shape.b},
                                             {code.field(operands[i], byte, 8)}));
            };
            product.push_back(code.pack({widened(first), widened(first + 1)}, 16));
        }
        product = emitProduct(code, ofHalves, methodOf(code, NumberFormat::Half), product);
    }
    for (std::size_t i = 0; i < sums; ++i)
        product[i] = code.compute(Opcode::FloatAdd, 32, {operands[i], product[i]});
    return product;
}

void multiplyInWarp(Translator& code) {
    FragmentShape shape = takeShape(code);
    // A fragment of wmma is the same whichever way it lay in memory.
    const bool isRowByColumn =
        code.takeAny("row col") == "row" && code.statement().mnemonic().find(".row.col") != std::string::npos;
    code.take("row col");
    code.take("rn");
    if (code.opcode() == "mma" && !isRowByColumn)
        code.refuse();
    shape.d = formatOfElements(code.takeType());
    shape.c = formatOfElements(code.takeType());
    shape.a = shape.b = NumberFormat::Half;
    if (code.findType()) {
        shape.a = shape.c;
        shape.b = formatOfElements(code.takeType());
        shape.c = formatOfElements(code.takeType());
    }
    FragmentMethod method = methodOf(code, shape.a);
    method.saturates = code.take("satfinite") ? 1 : 0;
    Registers operands;
    addFragment(code, 3, shape.m, shape.n, shape.c, operands);
    addFragment(code, 1, shape.m, shape.k, shape.a, operands);
    addFragment(code, 2, shape.n, shape.k, shape.b, operands);
    countProduct(code, shape);
    if (code.opcode() == "wmma" && shape.a == NumberFormat::TensorFloat)
        method.termsAtOnce = 4;
    const bool widens = code.program().target().isaVersion == 900 && !isInteger(shape.a) && bitsOf(shape.a) == 8 &&
                        shape.c == NumberFormat::Float && shape.d == shape.c;
    code.writeAll(0, widens ? multiplyAsHalves(code, shape, operands) : emitProduct(code, shape, method, operands),
                  registerTypeOf(shape.d));
}

void multiplyMatrices(Translator& code) {
    gatherWarp(code);
    multiplyInWarp(code);
}

void probeRows(Translator& code, const Place& place, AccessKind kind, std::size_t matrices) {
    BankRule rule = bankRule(code.program().target(), 32, kind, bytesOfMatrixRow, false);
    rule.sameAddress = SameAddress::Shared;
    code.probe(place, {.instruction = {.kind = kind, .bytes = bytesOfMatrixRow, .basis = Basis::Model},
                       .rule = rule,
                       .lanes = executor::lowBits(static_cast<unsigned>(8 * matrices))});
}

void moveMatrices(Translator& code) {
    gatherWarp(code);
    const bool loads = code.opcode() == "ldmatrix";
    const std::size_t count = std::size_t{1} << code.takeIndex("x1 x2 x4");
    if (!code.take("m8n8") || !code.take("b16") || code.partsOf(loads ? 0 : 1).size() != count)
        code.refuse();
    const Place place = code.placeOf(code.operand(loads ? 1 : 0), code.takeSpace());
    probeRows(code, place, loads ? AccessKind::Load : AccessKind::Store, count);
    Registers operands = loads ? Registers() : code.readAll(1, word);
    operands.insert(operands.begin(), code.flatOf(place));
    const Registers results = code.emit(
        op::moveFragments(loads ? Opcode::LoadFragments : Opcode::StoreFragments, operands, code.take("trans")),
        loads ? count : 0);
    if (loads)
        code.writeAll(0, results, word);
    code.meet(code.constant(executor::lowBits(32)), true);
}

void transposeMatrix(Translator& code) {
    gatherWarp(code);
    if (!code.take("m8n8") || !code.take("trans") || !code.take("b16"))
        code.refuse();
    code.write(code.emit(op::acrossLanes(executor::LaneFunction::Transpose,
                                         {code.read(1, word), code.constant(executor::lowBits(32))})),
               word);
}

/// `wmma.load` and `wmma.store`. Each lane moves its own elements, except where ptxas would use `ldmatrix`.
class TileMove {
public:
    TileMove(Translator& code, bool loads)
        : m_code(code), m_loads(loads),
          m_matrix(static_cast<Matrix>(std::min<std::size_t>(code.takeIndex("a b c d"), 2))) {
        const FragmentShape shape = takeShape(code);
        m_rows = m_matrix == Matrix::B ? shape.n : shape.m;
        m_columns = m_matrix == Matrix::Accumulator ? shape.n : shape.k;
        m_liesByRows = (code.takeIndex("row col") == 0) != (m_matrix == Matrix::B);
        m_base = code.placeOf(code.operand(loads ? 1 : 0), code.takeSpace());
        m_format = formatOfElements(code.takeType());
        m_run = executor::runLengthOf(m_matrix, m_format);
        if (bitsOf(m_format) < 8 || m_columns % (4 * m_run) != 0)
            code.refuse();
        m_stride = code.operandCount() > 2 ? code.read(2, word) : code.constant(m_liesByRows ? m_columns : m_rows);
        m_lane = code.emit(op::countLanesBelow(0, {code.constant(executor::lowBits(32)), code.constant(0)}));
    }

    void translate() {
        const bool usesRows =
            m_loads && m_base.space == Space::Shared && m_matrix != Matrix::Accumulator && bitsOf(m_format) == 16;
        Registers values = usesRows ? loadByRows() : moveByElements();
        if (!m_loads)
            return;
        for (std::size_t i = 0; values.size() < m_code.partsOf(0).size(); ++i)
            values.push_back(values[i]);
        m_code.writeAll(0, values, registerTypeOf(m_format));
    }

private:
    Register arithmetic(Opcode code, Register a, std::uint64_t b) {
        return m_code.compute(code, 32, {a, m_code.constant(b)});
    }

    Place placeAt(Register row, Register column) {
        const Register line = m_code.compute(Opcode::Multiply, 64, {m_liesByRows ? row : column, m_stride});
        const Register element = m_code.compute(Opcode::Add, 64, {line, m_liesByRows ? column : row});
        return {m_base.space, m_code.emit(op::addScaled(m_base.space == Space::Shared ? 32 : 64, m_base.address,
                                                        element, 64, bitsOf(m_format) / 8))};
    }

    Registers loadByRows() {
        Registers values;
        const unsigned all = executor::registersOfFragment(m_rows, m_columns, m_format);
        const Register within = arithmetic(Opcode::And, m_lane, 7);
        const Register tile = arithmetic(Opcode::ShiftRightLogical, m_lane, 3);
        for (unsigned first = 0; first < all; first += 4) {
            const unsigned count = std::min(all - first, 4U);
            Register row = m_code.constant(0);
            Register column = row;
            for (unsigned i = 0; i < count; ++i) {
                const auto [top, left] =
                    executor::placeInFragment(m_matrix, m_rows, m_columns, m_run, 0, (first + i) * m_run);
                row = m_code.select(arithmetic(Opcode::Equal, tile, i), m_code.constant(top), row);
                column = m_code.select(arithmetic(Opcode::Equal, tile, i), m_code.constant(left), column);
            }
            Register& along = m_liesByRows ? row : column;
            along = m_code.compute(Opcode::Add, 32, {along, within});
            const Place place = placeAt(row, column);
            probeRows(m_code, place, AccessKind::Load, count);
            std::ranges::copy(
                m_code.emit(op::moveFragments(Opcode::LoadFragments, {m_code.flatOf(place)}, !m_liesByRows), count),
                std::back_inserter(values));
        }
        return values;
    }

    Registers moveByElements() {
        const unsigned bits = bitsOf(m_format);
        const unsigned inRegister = std::max(32 / bits, 1U);
        const Register row = arithmetic(Opcode::ShiftRightLogical, m_lane, 2);
        const Register column = arithmetic(Opcode::Multiply, arithmetic(Opcode::And, m_lane, 3), m_run);
        Registers given;
        if (!m_loads)
            addFragment(m_code, 1, m_rows, m_columns, m_format, given);
        Registers elements;
        const unsigned together = m_liesByRows ? m_run : 1;
        for (unsigned first = 0; first < m_rows * m_columns / 32; first += together) {
            const auto [top, left] = executor::placeInFragment(m_matrix, m_rows, m_columns, m_run, 0, first);
            const Place place = placeAt(arithmetic(Opcode::Add, row, top), arithmetic(Opcode::Add, column, left));
            Registers operands{place.address};
            std::vector<executor::AccessPart> parts;
            for (unsigned i = 0; i < together; ++i) {
                parts.push_back({std::uint64_t{i} * bits / 8, bits / 8});
                if (!m_loads)
                    operands.push_back(m_code.field(given[(first + i) / inRegister], (first + i) % inRegister, bits));
            }
            std::ranges::copy(access(place, operands, parts), std::back_inserter(elements));
        }
        Registers values;
        for (auto first = elements.begin(); first != elements.end(); first += inRegister)
            values.push_back(m_code.pack({first, first + inRegister}, bits));
        return values;
    }

    Registers access(const Place& place, const Registers& operands, const std::vector<executor::AccessPart>& parts) {
        const auto bytes = static_cast<std::uint32_t>(parts.size() * parts.front().size);
        const AccessKind kind = m_loads ? AccessKind::Load : AccessKind::Store;
        const bool isSure = m_liesByRows || bitsOf(m_format) >= 32;
        m_code.probe(
            place,
            {.instruction = {.kind = kind,
                             .bytes = bytes,
                             .basis = isSure ? Basis::Model : Basis::Estimate,
                             .doubt = isSure ? Message()
                                             : phrase("ptxas may move whole words, and transpose them in registers")},
             .rule = bankRule(m_code.program().target(), 32, kind, bytes, false)});
        executor::Operation operation =
            op::access(m_loads ? Opcode::Load : Opcode::Store, place.space, operands, bytes, parts);
        operation.memory = {.alignment = static_cast<std::uint8_t>(bytes), .isSearched = m_code.purpose().isChecking};
        return m_code.emit(operation, m_loads ? parts.size() : 0);
    }

    Translator& m_code;
    bool m_loads;
    Matrix m_matrix;
    unsigned m_rows = 0;
    unsigned m_columns = 0;
    unsigned m_run = 0;
    bool m_liesByRows = false;
    NumberFormat m_format{};
    Place m_base;
    Register m_stride = 0;
    Register m_lane = 0;
};

void useWarpMatrices(Translator& code) {
    gatherWarp(code);
    const std::size_t action = code.takeIndex("load store mma");
    action == 2 ? multiplyInWarp(code) : TileMove(code, action == 0).translate();
    code.meet(code.constant(executor::lowBits(32)), true);
}

/// The product is done at once, so there is nothing to wait for.
void multiplyInWarpgroup(Translator& code) {
    gatherWarp(code);
    if (code.takeIndex("mma_async fence commit_group wait_group") != 0)
        return;
    if (code.take("sp"))
        code.refuse();
    FragmentShape shape = takeShape(code);
    shape.m /= 4;
    shape.c = shape.d = formatOfElements(code.takeType());
    shape.a = formatOfElements(code.takeType());
    shape.b = formatOfElements(code.takeType());
    if (shape.m != 16 || bitsOf(shape.a) < 8 || shape.k * bitsOf(shape.a) != 256)
        code.refuse();
    FragmentMethod method = methodOf(code, shape.a);
    method.saturates = code.take("satfinite") ? 1 : 0;
    const bool isInRegisters = code.operand(1).kind == Operand::Kind::List;
    const auto setting = [&](std::size_t index) { return index < code.operandCount() ? code.immediate(index) : 0; };
    const auto homeBy = [&](std::size_t index) {
        return setting(index) != 0 ? FragmentMethod::Home::SharedTransposed : FragmentMethod::Home::Shared;
    };
    method.negates = setting(4) != setting(5) ? 1 : 0;
    method.a = isInRegisters ? FragmentMethod::Home::Registers : homeBy(6);
    method.b = homeBy(isInRegisters ? 6 : 7);
    Registers operands;
    addFragment(code, 0, shape.m, shape.n, shape.c, operands);
    const Register accumulates = code.read(3, predicate);
    for (Register& sum : operands)
        sum = code.select(accumulates, sum, code.constant(0));
    if (isInRegisters)
        addFragment(code, 1, shape.m, shape.k, shape.a, operands);
    else
        operands.push_back(code.read(1, doubleWord));
    operands.push_back(code.read(2, doubleWord));
    countProduct(code, shape);
    code.writeAll(0, emitProduct(code, shape, method, operands), registerTypeOf(shape.d));
}

} // namespace

bool translateMatrix(Translator& code) {
    return applyRule(code, {{"mma", multiplyMatrices},
                            {"ldmatrix stmatrix", moveMatrices},
                            {"movmatrix", transposeMatrix},
                            {"wmma", useWarpMatrices},
                            {"wgmma", multiplyInWarpgroup}});
}

} // namespace heddle::ptx
