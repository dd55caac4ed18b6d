#include "engine/run/native/kernel_emitter.h"

#include "engine/run/executor/steps.h"
#include "engine/run/native/operations.h"

#include <llvm/IR/Module.h>

namespace heddle::executor::native {
namespace {

using Masks = std::map<std::uint32_t, llvm::Value*>;

llvm::Function* addFunction(llvm::Module& module, const char* name) {
    Builder builder(module.getContext());
    auto* function = llvm::Function::Create(llvm::FunctionType::get(builder.getVoidTy(), {builder.getPtrTy()}, false),
                                            llvm::GlobalValue::ExternalLinkage, name, module);
    function->setDoesNotThrow();
    function->addFnAttr("prefer-vector-width", "512");
    return function;
}

class KernelEmitter {
public:
    KernelEmitter(llvm::Function& function, const NativeRequest& request, const std::vector<BlockFlow>& flow,
                  KernelCode& code)
        : m_function(function), m_blocks(request.kernel.blocks), m_flow(flow), m_emitter(function, request, code),
          m_builder(m_emitter.builder()), m_entries(flow.size()) {}

    void run() {
        Builder& b = m_builder;
        llvm::Value* coroutine = pausesAndGoesOn() ? beginCoroutine() : nullptr;
        llvm::Type* maskType = b.getIntNTy(m_emitter.laneCount());
        m_state.live = volumeOf(m_emitter.request().launch.block) % m_emitter.laneCount() == 0
                           ? llvm::Constant::getAllOnesValue(maskType)
                           : m_emitter.loadFixed(maskType, m_emitter.member(offsetof(Context, threads)));
        for (std::size_t block = 0; block < m_blocks.size(); ++block)
            m_entries[block].start = m_flow[block].isReached ? m_emitter.newBlock() : nullptr;
        arriveAt(0, {{0, m_state.live}});
        for (m_block = 0; m_block < m_blocks.size(); ++m_block)
            if (m_flow[m_block].isReached)
                emitBlock();
        b.SetInsertPoint(m_emitter.exitBlock());
        if (coroutine != nullptr)
            b.CreateIntrinsic(llvm::Intrinsic::coro_end,
                              {coroutine, b.getFalse(), llvm::ConstantTokenNone::get(b.getContext())});
        b.CreateRetVoid();
    }

private:
    /// What the code knows at one point.
    struct State {
        llvm::Value* live = nullptr; ///< The lanes that have not returned.
        Masks waiting;               ///< At a block's start, its own lanes are among them.
        std::map<Register, Contents> registers;

        std::vector<llvm::Value**> unknowns() {
            std::vector<llvm::Value**> places{&live};
            for (auto& [block, mask] : waiting)
                places.push_back(&mask);
            for (auto& [index, contents] : registers)
                llvm::append_range(places, Emitter::unknownsOf(contents));
            return places;
        }
    };

    struct Entry {
        llvm::BasicBlock* start = nullptr;
        std::vector<std::pair<llvm::BasicBlock*, std::vector<llvm::Value*>>> arrivals;
        std::vector<llvm::PHINode*> phis; ///< Of a loop's header, once that is emitted.
    };

    bool pausesAndGoesOn() const {
        const auto pauses = [](const Operation& each) {
            return each.code == Opcode::Call || each.code == Opcode::Barrier || mayWait(each);
        };
        return std::ranges::any_of(m_flow, &BlockFlow::isLoopHeader) ||
               std::ranges::any_of(m_blocks, [&](const Block& block) { return std::ranges::any_of(block, pauses); });
    }

    llvm::Value* beginCoroutine() {
        Builder& b = m_builder;
        m_function.setPresplitCoroutine();
        llvm::Value* null = llvm::Constant::getNullValue(b.getPtrTy());
        llvm::Value* identity =
            b.CreateIntrinsic(llvm::Intrinsic::coro_id, {b.getInt32(vectorAlignment), null, null, null});
        llvm::Value* frame = m_emitter.callMember(
            offsetof(Context, allocate), b.getPtrTy(),
            {m_emitter.context(), b.CreateIntrinsic(llvm::Intrinsic::coro_size, {b.getInt64Ty()}, {})});
        llvm::Value* coroutine = b.CreateIntrinsic(llvm::Intrinsic::coro_begin, {identity, frame});
        b.CreateStore(coroutine, m_emitter.member(offsetof(Context, coroutine)));
        suspend();
        return coroutine;
    }

    void suspend() {
        Builder& b = m_builder;
        llvm::Value* way = b.CreateIntrinsic(llvm::Intrinsic::coro_suspend,
                                             {llvm::ConstantTokenNone::get(b.getContext()), b.getFalse()});
        llvm::BasicBlock* resumed = m_emitter.newBlock();
        llvm::SwitchInst* choice = b.CreateSwitch(way, m_emitter.exitBlock());
        choice->addCase(b.getInt8(0), resumed);
        b.SetInsertPoint(resumed);
    }

    void setCause(NativePause::Cause cause) {
        m_builder.CreateStore(m_builder.getInt8(static_cast<std::uint8_t>(cause)),
                              m_emitter.member(offsetof(Context, cause)));
    }

    void notePause(NativePause::Cause cause, std::uint32_t handOver, llvm::Value* active) {
        setCause(cause);
        m_builder.CreateStore(m_builder.getInt32(handOver), m_emitter.member(offsetof(Context, handOver)));
        m_builder.CreateStore(resized(m_builder, active, 64), m_emitter.member(offsetof(Context, active)));
        m_builder.CreateStore(resized(m_builder, m_state.live, 64), m_emitter.member(offsetof(Context, live)));
    }

    llvm::Value* addToMember(std::size_t offset, llvm::Value* amount) {
        llvm::Value* sum =
            m_builder.CreateAdd(m_builder.CreateLoad(amount->getType(), m_emitter.member(offset)), amount);
        m_builder.CreateStore(sum, m_emitter.member(offset));
        return sum;
    }

    /// The present state in the form that a block starts with.
    State stateFor(std::uint32_t block, const Masks& pending) {
        const BlockFlow& flow = m_flow[block];
        const auto maskAt = [&](std::uint32_t place) {
            const auto found = pending.find(place);
            return found == pending.end() ? constantLike(m_state.live, 0) : found->second;
        };
        State state{m_state.live};
        for (const std::uint32_t later : flow.waiting)
            state.waiting[later] = maskAt(later);
        if (!flow.waiting.empty())
            state.waiting[block] = maskAt(block);
        BlockSet places;
        for (const auto& [place, mask] : pending)
            places.insert(place);
        for (const auto& [index, shape] : flow.shapes) {
            const auto found = m_state.registers.find(index);
            const bool isRead =
                found != m_state.registers.end() && std::ranges::any_of(places, [&, read = index](std::uint32_t place) {
                    return m_flow[place].live[read];
                });
            state.registers[index] = isRead ? m_emitter.reshaped(found->second, shape) : m_emitter.blank(shape);
        }
        return state;
    }

    void arriveAt(std::uint32_t block, const Masks& pending) {
        Entry& entry = m_entries[block];
        State state = stateFor(block, pending);
        std::vector<llvm::Value*> values;
        for (llvm::Value* const* place : state.unknowns())
            values.push_back(*place);
        for (std::size_t i = 0; i < entry.phis.size(); ++i)
            entry.phis[i]->addIncoming(values[i], m_builder.GetInsertBlock());
        entry.arrivals.emplace_back(m_builder.GetInsertBlock(), std::move(values));
        m_builder.CreateBr(entry.start);
    }

    void enterBlock() {
        Entry& entry = m_entries[m_block];
        const bool isLoopHeader = m_flow[m_block].isLoopHeader;
        m_builder.SetInsertPoint(entry.start);
        m_state = stateFor(m_block, {});
        const std::vector<llvm::Value**> places = m_state.unknowns();
        for (std::size_t i = 0; i < places.size(); ++i) {
            const auto differs = [&](const auto& arrival) { return arrival.second[i] != entry.arrivals[0].second[i]; };
            if (!isLoopHeader && std::ranges::none_of(entry.arrivals, differs)) {
                *places[i] = entry.arrivals.at(0).second[i];
                continue;
            }
            llvm::PHINode* phi = m_builder.CreatePHI((*places[i])->getType(), 2);
            for (const auto& [from, values] : entry.arrivals)
                phi->addIncoming(values[i], from);
            *places[i] = phi;
            if (isLoopHeader)
                entry.phis.push_back(phi);
        }
        entry.arrivals = {};
        m_emitter.setActive(m_state.waiting.empty() ? m_state.live : m_state.waiting.extract(m_block).mapped());
    }

    Contents read(Register index) {
        if (isConstant(index))
            return m_emitter.blank(shapeOfConstant(index, m_emitter.request().program));
        const auto found = m_state.registers.find(index);
        return found == m_state.registers.end() ? m_emitter.blank(Shape::ofConstant(0)) : found->second;
    }

    void write(Register index, const Contents& written) {
        Contents& kept = m_state.registers[index];
        const Shape shape = m_flow[m_block].heldBack[index] ? blended(kept.shape, written.shape) : written.shape;
        if (!m_flow[m_block].heldBack[index] || kept.shape.kind == Shape::Kind::Unset || shape.hasBases())
            kept = written;
        else
            kept = m_emitter.ofLanes(shape, m_builder.CreateSelect(m_emitter.activeLanes(),
                                                                   m_emitter.reshaped(written, shape).lanes,
                                                                   m_emitter.reshaped(kept, shape).lanes));
    }

    void emitBlock() {
        enterBlock();
        const Block& block = m_blocks[m_block];
        const auto last = static_cast<std::uint32_t>(&endOf(block) - block.data());
        addToMember(offsetof(Context, steps), m_builder.getInt64(last + 1));
        for (std::uint32_t step = 0; step < last; ++step) {
            m_emitter.setPlace(m_block, step);
            emitStep(block[step]);
        }
        m_emitter.setPlace(m_block, last);
        emitEnd(block[last]);
    }

    void emitStep(const Operation& operation) {
        std::vector<Contents> operands;
        std::vector<Shape> shapes;
        for (const Register operand : operation.operands)
            shapes.push_back(operands.emplace_back(read(operand)).shape);
        const Method method = methodOf(operation, shapes, m_emitter.request());
        std::vector<Contents> results;
        if (operation.code == Opcode::Call || operation.code == Opcode::Barrier) {
            const std::uint32_t handOver = m_emitter.prepareHandOver(operation, operands, method.results);
            notePause(NativePause::Cause::Control, handOver, m_emitter.active());
            suspend();
            results = m_emitter.resultsOf(handOver);
        } else {
            results = emitOperation(m_emitter, operation, method, std::move(operands));
        }
        for (std::size_t i = 0; i < results.size(); ++i)
            write(operation.results.at(i), results[i]);
    }

    void emitEnd(const Operation& end) {
        const BlockSet targets = targetsOf(end);
        if (end.code == Opcode::Return) {
            m_state.live = m_builder.CreateAnd(m_state.live, m_builder.CreateNot(m_emitter.active()));
            leave({});
        } else if (targets.empty()) {
            notePause(NativePause::Cause::Control, m_emitter.prepareHandOver(end, {}, {}), m_emitter.active());
            m_builder.CreateBr(m_emitter.exitBlock());
        } else if (targets.size() == 1) {
            leave({{*targets.begin(), m_emitter.active()}});
        } else if (const Contents value = read(end.operands[0]); value.shape.isUniform()) {
            branchTogether(end, value.bases[0]);
        } else {
            leave(divide(end, value));
        }
    }

    /// As the interpreter reads a switch, in which the last case of a value wins.
    static std::map<std::uint64_t, std::uint32_t> casesOf(const Operation& end) {
        std::map<std::uint64_t, std::uint32_t> cases;
        for (std::size_t i = 1; i + 1 < end.extra.size(); i += 2)
            cases[end.extra[i]] = static_cast<std::uint32_t>(end.extra[i + 1]);
        return cases;
    }

    void branchTogether(const Operation& end, llvm::Value* value) {
        std::map<std::uint64_t, llvm::BasicBlock*> ways;
        for (const std::uint32_t target : targetsOf(end))
            ways[target] = m_emitter.newBlock();
        if (end.code == Opcode::Branch) {
            m_builder.CreateCondBr(resized(m_builder, value, 1), ways[end.extra[0]], ways[end.extra[1]]);
        } else {
            llvm::SwitchInst* choice = m_builder.CreateSwitch(resized(m_builder, value, 64), ways[end.extra[0]]);
            for (const auto& [number, target] : casesOf(end))
                choice->addCase(m_builder.getInt64(number), ways[target]);
        }
        for (const auto& [target, way] : ways) {
            m_builder.SetInsertPoint(way);
            leave({{static_cast<std::uint32_t>(target), m_emitter.active()}});
        }
    }

    /// Gives the lanes that go to each target.
    Masks divide(const Operation& end, const Contents& value) {
        Masks sent;
        for (const std::uint32_t target : targetsOf(end))
            sent[target] = constantLike(m_state.live, 0);
        llvm::Value* rest = m_emitter.active();
        const auto send = [&](std::uint64_t target, llvm::Value* lanes) {
            llvm::Value*& mask = sent[static_cast<std::uint32_t>(target)];
            mask = m_builder.CreateOr(lanes, mask);
            rest = m_builder.CreateXor(rest, lanes);
        };
        if (end.code == Opcode::Branch)
            send(end.extra[0], emitVote(m_emitter, value));
        for (const auto& [number, target] : casesOf(end)) {
            if (number > value.shape.laneOnes())
                continue;
            llvm::Value* lanes = m_emitter.lanesOf(value);
            send(target,
                 emitVote(m_emitter, m_emitter.ofLanes(Shape::varying(1),
                                                       m_builder.CreateICmpEQ(lanes, constantLike(lanes, number)))));
        }
        send(end.extra[end.code == Opcode::Branch ? 1 : 0], rest);
        return sent;
    }

    /// Goes to the earliest block that any lane is at, once these have been sent on.
    void leave(const Masks& sent) {
        Masks pending = m_state.waiting;
        BlockSet targets;
        for (const auto& [target, lanes] : sent) {
            targets.insert(target);
            if (const auto [place, isNew] = pending.emplace(target, lanes); !isNew)
                place->second = m_builder.CreateOr(place->second, lanes);
        }
        const BlockSet candidates = candidatesOf(targets, m_flow[m_block].waiting);
        for (const std::uint32_t next : candidates) {
            if (!sent.empty() && next == *candidates.rbegin()) {
                goTo(next, pending);
                return;
            }
            llvm::BasicBlock* way = m_emitter.newBlock();
            llvm::BasicBlock* further = m_emitter.newBlock();
            m_builder.CreateCondBr(m_builder.CreateIsNotNull(pending[next]), way, further);
            m_builder.SetInsertPoint(way);
            goTo(next, pending);
            m_builder.SetInsertPoint(further);
        }
        setCause(NativePause::Cause::Finished);
        m_builder.CreateBr(m_emitter.exitBlock());
    }

    void goTo(std::uint32_t next, const Masks& pending) {
        Builder& b = m_builder;
        if (next <= m_block || std::ranges::any_of(m_blocks[m_block], mayWait)) {
            llvm::Value* budget = addToMember(offsetof(Context, budget), b.getInt32(next <= m_block ? ~0U : 0));
            llvm::BasicBlock* pause = m_emitter.newBlock();
            m_emitter.expect(b.CreateICmpSGT(budget, b.getInt32(0)), pause);
            llvm::BasicBlock* behind = b.GetInsertBlock();
            b.SetInsertPoint(pause);
            m_emitter.setPlace(next, 0);
            notePause(NativePause::Cause::EndOfTurn, m_emitter.prepareHandOver({}, {}, {}), pending.at(next));
            suspend();
            b.CreateBr(behind);
            b.SetInsertPoint(behind);
        }
        arriveAt(next, pending);
    }

    llvm::Function& m_function;
    const std::vector<Block>& m_blocks;
    const std::vector<BlockFlow>& m_flow;
    Emitter m_emitter;
    Builder& m_builder;
    std::vector<Entry> m_entries;
    std::uint32_t m_block = 0;
    State m_state;
};

} // namespace

void emitKernel(llvm::Module& module, const NativeRequest& request, const std::vector<BlockFlow>& flow,
                KernelCode& code) {
    KernelEmitter(*addFunction(module, enterSymbol), request, flow, code).run();
    llvm::Function* resume = addFunction(module, resumeSymbol);
    Builder builder(llvm::BasicBlock::Create(module.getContext(), "", resume));
    builder.CreateIntrinsic(llvm::Intrinsic::coro_resume, {resume->getArg(0)});
    builder.CreateRetVoid();
}

} // namespace heddle::executor::native
