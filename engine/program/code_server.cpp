#include "engine/program/code_server.h"

#include "engine/base/strings.h"
#include "engine/code/nvidia/nvidia_report.h"
#include "engine/code/report_builder.h"
#include "engine/compile/back_end.h"
#include "engine/compile/toolchain/cache_folder.h"
#include "engine/compile/toolchain/cuda_toolkit.h"
#include "engine/lower/compile_module.h"
#include "engine/lower/module/lowering.h"
#include "engine/program/loaded_images.h"
#include "engine/program/protocol/encoding.h"
#include "engine/target/product.h"

namespace heddle::program {
namespace {

constexpr Seconds toolTimeLimit(1800);

void addPointers(KernelOutline& outline, const Parameter& parameter, const std::string& name) {
    // A Triton kernel's descriptor is a tensor map, which starts with the address of its tensor.
    if (parameter.kind == Parameter::Kind::Pointer ||
        (parameter.kind == Parameter::Kind::Opaque && parameter.spelling == "descriptor"))
        outline.pointers[parameter.offset] = {name, parameter.element};
    for (const Parameter& field : parameter.fields)
        addPointers(outline, field, fmt::format("{}_{}", name, field.name));
}

/// nvcc's PTX has a struct as mere bytes, so clang reads the source for the fields.
void addPointersInStructs(CodeReply& reply, const KernelSignature& kernel, const CompileRequest& request) {
    if (std::ranges::none_of(kernel.parameters, [](const Parameter& each) {
            return each.kind == Parameter::Kind::Opaque && each.bytes >= sizeof(void*);
        }))
        return;
    try {
        CompileRequest read = request;
        read.source.text = readFile(read.source.path, maxSourceBytes);
        const KernelModule module = compileModuleToRead(read);
        const KernelSignature* declared = module.counterpartOf(kernel.name);
        if (declared != nullptr && declared->argumentBytes == kernel.argumentBytes)
            for (const Parameter& parameter : declared->parameters)
                addPointers(reply.kernel, parameter, parameter.name);
    } catch (const Error&) {
        reply.notes.push_back(phrase("The fields of the structs that {} takes are unknown, so the buffers that they "
                                     "point to are captured as bytes.",
                                     briefName(kernel.name.name)));
    }
}

KernelOutline outlineOf(const KernelSignature& kernel, const BuildRecord& record) {
    KernelOutline outline{kernel.name.symbol,
                          kernel.name.name,
                          record.source,
                          kernel.sourceFile,
                          kernel.line,
                          encoded(record.options),
                          {},
                          kernel.argumentBytes,
                          kernel.maxBlockSize};
    for (const Parameter& parameter : kernel.parameters)
        outline.parameters.push_back(
            {isIdentifier(parameter.name) ? parameter.name : fmt::format("param_{}", outline.parameters.size()),
             parameter.offset, parameter.bytes, parameter.kind == Parameter::Kind::Pointer,
             parameter.kind == Parameter::Kind::Scalar, parameter.element});
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i)
        addPointers(outline, kernel.parameters[i], outline.parameters[i].name);
    outline.hasScratch = kernel.triton && kernel.triton->scratchBytes > 0;
    if (kernel.triton && outline.hasScratch)
        outline.parameters.push_back(
            {std::string(tritonScratchName), kernel.triton->scratchOffset, sizeof(void*), true});
    return outline;
}

void addProgram(CodeReply& reply, const CodeRequest& request, const LoadedImages& loaded,
                const CompileRequest& compile) {
    const KernelModule& module = loaded.module;
    std::vector<std::string> symbols;
    if (request.kind == CodeRequest::Kind::Kernel) {
        const auto kernel = std::ranges::find_if(
            module.kernels, [&](const KernelSignature& each) { return each.name.symbol == request.symbol; });
        const KernelSignature& signature =
            kernel != module.kernels.end() ? *kernel : module.kernel(shortName(request.symbol));
        reply.kernel = outlineOf(signature, loaded.record);
        symbols.push_back(reply.kernel.symbol);
        reply.notes = module.notes;
        if (request.isCaptured && !loaded.ptx.empty())
            addPointersInStructs(reply, signature, compile);
    } else {
        for (const KernelSignature& kernel : module.kernels)
            reply.kernels.push_back(kernel.name.symbol);
        for (const DeviceVariable& variable : module.variables)
            reply.variableNames[variable.symbol] = variable.shape.name;
    }
    const std::string_view realCode = loaded.ofTriton ? std::string_view(loaded.ofTriton->bytes) : "";
    LoweredKernels lowered = module.lowering->lower(module, symbols,
                                                    {.profiled = request.isChecked,
                                                     .searched = request.isChecked,
                                                     .realCode = realCode,
                                                     .residence = Residence{request.firstVariable, request.cluster}});
    reply.program = std::move(lowered.program);
    std::ranges::move(lowered.notes, std::back_inserter(reply.notes));
}

/// Absent where there is no code for the target itself, or no ptxas.
std::optional<Compiled> machineCodeOf(const LoadedImages& loaded, const CompileRequest& request) {
    const Target& target = *loaded.module.target;
    if (loaded.bitcode.empty() && (loaded.ptx.empty() || !hasCudaToolkit(target, "", {})))
        return std::nullopt;
    Compiled compiled{.options = request.options, .ptx = loaded.ptx, .toolchain = chooseToolchain(target, "llvm")};
    if (loaded.ptx.empty())
        compiled.bytes = compileAmdBitcode(loaded.bitcode, request.options, toolTimeLimit, {});
    else
        assemblePtx(compiled, request, {});
    return compiled;
}

void addResources(CodeReply& reply, const LoadedImages& loaded, const CompileRequest& request) {
    const Target& target = *loaded.module.target;
    std::optional<Compiled> code;
    try {
        code = machineCodeOf(loaded, request);
    } catch (const CompileError& error) {
        reply.notes.push_back(phrase("A real {} GPU would not run this code: {}", request.options.processor(),
                                     error.diagnostics().front().message));
    }
    if (!code) {
        reply.notes.push_back(phrase(
            "There is no machine code for {}, so the runtime assumes that register use does not limit any launch.",
            target.name));
    } else if (target.vendor == Vendor::Amd) {
        for (const Entry& entry : buildReport(request, *code).entries)
            if (entry.residency)
                reply.resources[entry.name.symbol] = entry.residency->inputs;
    } else {
        for (const auto& [symbol, kernel] : readCubin(code->bytes)) {
            const std::uint64_t reserved =
                target.isaVersion >= 900
                    ? std::min<std::uint64_t>(kernel.sharedBytes, target.ldsReservedPerWorkgroup.value)
                    : 0;
            if (const Entry entry = entryOfCubinKernel(kernel, kernel.sharedBytes - reserved, &target); entry.residency)
                reply.resources[symbol] = entry.residency->inputs;
        }
    }
}

void addResourcesOfTriton(CodeReply& reply, const Compiled& compiled, const CompileRequest& request) {
    for (const Entry& entry : buildReportOfResources(request, compiled).entries) {
        OccupancyInputs& inputs = reply.resources[entry.name.symbol] = entry.residency.value_or(Residency()).inputs;
        inputs.ldsBytes = 0; // The launch adds it.
        reply.spills = entry.metrics[Metric::VectorSpills].value_or(0);
    }
}

CodeReply replyTo(const CodeRequest& request) {
    using enum CodeRequest::Kind;
    const LoadedImages loaded = loadImages(request.images, request.symbol);
    const heddle::Target& target = *loaded.module.target;
    CodeReply reply{.target = std::string(target.name),
                    .product = std::string(productOf(target, loaded.record.options.gpu).name)};
    CompileRequest compile{
        {loaded.record.source}, loaded.record.options, {.timeLimit = toolTimeLimit, .usesProject = false}};
    if (compile.options.optimisation.empty())
        compile.options.optimisation = defaultOptimisation;
    if (request.kind == Module || request.kind == Kernel) {
        addProgram(reply, request, loaded, compile);
    } else if (request.kind == Resources && loaded.ofTriton) {
        addResourcesOfTriton(reply, *loaded.ofTriton, compile);
    } else if (request.kind == Resources) {
        addResources(reply, loaded, compile);
    } else if (request.kind == Binary && target.vendor == Vendor::Amd && request.images.size() == 1) {
        // The image's IR has the executor's printf in it.
        compile.source.text = readFile(compile.source.path, maxSourceBytes);
        reply.binary = loadableCode(heddle::compile(compile, Artifact::CodeObject), {});
    } else if (request.kind == Binary) {
        if (loaded.ptx.empty())
            fail("{}: to run on a GPU, device code must lie in one file, and for NVIDIA be built with nvcc",
                 loaded.record.source);
        reply.binary = loaded.ptx;
    }
    return reply;
}

} // namespace

std::string serveCode(const std::string& request) {
    try {
        const auto asked = decoded<CodeRequest>(request);
        const auto answer = [&] { return encoded(replyTo(asked)); };
        return asked.kind == CodeRequest::Kind::Binary
                   ? answer()
                   : remembered({"device code", fileStamp(ownExecutable()), request}, answer, RememberedKind::Code);
    } catch (const Error& error) {
        return encoded(CodeReply{error.message()});
    }
}

} // namespace heddle::program
