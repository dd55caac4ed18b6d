<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Engine</name>
    <message>
        <source>Look into </source>
        <translation>检查 </translation>
    </message>
    <message>
        <source>It takes %1% of the trace. Analyse its source or its binary together with the trace, for advice that is weighted by that.</source>
        <translation>它占跟踪的 %1%。将其源码或二进制文件与跟踪一起分析，可得到按此加权的建议。</translation>
    </message>
    <message>
        <source>A trace alone does not show what could be saved.</source>
        <translation>仅凭跟踪看不出能节省多少。</translation>
    </message>
    <message>
        <source>it reaches %1% of the bandwidth</source>
        <translation>达到带宽的 %1%</translation>
    </message>
    <message>
        <source> and %1% of the arithmetic peak</source>
        <translation> 和算力峰值的 %1%</translation>
    </message>
    <message>
        <source>It has no results: it failed to load or to compile, or is not done yet.</source>
        <translation>没有结果：加载或编译失败，或尚未完成。</translation>
    </message>
    <message>
        <source>is not one of the sources</source>
        <translation>不是来源之一</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>Tried on a GPU, it saved %1% of the kernel&apos;s time.</source>
        <translation>在 GPU 上试用，节省了内核时间的 %1%。</translation>
    </message>
    <message>
        <source>By a rule of thumb%1, %2% of the kernel&apos;s time.</source>
        <translation>按经验估计%1，为内核时间的 %2%。</translation>
    </message>
    <message>
        <source> from </source>
        <translation> 依据 </translation>
    </message>
    <message>
        <source> The kernel is in no open trace, so what that is worth is unknown.</source>
        <translation> 该内核不在任何已打开的跟踪中，因此收益未知。</translation>
    </message>
    <message>
        <source> The kernel is %1% of %2.</source>
        <translation> 该内核占 %2 的 %1%。</translation>
    </message>
    <message>
        <source>it has no profile, or its device no roof</source>
        <translation>没有剖析数据，或其设备没有 Roofline</translation>
    </message>
    <message>
        <source>, and the peak of %1 was not measured</source>
        <translation>，且未测量 %1 的峰值</translation>
    </message>
    <message>
        <source> It faulted: %1.</source>
        <translation> 发生故障：%1。</translation>
    </message>
    <message>
        <source>It was not timed.</source>
        <translation>未计时。</translation>
    </message>
    <message>
        <source>It ran on the CPU executor, which gives no GPU time.</source>
        <translation>它在 CPU 执行器上运行，没有 GPU 时间。</translation>
    </message>
    <message>
        <source>Give %1 more workgroups</source>
        <translation>为 %1 增加工作组</translation>
    </message>
    <message>
        <source>Its grid has %1, and %2 has %3 compute units, so the others stay idle. Share the work out more finely, or run it beside other kernels.</source>
        <translation>其网格有 %1 个，而 %2 有 %3 个计算单元，其余单元空闲。请更细地划分工作，或让它与其他内核并行运行。</translation>
    </message>
    <message>
        <source>As if all but 2 µs of its time fell with the number of units at work.</source>
        <translation>假定除 2 µs 以外的时间随工作单元数增加而减少。</translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation>回到基线</translation>
    </message>
    <message>
        <source>It gives the same outputs, and takes %1 where this takes %2.</source>
        <translation>基线的输出相同，耗时 %1，而当前版本耗时 %2。</translation>
    </message>
    <message>
        <source>Both were timed in one run.</source>
        <translation>两者在同一次运行中计时。</translation>
    </message>
    <message>
        <source>It takes %1 on %2.%3</source>
        <translation>在 %2 上耗时 %1。%3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Kernels for %1: %2. </source>
        <translation>%1 的内核数：%2。</translation>
    </message>
    <message>
        <source>Suggestions: %1.</source>
        <translation>建议数：%1。</translation>
    </message>
    <message>
        <source>it was not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>it fits in the cache, so the memory&apos;s bandwidth is not its limit</source>
        <translation>它能放入缓存，因此不受内存带宽限制</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Multiply %1 as %2 on %3</source>
        <translation>将 %1 以 %2 格式相乘，设备为 %3</translation>
    </message>
    <message>
        <source>A product takes %1, and with CSR %2. Converting takes %3, which %4 products repay.</source>
        <translation>一次乘积耗时 %1，CSR 为 %2。转换耗时 %3，%4 次乘积即可抵消。</translation>
    </message>
    <message>
        <source>For each product, with both results checked against Eigen&apos;s.</source>
        <translation>按每次乘积计，两个结果均已与 Eigen 核对。</translation>
    </message>
    <message>
        <source>Multiply %1 on %2</source>
        <translation>将 %1 的乘法交给 %2</translation>
    </message>
    <message>
        <source>%1 takes %2 there, and the best on the CPU %3. The matrix and the vectors must stay on the device.</source>
        <translation>%1 在该设备上耗时 %2，CPU 上最快为 %3。矩阵和向量必须留在设备上。</translation>
    </message>
    <message>
        <source>For each product, without transfers.</source>
        <translation>按每次乘积计，不含传输。</translation>
    </message>
    <message>
        <source>%1 product</source>
        <translation>%1 乘积</translation>
    </message>
    <message>
        <source>Store %1 as %2</source>
        <translation>将 %1 存储为 %2</translation>
    </message>
    <message>
        <source>It takes %1, and as CSR %2.</source>
        <translation>占用 %1，CSR 为 %2。</translation>
    </message>
    <message>
        <source>Counted from the matrix&apos;s own structure.</source>
        <translation>按矩阵自身的结构统计。</translation>
    </message>
    <message>
        <source>%1 × %2, %3, with %4 non-zeros. Smallest as %5.</source>
        <translation>%1 × %2，%3，%4 个非零元。%5 格式最小。</translation>
    </message>
    <message>
        <source> Fastest on %1 as %2.</source>
        <translation> 在 %1 上 %2 格式最快。</translation>
    </message>
    <message>
        <source>Its arena is unknown, since a size is.</source>
        <translation>有大小未知，因此内存池大小未知。</translation>
    </message>
    <message>
        <source>Its arena is unknown until %1 is bound.</source>
        <translation>绑定 %1 之前，内存池大小未知。</translation>
    </message>
    <message>
        <source>Place the buffers of %1 in one arena</source>
        <translation>将 %1 的缓冲区放入同一内存池</translation>
    </message>
    <message>
        <source>Side by side they take %1, and at the plan&apos;s offsets %2.</source>
        <translation>并排放置占用 %1，按规划的偏移放置占用 %2。</translation>
    </message>
    <message>
        <source>The chain ran from that arena.</source>
        <translation>该链已从此内存池运行。</translation>
    </message>
    <message>
        <source>Against no sharing at all; a runtime may share some already.</source>
        <translation>与完全不共享相比；运行时可能已共享一部分。</translation>
    </message>
    <message>
        <source>Fuse %1 at %2</source>
        <translation>融合 %1，位置为 %2</translation>
    </message>
    <message>
        <source>Bytes of traffic, against writing and reading each buffer once.</source>
        <translation>流量字节数，与每个缓冲区各读写一次相比。</translation>
    </message>
    <message>
        <source>a trace does not say; add a timed run of this kernel</source>
        <translation>跟踪无法说明；请添加该内核的一次计时运行</translation>
    </message>
    <message>
        <source>in its run on %1, %2</source>
        <translation>在 %1 上的运行中，%2</translation>
    </message>
    <message>
        <source>it takes under 5 µs, most of which any launch takes</source>
        <translation>耗时不足 5 µs，其中大部分是任何启动都有的开销</translation>
    </message>
    <message>
        <source>it is a copy or a fill</source>
        <translation>它是复制或填充</translation>
    </message>
    <message>
        <source>nothing runs on any stream</source>
        <translation>所有流上都没有任务运行</translation>
    </message>
    <message>
        <source>At most: the measured gaps, if all of them went.</source>
        <translation>上限：假定测得的间隙全部消除。</translation>
    </message>
    <message>
        <source>Keep the host ahead of the device</source>
        <translation>让主机领先于设备</translation>
    </message>
    <message>
        <source>until the host launches the next event</source>
        <translation>等待主机启动下一个事件</translation>
    </message>
    <message>
        <source>Look at what the host does in the longest; take out synchronisation, and replay runs of small launches as a graph.</source>
        <translation>查看主机在最长间隙中做什么；去掉同步，并把连续的小启动作为图重放。</translation>
    </message>
    <message>
        <source>Launch fewer, larger kernels</source>
        <translation>启动更少、更大的内核</translation>
    </message>
    <message>
        <source>between events that were launched in time</source>
        <translation>位于已及时启动的事件之间</translation>
    </message>
    <message>
        <source>Fuse neighbours, or put independent work on another stream.</source>
        <translation>融合相邻内核，或把独立的工作放到另一个流上。</translation>
    </message>
    <message>
        <source>Hand over between streams less often</source>
        <translation>减少流之间的交接</translation>
    </message>
    <message>
        <source>while one stream takes over from another</source>
        <translation>一个流正在接替另一个流</translation>
    </message>
    <message>
        <source>Keep dependent work on one stream.</source>
        <translation>把相互依赖的工作放在同一个流上。</translation>
    </message>
    <message>
        <source>Find what the device waits for</source>
        <translation>查明设备在等待什么</translation>
    </message>
    <message>
        <source>for reasons that the file does not give</source>
        <translation>文件未给出原因</translation>
    </message>
    <message>
        <source>Record the host&apos;s calls and the waits between streams too, and look for other processes or ranks that hold it up.</source>
        <translation>同时记录主机调用和流之间的等待，并查找拖慢它的其他进程或 rank。</translation>
    </message>
    <message>
        <source>Overlap copies with kernels</source>
        <translation>让复制与内核重叠</translation>
    </message>
    <message>
        <source>For %1 the device only copies from or to the host. Copy from pinned memory on a stream of its own, or keep the data on the device.</source>
        <translation>有 %1 的时间设备只在与主机之间复制。请在单独的流上从锁页内存复制，或把数据留在设备上。</translation>
    </message>
    <message>
        <source>At most: the measured time of those copies, if all of it were hidden.</source>
        <translation>上限：假定这些复制的实测时间全部被隐藏。</translation>
    </message>
    <message>
        <source>the trace&apos;s GPU</source>
        <translation>跟踪中的 GPU</translation>
    </message>
    <message>
        <source>Events: %1. Traces: %2. Busy for %3 of %4.%5%6</source>
        <translation>事件数：%1。跟踪数：%2。忙碌 %3，共 %4。%5%6</translation>
    </message>
    <message>
        <source>is damaged or cut short: %1</source>
        <translation>已损坏或被截断：%1</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged or cut short</source>
        <translation>含有损坏或被截断的 offload 包</translation>
    </message>
    <message>
        <source>has a compressed bundle of version %1 and method %2; Heddle reads versions 1 to 3, with zlib or zstd</source>
        <translation>含有版本为 %1、方法为 %2 的压缩包；Heddle 可读取使用 zlib 或 zstd 的版本 1 至 3</translation>
    </message>
    <message>
        <source>has a compressed bundle of %1 MiB; the limit is %2 MiB</source>
        <translation>含有 %1 MiB 的压缩包；上限为 %2 MiB</translation>
    </message>
    <message>
        <source>has a compressed bundle, and %1</source>
        <translation>含有压缩包，且 %1</translation>
    </message>
    <message>
        <source>has a compressed bundle that is damaged: %1</source>
        <translation>含有损坏的压缩包：%1</translation>
    </message>
    <message>
        <source>is a code object that names no target, or is damaged</source>
        <translation>是未指明目标或已损坏的代码对象</translation>
    </message>
    <message>
        <source>an offload bundle</source>
        <translation>offload 包</translation>
    </message>
    <message>
        <source>a static library</source>
        <translation>静态库</translation>
    </message>
    <message>
        <source>an ELF file</source>
        <translation>ELF 文件</translation>
    </message>
    <message>
        <source>a code object</source>
        <translation>代码对象</translation>
    </message>
    <message>
        <source>a cubin</source>
        <translation>cubin 文件</translation>
    </message>
    <message>
        <source>an object file</source>
        <translation>目标文件</translation>
    </message>
    <message>
        <source>an executable</source>
        <translation>可执行文件</translation>
    </message>
    <message>
        <source>a shared library</source>
        <translation>共享库</translation>
    </message>
    <message>
        <source>expands to more than the limit of %1 MiB</source>
        <translation>解压后超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged: it does not start as one</source>
        <translation>含有损坏的 offload 包：开头不正确</translation>
    </message>
    <message>
        <source>has code for more than %1 targets</source>
        <translation>含有超过 %1 个目标的代码</translation>
    </message>
    <message>
        <source>has no code for %1; it has %2</source>
        <translation>没有 %1 的代码；现有 %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 MiB of code for %2</source>
        <translation>代码超过 %1 MiB 的上限，目标为 %2</translation>
    </message>
    <message>
        <source>an unnamed compiler</source>
        <translation>未具名的编译器</translation>
    </message>
    <message>
        <source>the code object is damaged: it has no code for the kernel %1</source>
        <translation>代码对象已损坏：缺少此内核的代码：%1</translation>
    </message>
    <message>
        <source>the code object is damaged: it cannot be decoded</source>
        <translation>代码对象已损坏：无法解码</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>the linker</source>
        <translation>链接器</translation>
    </message>
    <message>
        <source>it is not valid IR for LLVM </source>
        <translation>不是有效的 IR，LLVM 版本为 </translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>compiled with the flags %1in %2</source>
        <translation>编译参数%1来自 %2</translation>
    </message>
    <message>
        <source>, except </source>
        <translation>，不包括 </translation>
    </message>
    <message>
        <source>compiled without the flags in %1: %2</source>
        <translation>编译时未使用 %1 中的参数：%2</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>unknown optimisation level &apos;%1&apos;; use 0, 1, 2, 3, s or z</source>
        <translation>未知的优化级别 &apos;%1&apos;；请使用 0、1、2、3、s 或 z</translation>
    </message>
    <message>
        <source>%1 has no waves of %2 lanes</source>
        <translation>%1 没有 %2 通道的 wave</translation>
    </message>
    <message>
        <source>%1 has no workgroup processors; WGP mode needs an RDNA target</source>
        <translation>%1 没有工作组处理器；WGP 模式需要 RDNA 目标</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a macro definition; write NAME or NAME=VALUE</source>
        <translation>&apos;%1&apos; 不是宏定义；请写成 NAME 或 NAME=VALUE</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a template kernel, such as gemm&lt;64&gt;</source>
        <translation>&apos;%1&apos; 不是模板内核的名称（例如 gemm&lt;64&gt;）</translation>
    </message>
    <message>
        <source>cannot instantiate %1: %2</source>
        <translation>无法实例化 %1：%2</translation>
    </message>
    <message>
        <source>a header was not found, so %1 was searched too</source>
        <translation>有头文件未找到，因此也搜索了 %1</translation>
    </message>
    <message>
        <source>the CPU executor</source>
        <translation>CPU 执行器</translation>
    </message>
    <message>
        <source>it has no ptxas</source>
        <translation>缺少 ptxas</translation>
    </message>
    <message>
        <source>it has no nvvm/libdevice</source>
        <translation>缺少 nvvm/libdevice</translation>
    </message>
    <message>
        <source>ptxas %1 when asked for its version</source>
        <translation>查询版本时 ptxas %1</translation>
    </message>
    <message>
        <source> with CUDA</source>
        <translation> 配合 CUDA</translation>
    </message>
    <message>
        <source>machine code for %1 needs a CUDA toolkit, and %2; set CUDA_PATH. Runs and memory profiles on the CPU executor need none</source>
        <translation>%1 的机器码需要 CUDA 工具包，但%2；请设置 CUDA_PATH。在 CPU 执行器上运行和剖析内存则不需要</translation>
    </message>
    <message>
        <source>none was found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>none is usable (</source>
        <translation>均不可用 (</translation>
    </message>
    <message>
        <source>the compiler %1 %2 when asked how it compiles HIP%3</source>
        <translation>查询如何编译 HIP 时，编译器 %1 %2%3</translation>
    </message>
    <message>
        <source>the compiler %1</source>
        <translation>编译器 %1</translation>
    </message>
    <message>
        <source>the size of a warp is defined as 32</source>
        <translation>warp 大小被定义为 32</translation>
    </message>
    <message>
        <source>a lane or a warp is numbered by dividing by 32</source>
        <translation>通道或 warp 的编号通过除以 32 得到</translation>
    </message>
    <message>
        <source>every 32nd thread is taken as the first lane of a warp</source>
        <translation>每第 32 个线程被当作 warp 的第一个通道</translation>
    </message>
    <message>
        <source>a vote is cut to 32 bits</source>
        <translation>投票结果被截为 32 位</translation>
    </message>
    <message>
        <source>a reduction by shuffles starts from a distance of 16</source>
        <translation>shuffle 归约从距离 16 开始</translation>
    </message>
    <message>
        <source>%1: %2, and a wave of this target has 64 lanes</source>
        <translation>%1：%2，而此目标的 wave 有 64 个通道</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> 及另外 %1 个</translation>
    </message>
    <message>
        <source>assumes 32 lanes</source>
        <translation>假定 32 个通道</translation>
    </message>
    <message>
        <source>the compiler %1 %2 while building a support library: %3</source>
        <translation>构建支持库时，编译器 %1 %2：%3</translation>
    </message>
    <message>
        <source>the compiler&apos;s syntax tree cannot be read: %1</source>
        <translation>无法读取编译器的语法树：%1</translation>
    </message>
    <message>
        <source>%1 %2 when asked for its AMD targets</source>
        <translation>%1 在查询 AMD 目标时%2</translation>
    </message>
    <message>
        <source>it knows none of Heddle&apos;s targets</source>
        <translation>它不支持 Heddle 的任何目标</translation>
    </message>
    <message>
        <source>clang is missing (package clang-22)</source>
        <translation>缺少 clang（软件包 clang-22）</translation>
    </message>
    <message>
        <source>it has no clang</source>
        <translation>缺少 clang</translation>
    </message>
    <message>
        <source>ld.lld is missing (package lld-22)</source>
        <translation>缺少 ld.lld（软件包 lld-22）</translation>
    </message>
    <message>
        <source>HIP&apos;s headers are missing (package libamdhip64-dev)</source>
        <translation>缺少 HIP 头文件（软件包 libamdhip64-dev）</translation>
    </message>
    <message>
        <source>the device libraries are missing (package rocm-device-libs)</source>
        <translation>缺少设备库（软件包 rocm-device-libs）</translation>
    </message>
    <message>
        <source>toolchain &apos;%1&apos;: no clang there; give rocm, llvm, an installation folder or the path of a clang</source>
        <translation>工具链 &apos;%1&apos;：那里没有 clang；请给出 rocm、llvm、安装目录或 clang 的路径</translation>
    </message>
    <message>
        <source>the distribution&apos;s own ROCm is too old; only its headers and libraries are used</source>
        <translation>发行版自带的 ROCm 太旧；只使用其头文件和库</translation>
    </message>
    <message>
        <source>it does not know that target</source>
        <translation>它不支持该目标</translation>
    </message>
    <message>
        <source>no toolchain for %1: %2</source>
        <translation>没有适用于 %1 的工具链：%2</translation>
    </message>
    <message>
        <source>no ROCm installation was found; set ROCM_PATH</source>
        <translation>未找到 ROCm；请设置 ROCM_PATH</translation>
    </message>
    <message>
        <source>CUDA&apos;s graphics interoperation</source>
        <translation>CUDA 图形互操作</translation>
    </message>
    <message>
        <source>tensor cores through WMMA</source>
        <translation>通过 WMMA 使用张量核心</translation>
    </message>
    <message>
        <source>asynchronous barriers and copies</source>
        <translation>异步屏障与复制</translation>
    </message>
    <message>
        <source>hipRAND or rocRAND</source>
        <translation>hipRAND 或 rocRAND</translation>
    </message>
    <message>
        <source>hipFFT or rocFFT</source>
        <translation>hipFFT 或 rocFFT</translation>
    </message>
    <message>
        <source>hipSPARSE or rocSPARSE</source>
        <translation>hipSPARSE 或 rocSPARSE</translation>
    </message>
    <message>
        <source>hipSOLVER or rocSOLVER</source>
        <translation>hipSOLVER 或 rocSOLVER</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: %1 (%2)</source>
        <translation>NVIDIA 专有功能：%1（%2）</translation>
    </message>
    <message>
        <source>inline PTX cannot be compiled for %1 (%2)</source>
        <translation>无法为 %1 编译内联 PTX（%2）</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: a launch from inside a kernel (%1)</source>
        <translation>NVIDIA 专有功能：从内核内部启动（%1）</translation>
    </message>
    <message>
        <source>it has %1 elements, and the reference has %2</source>
        <translation>它有 %1 个元素，而参考值有 %2</translation>
    </message>
    <message>
        <source>%1 elements of %2 differ, by up to %3</source>
        <translation>%1 个元素（属于 %2）不同，最大相差 %3</translation>
    </message>
    <message>
        <source>%1 cannot be compared: %2</source>
        <translation>%1 无法比较：%2</translation>
    </message>
    <message>
        <source>write random or random(LOW,HIGH)</source>
        <translation>请写成 random 或 random(LOW,HIGH)</translation>
    </message>
    <message>
        <source>in random(LOW,HIGH), LOW must be below HIGH</source>
        <translation>random(LOW,HIGH) 中 LOW 必须小于 HIGH</translation>
    </message>
    <message>
        <source>%1 cannot hold the range random%2</source>
        <translation>%1 无法容纳范围 random%2</translation>
    </message>
    <message>
        <source>%1 values are given for %2 elements</source>
        <translation>%1 个值被用于 %2 个元素</translation>
    </message>
    <message>
        <source>the fill must be zero, iota, random, random(LOW,HIGH), a constant, {a list} or @file.npy</source>
        <translation>填充必须是 zero、iota、random、random(LOW,HIGH)、常量、{列表} 或 @file.npy</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 无法容纳 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer; write TYPE[COUNT]:FILL, such as f32[1024]:random</source>
        <translation>&apos;%1&apos; 不是缓冲区；请写成 类型[数量]:填充，例如 f32[1024]:random</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>%1 has %2 elements, and the buffer has %3</source>
        <translation>%1 有 %2 个元素，而缓冲区有 %3</translation>
    </message>
    <message>
        <source>the bundled kernel %1 is missing</source>
        <translation>缺少内置内核 %1</translation>
    </message>
    <message>
        <source>%1 faulted: %2</source>
        <translation>%1 发生故障：%2</translation>
    </message>
    <message>
        <source>the runner sent no result</source>
        <translation>运行器没有返回结果</translation>
    </message>
    <message>
        <source>the experiment has no launch</source>
        <translation>实验中没有启动配置</translation>
    </message>
    <message>
        <source>buffer </source>
        <translation>缓冲区 </translation>
    </message>
    <message>
        <source>constant </source>
        <translation>常量 </translation>
    </message>
    <message>
        <source>%1 has no __constant__ or __device__ variable of that name that the host can set</source>
        <translation>%1 没有可由主机设置的同名 __constant__ 或 __device__ 变量</translation>
    </message>
    <message>
        <source>the value has %1 bytes, and the variable only %2</source>
        <translation>该值有 %1 字节，而变量只有 %2</translation>
    </message>
    <message>
        <source>a variable cannot be set to point at a buffer; pass the pointer as an argument</source>
        <translation>变量不能设置为指向缓冲区；请把指针作为参数传入</translation>
    </message>
    <message>
        <source>the block has %1 threads, and the kernel allows at most %2</source>
        <translation>线程块有 %1 个线程，而内核最多允许 %2</translation>
    </message>
    <message>
        <source>the block is %1, and the kernel requires %2</source>
        <translation>线程块为 %1，而内核要求 %2</translation>
    </message>
    <message>
        <source>%1 arguments are given, and %2 takes %3</source>
        <translation>%1 个参数已给出，而 %2 需要 %3</translation>
    </message>
    <message>
        <source>%1; the names are %2</source>
        <translation>%1；可用名称为 %2</translation>
    </message>
    <message>
        <source>there are too many values</source>
        <translation>值太多</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown or given twice</source>
        <translation>&apos;%1&apos; 未知或重复给出</translation>
    </message>
    <message>
        <source>no value is given for %1</source>
        <translation>缺少值：%1</translation>
    </message>
    <message>
        <source>it takes a number, not a buffer</source>
        <translation>它需要数值，而不是缓冲区</translation>
    </message>
    <message>
        <source>give its fields in braces, such as {%1 = 1}</source>
        <translation>请在花括号中给出各字段，例如 {%1 = 1}</translation>
    </message>
    <message>
        <source>Heddle cannot fill in a value of this type; {} leaves it zero</source>
        <translation>Heddle 无法填入此类型的值；{} 将其置零</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer; give one as TYPE[COUNT]:FILL, such as f32[1024]:random, or name one, as in NAME or NAME + 16</source>
        <translation>&apos;%1&apos; 不是缓冲区；请写成 类型[数量]:填充（如 f32[1024]:random），或引用已有缓冲区（如 NAME 或 NAME + 16）</translation>
    </message>
    <message>
        <source>%1 is declared as %2 but given %3 elements; the kernel sees their raw bits.</source>
        <translation>%1 声明为 %2，但传入的是 %3 元素；内核看到的是其原始位。</translation>
    </message>
    <message>
        <source>%1: %2 bytes of static and %3 of dynamic LDS are more than the %4 that %5 gives a workgroup</source>
        <translation>%1：%2 字节静态 LDS 加 %3 字节动态 LDS 超过了 %4 字节（%5 每个工作组的上限）</translation>
    </message>
    <message>
        <source>there is no buffer &apos;%1&apos;; the buffers are %2</source>
        <translation>没有缓冲区 &apos;%1&apos;；现有缓冲区为 %2</translation>
    </message>
    <message>
        <source>the LDS array </source>
        <translation>LDS 数组 </translation>
    </message>
    <message>
        <source>a local variable</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>the local variable </source>
        <translation>局部变量 </translation>
    </message>
    <message>
        <source>byte %1 of %2, which has %3 bytes</source>
        <translation>%2（共 %3 字节）的第 %1 字节</translation>
    </message>
    <message>
        <source>element %1 of %2, which has 1 element</source>
        <translation>%2（共 1 个元素）的元素 %1</translation>
    </message>
    <message>
        <source>element %1 of %2, which has %3 elements</source>
        <translation>%2（共 %3 个元素）的元素 %1</translation>
    </message>
    <message>
        <source>read of %1 bytes %2</source>
        <translation>读取 %1 字节，%2</translation>
    </message>
    <message>
        <source>write of %1 bytes %2</source>
        <translation>写入 %1 字节，%2</translation>
    </message>
    <message>
        <source>through a null pointer</source>
        <translation>通过空指针</translation>
    </message>
    <message>
        <source>at %1, which is in no buffer or array</source>
        <translation>地址 %1 不在任何缓冲区或数组内</translation>
    </message>
    <message>
        <source>at </source>
        <translation>位于 </translation>
    </message>
    <message>
        <source>; the launch sets its size, as --shared does</source>
        <translation>；其大小由启动配置决定（如 --shared）</translation>
    </message>
    <message>
        <source>to &apos;%1&apos;, which is constant</source>
        <translation>目标 &apos;%1&apos; 是常量</translation>
    </message>
    <message>
        <source>what lies outside a buffer</source>
        <translation>缓冲区之外的内容</translation>
    </message>
    <message>
        <source>the kernel&apos;s arguments</source>
        <translation>内核参数</translation>
    </message>
    <message>
        <source>the launch&apos;s implicit arguments</source>
        <translation>启动的隐式参数</translation>
    </message>
    <message>
        <source>the dispatch packet</source>
        <translation>调度包</translation>
    </message>
    <message>
        <source>the job has no kernel %1</source>
        <translation>作业中没有内核 %1</translation>
    </message>
    <message>
        <source> of %1 s</source>
        <translation>（%1 秒）</translation>
    </message>
    <message>
        <source>an atomic operation&apos;s address is not a multiple of its size</source>
        <translation>原子操作的地址不是其大小的整数倍</translation>
    </message>
    <message>
        <source>reads %1, and nothing has written it%2</source>
        <translation>读取了%1，但此前没有写入%2</translation>
    </message>
    <message>
        <source> since it was declared on line %1</source>
        <translation>（自声明起），声明行号 %1</translation>
    </message>
    <message>
        <source>reached code that the compiler took to be unreachable, which points to undefined behaviour</source>
        <translation>执行到编译器认为不可达的代码，这表明存在未定义行为</translation>
    </message>
    <message>
        <source>the CPU executor cannot run </source>
        <translation>CPU 执行器不支持：</translation>
    </message>
    <message>
        <source>the kernel aborted</source>
        <translation>内核已中止</translation>
    </message>
    <message>
        <source>called through a pointer that is not a function of this type</source>
        <translation>通过并非此类型函数的指针调用</translation>
    </message>
    <message>
        <source>calls are nested more than %1 deep</source>
        <translation>调用嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the thread&apos;s local variables are too many or too large</source>
        <translation>线程的局部变量太多或太大</translation>
    </message>
    <message>
        <source>still running at the time limit</source>
        <translation>达到时限时仍在运行</translation>
    </message>
    <message>
        <source>only %1 of the block&apos;s %2 threads reach this barrier; this thread has returned or taken another path</source>
        <translation>线程块的 %2 个线程中只有 %1 个到达此屏障；该线程已返回或走了另一条路径</translation>
    </message>
    <message>
        <source>the code for NVIDIA has no kernel %1</source>
        <translation>NVIDIA 代码中没有内核 %1</translation>
    </message>
    <message>
        <source>CPU executor on %1 threads</source>
        <translation>CPU 执行器（%1 个线程）</translation>
    </message>
    <message>
        <source>CPU executor</source>
        <translation>CPU 执行器</translation>
    </message>
    <message>
        <source> is missing</source>
        <translation> 缺失</translation>
    </message>
    <message>
        <source>unknown device &apos;%1&apos;; use cpu, hip or cuda, and for a second GPU hip:1 or cuda:1</source>
        <translation>未知设备 &apos;%1&apos;；请使用 cpu、hip 或 cuda，第二块 GPU 用 hip:1 或 cuda:1</translation>
    </message>
    <message>
        <source>%1 is %2, which is not one of Heddle&apos;s targets</source>
        <translation>%1 是 %2，不在 Heddle 支持的目标中</translation>
    </message>
    <message>
        <source>of an unknown architecture</source>
        <translation>未知架构</translation>
    </message>
    <message>
        <source>the last is </source>
        <translation>最后一个是 </translation>
    </message>
    <message>
        <source>the device &apos;%1&apos; cannot be used: %2</source>
        <translation>无法使用设备 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>unknown element type &apos;%1&apos;; use %2</source>
        <translation>未知的元素类型 &apos;%1&apos;；请使用 %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; has more than three dimensions</source>
        <translation>%1：&apos;%2&apos; 超过三维</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is impossibly large</source>
        <translation>%1：&apos;%2&apos; 过大</translation>
    </message>
    <message>
        <source>block: %1 threads are more than the %2 that a block can have</source>
        <translation>线程块：%1 个线程超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>a tuned parameter needs a name of its own, and a list of at least one number</source>
        <translation>调优参数需要唯一的名称和至少含一个数的列表</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation>&apos;%1&apos; 必须是表</translation>
    </message>
    <message>
        <source>a date or time has no meaning here; put an expression in quotes</source>
        <translation>此处不能使用日期或时间；请给表达式加上引号</translation>
    </message>
    <message>
        <source>each of the %1 needs a name</source>
        <translation>%1 中的每一项都需要名称</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number, not negative</source>
        <translation>&apos;%1&apos; 必须是非负数</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos; in %2; the keys are %3</source>
        <translation>未知的键 &apos;%1&apos;（%2）；可用的键为 %3</translation>
    </message>
    <message>
        <source>a launch</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>a launch needs a kernel, a grid and a block</source>
        <translation>启动配置需要内核、网格和线程块</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>unknown experiment format %1; this Heddle reads format %2</source>
        <translation>未知的实验格式 %1；此版本的 Heddle 读取格式 %2</translation>
    </message>
    <message>
        <source>an experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>the experiment names no source; add a line such as: source = &quot;kernel.hip&quot;</source>
        <translation>实验未指定源码；请添加一行，例如：source = &quot;kernel.hip&quot;</translation>
    </message>
    <message>
        <source>line %1: a key has more than %2 parts</source>
        <translation>第 %1 行：键的层级超过 %2 个</translation>
    </message>
    <message>
        <source>an experiment is limited to %1 MiB; put large data in .npy files</source>
        <translation>实验文件上限为 %1 MiB；请把大量数据放入 .npy 文件</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid TOML: %3</source>
        <translation>第 %1 行第 %2 列：不是有效的 TOML：%3</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>there is no function %1 of %2 arguments; use ceil_div, round_up, min, max or pow of two, or sqrt or log2 of one</source>
        <translation>没有带 %2 个参数的函数 %1；可用双参数的 ceil_div、round_up、min、max、pow，或单参数的 sqrt、log2</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>意外的 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a shift needs whole numbers, and a distance from 0 to 63</source>
        <translation>移位需要整数，且位数在 0 到 63 之间</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>缺少一个值</translation>
    </message>
    <message>
        <source>a &apos;)&apos; is missing</source>
        <translation>缺少 &apos;)&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number that fits 64 bits</source>
        <translation>&apos;%1&apos; 不是 64 位可表示的数</translation>
    </message>
    <message>
        <source>the parameter %1 is defined by itself</source>
        <translation>参数 %1 的定义引用了自身</translation>
    </message>
    <message>
        <source>there is no parameter %1</source>
        <translation>没有参数 %1</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;</source>
        <translation>在 &apos;%1&apos; 中</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be a whole number from %3 to %4</source>
        <translation>&apos;%1&apos; 为 %2，但必须是整数，范围为 %3 到 %4</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: a &apos;}&apos; is missing</source>
        <translation>在 &apos;%1&apos; 中：缺少 &apos;}&apos;</translation>
    </message>
    <message>
        <source>counting its GPUs</source>
        <translation>统计 GPU 数量</translation>
    </message>
    <message>
        <source>finding a GPU</source>
        <translation>查找 GPU</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s name</source>
        <translation>查询 GPU 名称</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s memory</source>
        <translation>查询 GPU 内存</translation>
    </message>
    <message>
        <source>there is no device %1:%2; the last is %3:%4</source>
        <translation>没有设备 %1:%2；最后一个是 %3:%4</translation>
    </message>
    <message>
        <source>finding the GPU</source>
        <translation>查找该 GPU</translation>
    </message>
    <message>
        <source>opening the GPU</source>
        <translation>打开 GPU</translation>
    </message>
    <message>
        <source>making a stream</source>
        <translation>创建流</translation>
    </message>
    <message>
        <source>making a timer</source>
        <translation>创建计时器</translation>
    </message>
    <message>
        <source>asking for the free memory</source>
        <translation>查询空闲内存</translation>
    </message>
    <message>
        <source>%1 has too little memory: %2 needs %3 MiB, and %4 of its %5 MiB are free</source>
        <translation>%1 内存不足：%2 需要 %3 MiB，空闲 %4 MiB，共 %5 MiB</translation>
    </message>
    <message>
        <source>allocating memory</source>
        <translation>分配内存</translation>
    </message>
    <message>
        <source>copying to the GPU</source>
        <translation>复制到 GPU</translation>
    </message>
    <message>
        <source>copying from the GPU</source>
        <translation>从 GPU 复制</translation>
    </message>
    <message>
        <source>copying on the GPU</source>
        <translation>在 GPU 上复制</translation>
    </message>
    <message>
        <source>the code is for %1, and %2 is %3; choose another target</source>
        <translation>代码针对 %1，而 %2 是 %3；请选择其他目标</translation>
    </message>
    <message>
        <source>loading the code</source>
        <translation>加载代码</translation>
    </message>
    <message>
        <source>looking for </source>
        <translation>查找 </translation>
    </message>
    <message>
        <source>giving %1 its %2 bytes of dynamic LDS</source>
        <translation>为 %1 分配 %2 字节动态 LDS</translation>
    </message>
    <message>
        <source>launching %1 with the grid %2 and the block %3</source>
        <translation>启动 %1，网格为 %2，线程块为 %3</translation>
    </message>
    <message>
        <source>launching a graph</source>
        <translation>启动图</translation>
    </message>
    <message>
        <source>still running at the time limit of %1 s</source>
        <translation>达到 %1 秒时限时仍在运行</translation>
    </message>
    <message>
        <source>waiting for </source>
        <translation>等待 </translation>
    </message>
    <message>
        <source>starting a timer</source>
        <translation>启动计时器</translation>
    </message>
    <message>
        <source>stopping a timer</source>
        <translation>停止计时器</translation>
    </message>
    <message>
        <source>reading a timer</source>
        <translation>读取计时器</translation>
    </message>
    <message>
        <source>the timer of %1 gave %2 ms for %3</source>
        <translation>%1 的计时器给出 %2 ms，对象为 %3</translation>
    </message>
    <message>
        <source>%1; the CPU executor may say where</source>
        <translation>%1；CPU 执行器或许能指出位置</translation>
    </message>
    <message>
        <source>the HIP runtime</source>
        <translation>HIP 运行时</translation>
    </message>
    <message>
        <source>the CUDA driver</source>
        <translation>CUDA 驱动</translation>
    </message>
    <message>
        <source>%1 is too old: it has no %2</source>
        <translation>%1太旧：缺少 %2</translation>
    </message>
    <message>
        <source>%1 is installed, but cannot be loaded (%2)</source>
        <translation>%1已安装，但无法加载（%2）</translation>
    </message>
    <message>
        <source>%1 is not installed (%2)</source>
        <translation>%1未安装（%2）</translation>
    </message>
    <message>
        <source>%1 finds no %2 GPU</source>
        <translation>%1未找到 %2 GPU</translation>
    </message>
    <message>
        <source>%1 (error %2)</source>
        <translation>%1（错误 %2）</translation>
    </message>
    <message>
        <source>asking for its version</source>
        <translation>查询版本</translation>
    </message>
    <message>
        <source>, driver </source>
        <translation>，驱动 </translation>
    </message>
    <message>
        <source>%1 failed while %2: %3</source>
        <translation>%1在%2时失败：%3</translation>
    </message>
    <message>
        <source>the GPU&apos;s driver did not answer for </source>
        <translation>GPU 驱动无响应已达 </translation>
    </message>
    <message>
        <source>the buffer </source>
        <translation>缓冲区 </translation>
    </message>
    <message>
        <source>the code for %1 has no variable %2 that can be set</source>
        <translation>%1 的代码中没有可设置的变量 %2</translation>
    </message>
    <message>
        <source>a probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>measuring the device</source>
        <translation>测量设备</translation>
    </message>
    <message>
        <source>the %1 is from %2 %3 (job format %4), and this is %5 %6 (job format %7); use the heddle-runner that came with that heddle</source>
        <translation>%1来自 %2 %3（作业格式 %4），而这里是 %5 %6（作业格式 %7）；请使用与该 heddle 配套的 heddle-runner</translation>
    </message>
    <message>
        <source>the %1 was changed on its way, as by a terminal (ssh -t) or by a copy in text mode</source>
        <translation>%1在传输中被改动，例如经过终端（ssh -t）或以文本模式复制</translation>
    </message>
    <message>
        <source>the %1 is from another build of %2</source>
        <translation>%1来自另一次构建的 %2</translation>
    </message>
    <message>
        <source>%1; `heddle run --pack` writes jobs</source>
        <translation>%1；作业由 `heddle run --pack` 生成</translation>
    </message>
    <message>
        <source>the job is empty</source>
        <translation>作业为空</translation>
    </message>
    <message>
        <source>this is not a job</source>
        <translation>这不是作业</translation>
    </message>
    <message>
        <source>the job is cut short</source>
        <translation>作业被截断</translation>
    </message>
    <message>
        <source>A wave of %1 has 64 lanes, and the source assumes 32 lanes at %2.</source>
        <translation>%1 的 wave 有 64 个通道，而源码假定 32 个：%2。</translation>
    </message>
    <message>
        <source>On %1 a shuffle reaches only the %2 lanes of its own half of a wave. The executor does the same.</source>
        <translation>在 %1 上，shuffle 只能到达所在半个 wave 的 %2 个通道。执行器的行为相同。</translation>
    </message>
    <message>
        <source>The IR of %1 cannot be read (%2), so the executor runs that of %3.</source>
        <translation>无法读取 %1 的 IR（%2），因此执行器运行 %3 的 IR。</translation>
    </message>
    <message>
        <source>the experiment has no launch for %1; add one as an [[alternative]]</source>
        <translation>实验中没有 %1 的启动配置；请以 [[alternative]] 添加</translation>
    </message>
    <message>
        <source>the baseline&apos;s launch</source>
        <translation>基线的启动配置</translation>
    </message>
    <message>
        <source>%1 and %2 are steps of one chain, so neither can run in place of the other; make one an [[alternative]]</source>
        <translation>%1 和 %2 是同一条链中的步骤，不能互相替代；请把其中一个设为 [[alternative]]</translation>
    </message>
    <message>
        <source>the runner</source>
        <translation>运行器</translation>
    </message>
    <message>
        <source>the launcher &apos;%1&apos;</source>
        <translation>启动器 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1: there is no program %2</source>
        <translation>%1：没有程序 %2</translation>
    </message>
    <message>
        <source>%1 finds no %2 there; copy heddle-runner to a folder on that machine&apos;s PATH, or give its path as the runner</source>
        <translation>%1 在那里找不到 %2；请把 heddle-runner 复制到那台机器 PATH 中的目录，或将其路径指定为运行器</translation>
    </message>
    <message>
        <source>%1: the connection was lost; nothing came from the runner for %2 s</source>
        <translation>%1：连接已断开；运行器 %2 秒没有响应</translation>
    </message>
    <message>
        <source>%1: the connection was lost while the job ran; it %2%3</source>
        <translation>%1：作业运行期间连接断开；进程%2%3</translation>
    </message>
    <message>
        <source>%1 ended with no answer from a heddle-runner; it must pass standard input and output on%2</source>
        <translation>%1 已结束，但没有收到 heddle-runner 的应答；它必须转发标准输入和输出%2</translation>
    </message>
    <message>
        <source>that is heddle-runner %1 (job format %2), and this is heddle %3 (job format %4); copy this one&apos;s runner there</source>
        <translation>那边是 heddle-runner %1（作业格式 %2），这边是 heddle %3（作业格式 %4）；请把这边的运行器复制过去</translation>
    </message>
    <message>
        <source>a load into LDS from LDS</source>
        <translation>从 LDS 加载到 LDS</translation>
    </message>
    <message>
        <source>the inline assembly &apos;%1&apos;</source>
        <translation>内联汇编 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>inline assembly whose output is not one of its inputs</source>
        <translation>输出不是其输入之一的内联汇编</translation>
    </message>
    <message>
        <source>a call with variable arguments</source>
        <translation>可变参数调用</translation>
    </message>
    <message>
        <source>an argument passed on the stack</source>
        <translation>通过栈传递的参数</translation>
    </message>
    <message>
        <source>a metadata or token operand</source>
        <translation>元数据或 token 操作数</translation>
    </message>
    <message>
        <source>arithmetic on integers of more than 128 bits</source>
        <translation>超过 128 位的整数运算</translation>
    </message>
    <message>
        <source>this kind of comparison</source>
        <translation>此类比较</translation>
    </message>
    <message>
        <source>a vector of single bits in memory</source>
        <translation>内存中的单比特向量</translation>
    </message>
    <message>
        <source>this operation on values of more than 64 bits</source>
        <translation>对超过 64 位的值进行此操作</translation>
    </message>
    <message>
        <source> with a control that is not a constant</source>
        <translation>（控制值不是常量）</translation>
    </message>
    <message>
        <source>the IR instruction &apos;%1&apos;</source>
        <translation>IR 指令 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this conversion to more than 64 bits</source>
        <translation>转换为超过 64 位</translation>
    </message>
    <message>
        <source>the atomic operation </source>
        <translation>原子操作 </translation>
    </message>
    <message>
        <source>a local array whose size is not a constant</source>
        <translation>大小不是常量的局部数组</translation>
    </message>
    <message>
        <source>atomic operations on more than 64 bits</source>
        <translation>超过 64 位的原子操作</translation>
    </message>
    <message>
        <source>atomic operations on this kind of vector</source>
        <translation>对此类向量的原子操作</translation>
    </message>
    <message>
        <source>it is a loop that copies or fills memory, and only its first step is counted</source>
        <translation>这是复制或填充内存的循环，只统计了第一步</translation>
    </message>
    <message>
        <source>it could not be matched to an instruction of the machine code</source>
        <translation>无法对应到机器码中的指令</translation>
    </message>
    <message>
        <source>the back end moved it out of a loop, so it runs less often than is counted</source>
        <translation>后端将它移出了循环，实际执行次数少于统计值</translation>
    </message>
    <message>
        <source>it became a loop of compare-and-swap, whose retries are not counted</source>
        <translation>它变成了比较并交换循环，重试次数未统计</translation>
    </message>
    <message>
        <source>the back end added it, so its addresses are not known and its count is that of the code around it</source>
        <translation>它由后端添加，因此地址未知，次数取自周围的代码</translation>
    </message>
    <message>
        <source>pointers into address space </source>
        <translation>指针，其地址空间为 </translation>
    </message>
    <message>
        <source>MFMA with these broadcast or negation controls</source>
        <translation>带这些广播或取反控制的 MFMA</translation>
    </message>
    <message>
        <source>MFMA in a wave of 32 lanes</source>
        <translation>32 通道 wave 中的 MFMA</translation>
    </message>
    <message>
        <source>there is no machine code to match it to: %1</source>
        <translation>没有可对应的机器码：%1</translation>
    </message>
    <message>
        <source>the machine code has no such function</source>
        <translation>机器码中没有该函数</translation>
    </message>
    <message>
        <source>it is matched to the code of the distribution&apos;s LLVM, and the chosen toolchain&apos;s has another number of these</source>
        <translation>它对应的是发行版 LLVM 生成的代码，而所选工具链生成的此类指令数量不同</translation>
    </message>
    <message>
        <source>a constant expression of vector type</source>
        <translation>向量类型的常量表达式</translation>
    </message>
    <message>
        <source>this kind of constant</source>
        <translation>此类常量</translation>
    </message>
    <message>
        <source>the constant expression &apos;%1&apos;</source>
        <translation>常量表达式 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, which is not defined in this source</source>
        <translation>&apos;%1&apos;（未在此源码中定义）</translation>
    </message>
    <message>
        <source>more than %1 LDS variables</source>
        <translation>超过 %1 个 LDS 变量</translation>
    </message>
    <message>
        <source>it has a neighbour on the other side of a short branch, and ptxas may merge the two</source>
        <translation>短分支的另一侧有相邻访问，ptxas 可能将两者合并</translation>
    </message>
    <message>
        <source>its index is a difference, and whether ptxas then merges depends on how the compiler writes it</source>
        <translation>其下标是差值，ptxas 是否合并取决于编译器的写法</translation>
    </message>
    <message>
        <source>its address moves with a loop, and what ptxas then merges depends on how the compiler unrolls it</source>
        <translation>其地址随循环变化，ptxas 合并哪些取决于编译器如何展开</translation>
    </message>
    <message>
        <source>it walks through an array in a loop that nvcc may unroll, and ptxas would then merge it</source>
        <translation>它在循环中遍历数组，nvcc 可能展开该循环，随后 ptxas 会合并</translation>
    </message>
    <message>
        <source>it reads the same on each turn of a loop, and nvcc may move it out</source>
        <translation>它每轮循环读取相同内容，nvcc 可能将其移出循环</translation>
    </message>
    <message>
        <source>ptxas makes a loop of some LDS atomics, and lets the lanes of others combine</source>
        <translation>ptxas 把某些 LDS 原子操作变成循环，而让另一些的通道合并</translation>
    </message>
    <message>
        <source>a read of the register </source>
        <translation>读取寄存器 </translation>
    </message>
    <message>
        <source>ds_swizzle in FFT mode</source>
        <translation>FFT 模式的 ds_swizzle</translation>
    </message>
    <message>
        <source>LDS load passes</source>
        <translation>LDS 加载轮次</translation>
    </message>
    <message>
        <source>LDS store passes</source>
        <translation>LDS 存储轮次</translation>
    </message>
    <message>
        <source>global load sectors</source>
        <translation>全局加载扇区</translation>
    </message>
    <message>
        <source>global store sectors</source>
        <translation>全局存储扇区</translation>
    </message>
    <message>
        <source>LDS atomic passes</source>
        <translation>LDS 原子操作轮次</translation>
    </message>
    <message>
        <source>extra LDS load passes</source>
        <translation>额外的 LDS 加载轮次</translation>
    </message>
    <message>
        <source>extra LDS store passes</source>
        <translation>额外的 LDS 存储轮次</translation>
    </message>
    <message>
        <source>global atomic sectors, with or without a result</source>
        <translation>全局原子操作扇区（无论是否返回结果）</translation>
    </message>
    <message>
        <source>global load requests</source>
        <translation>全局加载请求</translation>
    </message>
    <message>
        <source>global store requests</source>
        <translation>全局存储请求</translation>
    </message>
    <message>
        <source>LDS load requests</source>
        <translation>LDS 加载请求</translation>
    </message>
    <message>
        <source>LDS store requests</source>
        <translation>LDS 存储请求</translation>
    </message>
    <message>
        <source>LDS requests; the counter also has permutes</source>
        <translation>LDS 请求；计数器还包含置换</translation>
    </message>
    <message>
        <source>extra LDS passes; the counter is in cycles</source>
        <translation>额外的 LDS 轮次；计数器单位为周期</translation>
    </message>
    <message>
        <source>LDS passes; the counter is in cycles</source>
        <translation>LDS 轮次；计数器单位为周期</translation>
    </message>
    <message>
        <source>global load requests, scalar ones too</source>
        <translation>全局加载请求（含标量）</translation>
    </message>
    <message>
        <source>line %1: the value of %2 is &apos;%3&apos;, which is not a number</source>
        <translation>第 %1 行：%2 的值为 &apos;%3&apos;，不是数值</translation>
    </message>
    <message>
        <source>has the header of a file of counters, but no values</source>
        <translation>有计数器文件的表头，但没有数值</translation>
    </message>
    <message>
        <source>The counters of %1 are of a launch of %2 threads, and this one has %3.</source>
        <translation>%1 的计数器来自 %2 个线程的启动，而本次有 %3 个。</translation>
    </message>
    <message>
        <source>The counters are of another vendor&apos;s GPU than %1, so the figures need not agree.</source>
        <translation>计数器来自与 %1 不同厂商的 GPU，数值不一定一致。</translation>
    </message>
    <message>
        <source>%1 has counters for none of these kernels. It has %2%3.</source>
        <translation>%1 没有这些内核的计数器。现有 %2%3。</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> 等</translation>
    </message>
    <message>
        <source>the NumPy header has no &apos;%1&apos;</source>
        <translation>NumPy 文件头缺少 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the array&apos;s type %1 is not a plain integer or floating type</source>
        <translation>数组类型 %1 不是普通的整数或浮点类型</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape is not a tuple</source>
        <translation>NumPy 文件头中的形状不是元组</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape holds &apos;%1&apos;</source>
        <translation>NumPy 文件头中的形状含有 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not a NumPy .npy file</source>
        <translation>不是 NumPy .npy 文件</translation>
    </message>
    <message>
        <source>the file is cut short within its header</source>
        <translation>文件在文件头内被截断</translation>
    </message>
    <message>
        <source>the array&apos;s shape is impossibly large</source>
        <translation>数组形状过大</translation>
    </message>
    <message>
        <source>the file is cut short: its shape needs %1 bytes of data, and it has %2</source>
        <translation>文件被截断：其形状需要 %1 字节数据，实际只有 %2</translation>
    </message>
    <message>
        <source>the array&apos;s type is %1, which is not a plain integer or floating type</source>
        <translation>数组类型为 %1，不是普通的整数或浮点类型</translation>
    </message>
    <message>
        <source>element %1 is %2, which %3 cannot hold</source>
        <translation>元素 %1 为 %2，%3 无法容纳</translation>
    </message>
    <message>
        <source>timing takes from %1 to %2 pairs of samples</source>
        <translation>计时需要 %1 到 %2 对样本</translation>
    </message>
    <message>
        <source>a sample can have at most %1 dispatches</source>
        <translation>每个样本最多 %1 次调度</translation>
    </message>
    <message>
        <source>with the cache flushed, a sample has one dispatch: the second would find it full again</source>
        <translation>清空缓存时每个样本只有一次调度：第二次调度时缓存已被填满</translation>
    </message>
    <message>
        <source>a %1 device cannot run code for %2; choose a target such as %3</source>
        <translation>%1 设备无法运行 %2 的代码；请选择其他目标，例如 %3</translation>
    </message>
    <message>
        <source>machine code for %1 needs a CUDA toolkit on this machine; set CUDA_PATH</source>
        <translation>%1 的机器码需要本机装有 CUDA 工具包；请设置 CUDA_PATH</translation>
    </message>
    <message>
        <source>the expected </source>
        <translation>预期的 </translation>
    </message>
    <message>
        <source>the time limit must be above 0 seconds</source>
        <translation>时限必须大于 0 秒</translation>
    </message>
    <message>
        <source>the other version</source>
        <translation>另一个版本</translation>
    </message>
    <message>
        <source>must have three numbers</source>
        <translation>必须有三个数</translation>
    </message>
    <message>
        <source>cannot make a file in memory: %1</source>
        <translation>无法创建内存文件：%1</translation>
    </message>
    <message>
        <source>cannot empty a file in memory: %1</source>
        <translation>无法清空内存文件：%1</translation>
    </message>
    <message>
        <source>cannot write to a file in memory: %1</source>
        <translation>无法写入内存文件：%1</translation>
    </message>
    <message>
        <source>%1 holds %2 NaN. Reading LDS or scratch that was never written is one way to get them.</source>
        <translation>%1 含有 %2 个 NaN。读取从未写入的 LDS 或暂存内存是可能的原因之一。</translation>
    </message>
    <message>
        <source>%1 cannot be checked: %2</source>
        <translation>%1 无法检查：%2</translation>
    </message>
    <message>
        <source>%1 was not compared: only one version writes such a buffer.</source>
        <translation>%1 未比较：只有一个版本写入该缓冲区。</translation>
    </message>
    <message>
        <source>only one version writes such a buffer</source>
        <translation>只有一个版本写入该缓冲区</translation>
    </message>
    <message>
        <source>Neither version wrote to any buffer, so their agreement shows nothing.</source>
        <translation>两个版本都没有写入任何缓冲区，因此结果一致说明不了什么。</translation>
    </message>
    <message>
        <source>the buffers take %1 MiB; the limit is %2 MiB, a fifth of the memory of the machine that runs them</source>
        <translation>缓冲区占用 %1 MiB；上限为 %2 MiB，即运行机器内存的五分之一</translation>
    </message>
    <message>
        <source>From the arena, %1 faults: %2.</source>
        <translation>从内存池运行时，%1 发生故障：%2。</translation>
    </message>
    <message>
        <source>a buffer outside the arena</source>
        <translation>内存池之外的缓冲区</translation>
    </message>
    <message>
        <source>its place in the arena</source>
        <translation>其在内存池中的位置</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1，%2 字节</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>submission %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>for </source>
        <translation>用于 </translation>
    </message>
    <message>
        <source>In %1 from the arena, %2.</source>
        <translation>从内存池运行的%1中，%2。</translation>
    </message>
    <message>
        <source> Two runs with nothing shared differ too.</source>
        <translation> 完全不共享的两次运行也不一致。</translation>
    </message>
    <message>
        <source> The chain reads parts of %1 that it never writes, so that cannot be shared: use --keep %2.</source>
        <translation> 该链读取了 %1 中从未写入的部分，因此它不能共享：请使用 --keep %2。</translation>
    </message>
    <message>
        <source>%1 ran once, and failed when it was repeated: %2</source>
        <translation>%1 运行了一次，但重复时失败：%2</translation>
    </message>
    <message>
        <source>%1, %2, driver %3, %4 multiprocessors, %5 bytes</source>
        <translation>%1，%2，驱动 %3，%4 个多处理器，%5 字节</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>an earlier launch was only sampled, so this one saw other data than on the GPU</source>
        <translation>之前的启动只做了抽样，因此本次看到的数据与 GPU 上不同</translation>
    </message>
    <message>
        <source>The memory profile is incomplete. On the CPU executor, at line %1: %2.</source>
        <translation>内存剖析不完整。CPU 执行器上第 %1 行：%2。</translation>
    </message>
    <message>
        <source> (found on the CPU executor)</source>
        <translation>（在 CPU 执行器上发现）</translation>
    </message>
    <message>
        <source>Nothing was timed, because the outputs differ. If the difference is only rounding, raise the tolerance.</source>
        <translation>输出不一致，因此未计时。如果只是舍入差异，请放宽容差。</translation>
    </message>
    <message>
        <source>one of the kernels</source>
        <translation>其中一个内核</translation>
    </message>
    <message>
        <source>The GPU is %1, so its driver compiled the PTX again; the report and the profile are of %2.</source>
        <translation>GPU 是 %1，其驱动重新编译了 PTX；报告和剖析针对 %2。</translation>
    </message>
    <message>
        <source>it ran once, and failed when it was repeated for timing: </source>
        <translation>运行了一次，但为计时而重复时失败：</translation>
    </message>
    <message>
        <source>A kernel may read what it writes, so each sample is one dispatch on restored buffers, and includes the timer&apos;s own cost of a few microseconds. If the values do not affect its speed, ask for more dispatches in a sample.</source>
        <translation>内核可能读取自己写入的内容，因此每个样本是在恢复后的缓冲区上调度一次，并包含计时器自身几微秒的开销。如果数值不影响速度，可增加每个样本的调度次数。</translation>
    </message>
    <message>
        <source>There is no roofline: %1.</source>
        <translation>没有 Roofline：%1。</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>无法启动进程：%1</translation>
    </message>
    <message>
        <source>there is not enough memory for the job&apos;s buffers</source>
        <translation>内存不足以容纳作业的缓冲区</translation>
    </message>
    <message>
        <source>the runner %1 (%2)%3%4</source>
        <translation>运行器%1（%2）%3%4</translation>
    </message>
    <message>
        <source>was killed, perhaps for want of memory</source>
        <translation>被终止，可能是内存不足</translation>
    </message>
    <message>
        <source>a comparison of times needs at least %1 pairs</source>
        <translation>比较时间至少需要 %1 对样本</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>must have two numbers</source>
        <translation>必须有两个数</translation>
    </message>
    <message>
        <source>Bank conflicts and coalescing are seen only in a run, which needs source and a launch.</source>
        <translation>bank 冲突和合并访问只能在运行中观察，这需要源码和启动配置。</translation>
    </message>
    <message>
        <source>%1 At line %2: %3.</source>
        <translation>%1第 %2 行：%3。</translation>
    </message>
    <message>
        <source>The run found a fault, which comes before any tuning.</source>
        <translation>运行发现了故障，应先修复再调优。</translation>
    </message>
    <message>
        <source>The run stopped, so its memory accesses are unknown.</source>
        <translation>运行已中止，因此其内存访问未知。</translation>
    </message>
    <message>
        <source>Registers and occupancy are unknown, so spills, scratch and residency are not looked at.</source>
        <translation>寄存器和占用率未知，因此未检查溢出、暂存和驻留。</translation>
    </message>
    <message>
        <source>The launch cannot run: %1.</source>
        <translation>该启动无法运行：%1。</translation>
    </message>
    <message>
        <source>Overlap the loads of the loop at line %1</source>
        <translation>重叠循环中的加载：行 %1</translation>
    </message>
    <message>
        <source>Every turn of the loop at line %1 waits until all its loads are back, with only %2 in flight, so each pays the whole latency of memory. Unroll it by %3, so that several turns load together.</source>
        <translation>第 %1 行的循环每轮都等待所有加载返回，而同时进行的加载只有 %2 个，因此每轮都承担完整的内存延迟。请展开 %3 次，让多轮一起加载。</translation>
    </message>
    <message>
        <source>loads in flight</source>
        <translation>同时进行的加载</translation>
    </message>
    <message>
        <source> A pragma will not do it, because the compiler cannot count the turns: write out the loads by hand, or load vectors.</source>
        <translation> pragma 无效，因为编译器无法确定轮数：请手工写出这些加载，或按向量加载。</translation>
    </message>
    <message>
        <source>%1 for both %2 and %3</source>
        <translation>%1 同时作为 %2 和 %3</translation>
    </message>
    <message>
        <source>1 load at %1</source>
        <translation>1 次加载，位于 %1</translation>
    </message>
    <message>
        <source>%1 loads at %2</source>
        <translation>%1 次加载，位于 %2</translation>
    </message>
    <message>
        <source>__restrict__ would free %1, but would be a false promise: the launch passes %2.</source>
        <translation>__restrict__ 可以解除限制（%1），但这是错误的承诺：启动时传入 %2。</translation>
    </message>
    <message>
        <source>Add __restrict__</source>
        <translation>添加 __restrict__</translation>
    </message>
    <message>
        <source>%1 must stay behind earlier stores, because %2 may point to the same memory. If no caller lets them overlap, mark them __restrict__, and the loads can go out together.</source>
        <translation>%1：必须排在之前的存储之后，因为 %2 可能指向同一内存。如果调用方不会让它们重叠，请标记 __restrict__，加载即可一起发出。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>loads held behind stores</source>
        <translation>被存储挡住的加载</translation>
    </message>
    <message>
        <source>Stay in float</source>
        <translation>保持使用 float</translation>
    </message>
    <message>
        <source>The kernel has no double data, yet does %1 operations and conversions in double at %2. A literal such as 0.5 is a double: write 0.5f. The results may change in their last bits.</source>
        <translation>内核没有 double 数据，却执行了 %1 次 double 运算和转换（%2）。0.5 这样的字面量是 double：请写成 0.5f。结果的最后几位可能改变。</translation>
    </message>
    <message>
        <source>operations in double</source>
        <translation>double 运算</translation>
    </message>
    <message>
        <source>Avoid dividing by a variable</source>
        <translation>避免除以变量</translation>
    </message>
    <message>
        <source>A GPU has no instruction for integer division. That by a variable at %1%2 takes %3 instructions. Make the divisor a constant or a template argument, take rows and columns from a two-dimensional grid, or shift if it is a power of two.</source>
        <translation>GPU 没有整数除法指令。除以变量（%1%2）需要%3条指令。请把除数改为常量或模板参数，从二维网格获取行列，或在除数为 2 的幂时使用移位。</translation>
    </message>
    <message>
        <source>, in a loop,</source>
        <translation>，在循环中</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>多达 %1</translation>
    </message>
    <message>
        <source>dozens of</source>
        <translation>数十</translation>
    </message>
    <message>
        <source>instructions of a division</source>
        <translation>一次除法的指令数</translation>
    </message>
    <message>
        <source>Avoid flat accesses</source>
        <translation>避免 flat 访问</translation>
    </message>
    <message>
        <source>Flat accesses at %1 (%2 in all) do not know whether they reach LDS or global memory, so each is waited for as both. That comes of a pointer that is volatile, is read from memory, or may point to either: use the array or the parameter itself.</source>
        <translation>flat 访问（%1，共 %2 处）不知道访问的是 LDS 还是全局内存，因此两者都要等待。原因是指针为 volatile、从内存读出或可能指向任一者：请直接使用数组或参数本身。</translation>
    </message>
    <message>
        <source>flat accesses</source>
        <translation>flat 访问</translation>
    </message>
    <message>
        <source>has a reduction of %1, which must be from 1 to its %2 units</source>
        <translation>缩减量为 %1，必须在 1 到其 %2 个单位之间</translation>
    </message>
    <message>
        <source>has no name, or that of another limiting resource</source>
        <translation>没有名称，或与另一个限制资源同名</translation>
    </message>
    <message>
        <source>%1 by %2 %3 per %4, to %5</source>
        <translation>%1 减少 %2 %3（每 %4），降至 %5</translation>
    </message>
    <message>
        <source>The report does not list all that limits its residency.</source>
        <translation>报告未列出限制驻留的全部因素。</translation>
    </message>
    <message>
        <source>The report does not say how far one of the limits on its residency must shrink.</source>
        <translation>报告未说明某个驻留限制需要缩减多少。</translation>
    </message>
    <message>
        <source>Reach %1 waves per SIMD</source>
        <translation>达到每 SIMD %1 个 wave</translation>
    </message>
    <message>
        <source>To go from %1 to %2 waves per SIMD, cut %3%4. More waves may not be faster, so measure the result.</source>
        <translation>要从每 SIMD %1 个 wave 提高到 %2 个，请减少%3%4。更多 wave 不一定更快，请实测结果。</translation>
    </message>
    <message>
        <source>all of these together: </source>
        <translation>以下全部：</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>每 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>the LDS buffer</source>
        <translation>LDS 缓冲区</translation>
    </message>
    <message>
        <source>The conflicts in %1 rest on a bank model that is not validated.</source>
        <translation>%1 中的冲突基于未经验证的 bank 模型。</translation>
    </message>
    <message>
        <source>has counts of packets or rounds that contradict each other</source>
        <translation>包数或轮数相互矛盾</translation>
    </message>
    <message>
        <source>Change the layout of %1</source>
        <translation>更改布局：%1</translation>
    </message>
    <message>
        <source>Try another pitch or padding for %1: %2 conflicted packets take %3 extra rounds. Rounds are not cycles, and accesses whose addresses were not proven are not covered. Check LDS residency and speed afterwards.</source>
        <translation>请为 %1 尝试其他行距或填充：%2 个冲突包多用了 %3 轮。轮数不是周期数，且不含地址未经证明的访问。之后请检查 LDS 驻留和速度。</translation>
    </message>
    <message>
        <source>LDS rounds</source>
        <translation>LDS 轮数</translation>
    </message>
    <message>
        <source>Loom&apos;s rules are for reports of AMD GPUs that compiled.</source>
        <translation>Loom 的规则只适用于编译成功的 AMD GPU 报告。</translation>
    </message>
    <message>
        <source>is empty, or the name of another entry</source>
        <translation>为空，或与另一个条目同名</translation>
    </message>
    <message>
        <source>is %1, but there are %2 groups</source>
        <translation>为 %1，但有 %2 组</translation>
    </message>
    <message>
        <source>keep %1 at i ^ (i / %2 % %3%4), which needs no more LDS but some arithmetic in every access</source>
        <translation>把%1 放在 i ^ (i / %2 % %3%4)，这不需要更多 LDS，但每次访问要多做一些运算</translation>
    </message>
    <message>
        <source>an unknown amount of occupancy</source>
        <translation>未知的占用率</translation>
    </message>
    <message>
        <source>no occupancy</source>
        <translation>零占用率损失</translation>
    </message>
    <message>
        <source>occupancy, from %1 to %2 waves per SIMD</source>
        <translation>占用率（每 SIMD 的 wave 数从 %1 降到 %2）</translation>
    </message>
    <message>
        <source>%1, which costs %2 bytes of LDS and %3</source>
        <translation>%1，代价是 %2 字节 LDS 和%3</translation>
    </message>
    <message>
        <source>pad each row from %1 to %2</source>
        <translation>把每行从 %1 填充到 %2</translation>
    </message>
    <message>
        <source>keep %1 at i + i / %2%3, a pitch of %4</source>
        <translation>把%1 放在 i + i / %2%3，行距为 %4</translation>
    </message>
    <message>
        <source>%1 has bank conflicts at %2, but no pitch or swizzle that fits removes even half of them.</source>
        <translation>%1 有 bank 冲突（%2），但放得下的行距或 swizzle 连一半都无法消除。</translation>
    </message>
    <message>
        <source>Bank conflicts in %1 at %2 take %3 passes where %4 would do. To remove %5, %6.</source>
        <translation>%1 中的 bank 冲突（%2）需要 %3 个轮次，而 %4 个就够。要消除%5，请%6。</translation>
    </message>
    <message>
        <source>them over all its accesses</source>
        <translation>所有访问中的这些冲突</translation>
    </message>
    <message>
        <source>%1% of them, the most that any layout tried does</source>
        <translation>%1% 的冲突（所试布局中最多的）</translation>
    </message>
    <message>
        <source>LDS passes of %1</source>
        <translation>LDS 轮次，数组 %1</translation>
    </message>
    <message>
        <source> Or %1.</source>
        <translation> 或者%1。</translation>
    </message>
    <message>
        <source> The conflict is in an instruction with two addresses. It arises at each alone, for which the bank model is measured; how the pair is served is not, so the number of passes is a guess.</source>
        <translation> 冲突出现在带两个地址的指令中。每个地址单独就会产生冲突，这种情况的 bank 模型经过实测；成对处理的方式则没有，因此轮次数只是推测。</translation>
    </message>
    <message>
        <source>the count is an estimate: </source>
        <translation>计数为估计值：</translation>
    </message>
    <message>
        <source>the bank model of %1 for %2 is %3</source>
        <translation>%1 上 %2 的 bank 模型%3</translation>
    </message>
    <message>
        <source>only what a compiler assumes</source>
        <translation>只是编译器的假设</translation>
    </message>
    <message>
        <source>%1 has bank conflicts at %2, but its addresses were too many to replay, or had none in the workgroups that were recorded.</source>
        <translation>%1 有 bank 冲突（%2），但地址太多无法重放，或所记录的工作组中没有冲突。</translation>
    </message>
    <message>
        <source>%1 may have bank conflicts at %2, but %3.</source>
        <translation>%1 可能有 bank 冲突（%2），但%3。</translation>
    </message>
    <message>
        <source>Coalesce the accesses to %1</source>
        <translation>合并访问：%1</translation>
    </message>
    <message>
        <source>global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>The accesses to %1 at %2 may be uncoalesced, but their counts are estimates.</source>
        <translation>对 %1 的访问（%2）可能未合并，但其计数是估计值。</translation>
    </message>
    <message>
        <source>vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>the number of workgroups that a compute unit can hold</source>
        <translation>计算单元可容纳的工作组数</translation>
    </message>
    <message>
        <source>the registers that the compiler reserves</source>
        <translation>编译器保留的寄存器</translation>
    </message>
    <message>
        <source>Stop the spills</source>
        <translation>消除溢出</translation>
    </message>
    <message>
        <source>%1 vector registers spill to memory. </source>
        <translation>%1 个向量寄存器溢出到内存。</translation>
    </message>
    <message>
        <source>Stop the spills with launch bounds</source>
        <translation>用 launch bounds 消除溢出</translation>
    </message>
    <message>
        <source>The compiler allows for %1 threads a block, which leaves each too few. %2 __launch_bounds__(%3) lets it use more, at some cost in occupancy.</source>
        <translation>编译器按每块 %1 个线程分配，每个线程的寄存器太少。%2__launch_bounds__(%3) 可让它使用更多寄存器，但占用率会有所下降。</translation>
    </message>
    <message>
        <source>The launch has %1, and</source>
        <translation>启动时有 %1 个，</translation>
    </message>
    <message>
        <source>If no launch has more than %1,</source>
        <translation>如果启动时都不超过 %1 个，</translation>
    </message>
    <message>
        <source>Keep fewer values live%1: use a smaller tile or unroll less, or ask for fewer waves if launch bounds ask for any.</source>
        <translation>请减少同时存活的值%1：使用更小的分块、减少展开，或在 launch bounds 中要求更少的 wave。</translation>
    </message>
    <message>
        <source> at </source>
        <translation>，位于 </translation>
    </message>
    <message>
        <source>Keep %1 in registers</source>
        <translation>把 %1 留在寄存器中</translation>
    </message>
    <message>
        <source>The array %1 (%2 bytes a thread) is in scratch memory, because its index at %3 is not known when compiling. %4</source>
        <translation>数组 %1（每线程 %2 字节）位于暂存内存中，因为其下标（%3）在编译时未知。%4</translation>
    </message>
    <message>
        <source>Unroll the loops over it in full (%1), so that every index is a constant.</source>
        <translation>请完全展开遍历它的循环（%1），使每个下标都是常量。</translation>
    </message>
    <message>
        <source>Index it only by constants and unrolled counters, or move it to LDS.</source>
        <translation>只用常量和已展开的计数器作下标，或把它移到 LDS。</translation>
    </message>
    <message>
        <source>scratch bytes</source>
        <translation>暂存字节数</translation>
    </message>
    <message>
        <source>Its dynamic LDS is not known without a launch, so neither is what limits its occupancy.</source>
        <translation>没有启动配置时动态 LDS 未知，因此也不知道什么限制了占用率。</translation>
    </message>
    <message>
        <source>The limit that %1 put on occupancy is not known for this target.</source>
        <translation>此目标上%1对占用率的限制未知。</translation>
    </message>
    <message>
        <source>Its occupancy is limited by %1, which cannot be cut.</source>
        <translation>其占用率受%1限制，无法减少。</translation>
    </message>
    <message>
        <source>It spills already, so fewer registers would cost more than more waves bring.</source>
        <translation>已经发生溢出，再减少寄存器的代价会超过更多 wave 的收益。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3%4</source>
        <translation>%1，从 %2 到 %3%4</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> 字节</translation>
    </message>
    <message>
        <source>To go from %1 to %2 waves per SIMD%3, cut %4%5. More waves may not be faster, so measure the result.</source>
        <translation>要从每 SIMD %1 个 wave 提高到 %2 个%3，请减少%4%5。更多 wave 不一定更快，请实测结果。</translation>
    </message>
    <message>
        <source> with an assumed %1 threads a block</source>
        <translation>（假定每块 %1 个线程）</translation>
    </message>
    <message>
        <source> together</source>
        <translation>（须同时满足）</translation>
    </message>
    <message>
        <source> Launch bounds can ask the compiler for it, but it may then spill.</source>
        <translation> 可以用 launch bounds 要求编译器做到，但可能导致溢出。</translation>
    </message>
    <message>
        <source>Fill the block&apos;s last wave</source>
        <translation>填满线程块的最后一个 wave</translation>
    </message>
    <message>
        <source>A block of %1 threads leaves %2 of the %3 lanes of its last wave idle. Use a multiple of %4, such as %5.</source>
        <translation>%1 个线程的线程块使最后一个 wave 的 %3 个通道中有 %2 个空闲。请使用 %4 的倍数，例如 %5。</translation>
    </message>
    <message>
        <source>idle lanes in a block</source>
        <translation>每块空闲的通道</translation>
    </message>
    <message>
        <source> The grid follows from %1, so set %2 = %3.</source>
        <translation> 网格由 %1 决定，因此请设置 %2 = %3。</translation>
    </message>
    <message>
        <source> The grid must change with it, which can be tried only where both follow from one parameter.</source>
        <translation> 网格必须随之改变，只有两者由同一参数决定时才能试用。</translation>
    </message>
    <message>
        <source>an unknown line</source>
        <translation>未知的行</translation>
    </message>
    <message>
        <source>line </source>
        <translation>行 </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 个其他位置</translation>
    </message>
    <message>
        <source>lines %1 and %2</source>
        <translation>行 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 kernels are named %2, and the edit is for only one of them</source>
        <translation>%1 个内核都名为 %2，而修改只针对其中一个</translation>
    </message>
    <message>
        <source>the brackets around the place for the edit lie in a macro</source>
        <translation>修改位置两侧的括号在宏中</translation>
    </message>
    <message>
        <source>the loop has a hint that is no plain #pragma</source>
        <translation>循环带有并非普通 #pragma 的提示</translation>
    </message>
    <message>
        <source>waits for all loads</source>
        <translation>等待全部加载的次数</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS 轮次</translation>
    </message>
    <message>
        <source>The %1 improved%2.</source>
        <translation>%1有改善%2。</translation>
    </message>
    <message>
        <source>The %1 did not improve%2.</source>
        <translation>%1没有改善%2。</translation>
    </message>
    <message>
        <source>, and nothing got worse</source>
        <translation>，且没有指标变差</translation>
    </message>
    <message>
        <source>, and these got worse: </source>
        <translation>，且以下指标变差：</translation>
    </message>
    <message>
        <source>Unknown, so not compared: %1.</source>
        <translation>未知，因此未比较：%1。</translation>
    </message>
    <message>
        <source>It saves %1% of the time (95% interval %2% to %3%).</source>
        <translation>节省 %1% 的时间（95% 区间为 %2% 到 %3%）。</translation>
    </message>
    <message>
        <source>the version as it is does not run to its end%1</source>
        <translation>当前版本无法运行到结束%1</translation>
    </message>
    <message>
        <source>the run stopped: %1</source>
        <translation>运行已中止：%1</translation>
    </message>
    <message>
        <source>It has a new fault at line %1: %2.</source>
        <translation>第 %1 行出现新故障：%2。</translation>
    </message>
    <message>
        <source>this suggestion is no edit that Heddle can make</source>
        <translation>Heddle 无法自动完成此建议的修改</translation>
    </message>
    <message>
        <source>The code is the same.</source>
        <translation>代码相同。</translation>
    </message>
    <message>
        <source>there is no launch</source>
        <translation>没有启动配置</translation>
    </message>
    <message>
        <source>nothing was written</source>
        <translation>没有写入任何内容</translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation>输出一致。</translation>
    </message>
    <message>
        <source>The outputs were not checked: %1.</source>
        <translation>未检查输出：%1。</translation>
    </message>
    <message>
        <source>The edit does not compile: </source>
        <translation>修改后无法编译：</translation>
    </message>
    <message>
        <source>It could not be tried: %1.</source>
        <translation>无法试用：%1。</translation>
    </message>
    <message>
        <source>cannot open: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>超过 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>it expands to more than the limit of %1 times its size; unpack it first if that is right</source>
        <translation>解压后超过原大小 %1 倍的上限；如果确实如此，请先解压</translation>
    </message>
    <message>
        <source>line %1: a quote is not closed</source>
        <translation>第 %1 行：引号未闭合</translation>
    </message>
    <message>
        <source>%1: cannot open: %2</source>
        <translation>%1：无法打开：%2</translation>
    </message>
    <message>
        <source>%1: is a folder, not a file</source>
        <translation>%1：是文件夹，不是文件</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MiB</source>
        <translation>%1：超过 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>%1: cannot read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: cannot create a folder here: %2</source>
        <translation>%1：无法在此创建文件夹：%2</translation>
    </message>
    <message>
        <source>line %1: JSON is nested more than %2 levels deep</source>
        <translation>第 %1 行：JSON 嵌套超过 %2 层</translation>
    </message>
    <message>
        <source>line %1: a JSON object has more than %2 members</source>
        <translation>第 %1 行：JSON 对象的成员超过 %2 个</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>JSON 被截断</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>不是有效的 JSON</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number, not negative</source>
        <translation>非负整数</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>太大</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是 %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>unknown schema: %1 with schema_version %2; this Heddle reads up to version %3</source>
        <translation>未知的模式：%1，schema_version 为 %2；此版本的 Heddle 最高可读取版本 %3</translation>
    </message>
    <message>
        <source>is not a name that this version knows</source>
        <translation>不是此版本已知的名称</translation>
    </message>
    <message>
        <source>one value is longer than the limit of %1 MiB, or a quote or bracket is never closed</source>
        <translation>某个值超过 %1 MiB 的上限，或有引号、括号未闭合</translation>
    </message>
    <message>
        <source>JSON is nested more than %1 levels deep</source>
        <translation>JSON 嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>the command %1 has a quote that is not closed</source>
        <translation>命令 %1 中有未闭合的引号</translation>
    </message>
    <message>
        <source>the code object is damaged: %1</source>
        <translation>代码对象已损坏：%1</translation>
    </message>
    <message>
        <source>the code object&apos;s metadata lacks %1</source>
        <translation>代码对象的元数据缺少 %1</translation>
    </message>
    <message>
        <source>the code object is damaged: a kernel has waves of %1 lanes and blocks of %2 threads</source>
        <translation>代码对象已损坏：某内核的 wave 有 %1 个通道，线程块有 %2 个线程</translation>
    </message>
    <message>
        <source>the code object&apos;s notes are damaged: %1</source>
        <translation>代码对象的 note 段已损坏：%1</translation>
    </message>
    <message>
        <source>the code object has no readable kernel metadata; it is damaged, or older than version 3</source>
        <translation>代码对象没有可读的内核元数据；它已损坏或早于版本 3</translation>
    </message>
    <message>
        <source>the code object is damaged: a symbol lies outside its section</source>
        <translation>代码对象已损坏：有符号位于其所在节之外</translation>
    </message>
    <message>
        <source>the code object is damaged: it has an empty table of symbols</source>
        <translation>代码对象已损坏：符号表为空</translation>
    </message>
    <message>
        <source>the code object is damaged: its functions overlap</source>
        <translation>代码对象已损坏：函数相互重叠</translation>
    </message>
    <message>
        <source>the code object has no descriptor for the kernel %1</source>
        <translation>代码对象缺少此内核的描述符：%1</translation>
    </message>
    <message>
        <source>the cubin is damaged: %1</source>
        <translation>cubin 已损坏：%1</translation>
    </message>
    <message>
        <source>this build of LLVM has no AMDGPU back end</source>
        <translation>此 LLVM 构建不含 AMDGPU 后端</translation>
    </message>
    <message>
        <source>there is no kernel &apos;%1&apos;, nor any other; name a template kernel with its arguments, such as gemm&lt;64&gt;</source>
        <translation>没有内核 &apos;%1&apos;，也没有其他内核；请给出带实参的模板内核名，例如 gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>name one of the kernels: %1</source>
        <translation>请指定其中一个内核：%1</translation>
    </message>
    <message>
        <source>there is no kernel &apos;%1&apos;; the kernels are %2</source>
        <translation>没有内核 &apos;%1&apos;；现有内核为 %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean any of %2</source>
        <translation>&apos;%1&apos; 可能指以下任一个：%2</translation>
    </message>
    <message>
        <source>%1: is %2, which has no events</source>
        <translation>%1：是%2，不含事件</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>is a pointer of Git LFS, and not the model; fetch that with `git lfs pull`</source>
        <translation>是 Git LFS 指针而不是模型；请用 `git lfs pull` 获取</translation>
    </message>
    <message>
        <source>the lifetimes of a table or of a saved plan are settled, so nothing more can be kept</source>
        <translation>表或已保存规划中的生命周期已确定，无法再保留更多内容</translation>
    </message>
    <message>
        <source>Heddle opens HIP and CUDA source, binaries with AMD code, experiment files, Loom&apos;s compile reports, counters as CSV from rocprofv3 or Nsight Compute, ONNX models, tables of lifetimes, graphs of oa and rlx, GPU traces, event logs, sparse matrices, and its own saved results</source>
        <translation>Heddle 可打开 HIP 和 CUDA 源码、含 AMD 代码的二进制文件、实验文件、Loom 编译报告、rocprofv3 或 Nsight Compute 的计数器 CSV、ONNX 模型、生命周期表、oa 和 rlx 的图、GPU 跟踪、事件日志、稀疏矩阵以及自己保存的结果</translation>
    </message>
    <message>
        <source>%1: is a packed job; run it with `heddle-runner %2 -o RESULT.json`, and open the result</source>
        <translation>%1：是打包的作业；请用 `heddle-runner %2 -o RESULT.json` 运行，再打开结果</translation>
    </message>
    <message>
        <source>%1: is %2, not text; %3</source>
        <translation>%1：是%2，不是文本；%3</translation>
    </message>
    <message>
        <source>an ELF binary</source>
        <translation>ELF 二进制文件</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>unknown schema: kind %1; %2</source>
        <translation>未知的模式：kind %1；%2</translation>
    </message>
    <message>
        <source>is JSON, but of no kind that Heddle knows; %1</source>
        <translation>是 JSON，但不属于 Heddle 已知的类型；%1</translation>
    </message>
    <message>
        <source>%1: is empty</source>
        <translation>%1：为空</translation>
    </message>
    <message>
        <source>%1: is of no kind that Heddle knows; %2</source>
        <translation>%1：不属于 Heddle 已知的类型；%2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MiB for source</source>
        <translation>%1：超过源码 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>a saved report</source>
        <translation>已保存的报告</translation>
    </message>
    <message>
        <source>a saved comparison</source>
        <translation>已保存的比较</translation>
    </message>
    <message>
        <source>a run result</source>
        <translation>运行结果</translation>
    </message>
    <message>
        <source>a file of measured counters</source>
        <translation>实测计数器文件</translation>
    </message>
    <message>
        <source>a binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>a saved table of targets</source>
        <translation>已保存的目标表</translation>
    </message>
    <message>
        <source>saved advice</source>
        <translation>已保存的建议</translation>
    </message>
    <message>
        <source>a saved sweep</source>
        <translation>已保存的扫描</translation>
    </message>
    <message>
        <source>a graph to plan</source>
        <translation>待规划的图</translation>
    </message>
    <message>
        <source>a saved plan</source>
        <translation>已保存的规划</translation>
    </message>
    <message>
        <source>a saved comparison of plans</source>
        <translation>已保存的规划比较</translation>
    </message>
    <message>
        <source>a trace or a log</source>
        <translation>跟踪或日志</translation>
    </message>
    <message>
        <source>saved partial orders</source>
        <translation>已保存的偏序</translation>
    </message>
    <message>
        <source>a saved comparison of traces</source>
        <translation>已保存的跟踪比较</translation>
    </message>
    <message>
        <source>a sparse matrix</source>
        <translation>稀疏矩阵</translation>
    </message>
    <message>
        <source>a saved analysis</source>
        <translation>已保存的分析</translation>
    </message>
    <message>
        <source>a workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 is not on this machine</source>
        <translation>%1 不在本机上</translation>
    </message>
    <message>
        <source>the trace %1 has more than the %2 events that the kernel takes</source>
        <translation>跟踪 %1 的事件数超过内核可处理的 %2 个</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 events</source>
        <translation>事件数超过 %1 的上限</translation>
    </message>
    <message>
        <source>no annotation starts with &apos;%1&apos;; %2</source>
        <translation>没有以 &apos;%1&apos; 开头的标注；%2</translation>
    </message>
    <message>
        <source>the file has none</source>
        <translation>文件中没有标注</translation>
    </message>
    <message>
        <source>some are </source>
        <translation>例如 </translation>
    </message>
    <message>
        <source>, outside them</source>
        <translation>，标注之外</translation>
    </message>
    <message>
        <source>must be an array as long as those beside it</source>
        <translation>必须是与相邻数组等长的数组</translation>
    </message>
    <message>
        <source>has no possible value at %1</source>
        <translation>含有不可能的值，位置 %1</translation>
    </message>
    <message>
        <source>has more events than there are, or one that ends before it starts</source>
        <translation>事件数多于实际，或有事件在开始之前结束</translation>
    </message>
    <message>
        <source>do not hold all the events</source>
        <translation>未包含全部事件</translation>
    </message>
    <message>
        <source>%1 has no trace &apos;%2&apos;; the first is &apos;%3&apos;</source>
        <translation>%1 中没有跟踪 &apos;%2&apos;；第一个是 &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ends before it starts</source>
        <translation>&apos;%1&apos; 在开始之前结束</translation>
    </message>
    <message>
        <source>%1 activities start and never complete. They are kept, with no length.</source>
        <translation>%1 个活动已开始但从未完成。它们被保留，时长为零。</translation>
    </message>
    <message>
        <source>%1 rows have the transition &apos;%2&apos;, which is no start or completion, and are left out.</source>
        <translation>%1 行的状态转换为 &apos;%2&apos;，既非开始也非完成，已略去。</translation>
    </message>
    <message>
        <source>%1 cases have no event, and are left out.</source>
        <translation>%1 个案例没有事件，已略去。</translation>
    </message>
    <message>
        <source>%1 has ts &apos;%2&apos; and dur &apos;%3&apos;, which are no times in microseconds</source>
        <translation>%1 的 ts 为 &apos;%2&apos;、dur 为 &apos;%3&apos;，不是以微秒计的时间</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>事件 %1：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time or date%2</source>
        <translation>&apos;%1&apos; 不是时间或日期%2</translation>
    </message>
    <message>
        <source> in the order of day and month that the others have</source>
        <translation>（按其他行的日月顺序）</translation>
    </message>
    <message>
        <source>Times that are numbers are taken as %1; --time-unit says otherwise.</source>
        <translation>数值形式的时间按 %1 处理；可用 --time-unit 更改。</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s days</source>
        <translation>电子表格的天数</translation>
    </message>
    <message>
        <source>the date &apos;%1&apos; could be day-first or month-first, and no other row tells; say which with --dates</source>
        <translation>日期 &apos;%1&apos; 可能是日在前或月在前，其他行也无法判断；请用 --dates 指定</translation>
    </message>
    <message>
        <source>it has no start or no end</source>
        <translation>缺少开始或结束时间</translation>
    </message>
    <message>
        <source>it is no event of an agent; if it is a row of totals, delete it</source>
        <translation>这不是某个 agent 的事件；如果是合计行，请删除</translation>
    </message>
    <message>
        <source>it has no time%1</source>
        <translation>缺少时间%1</translation>
    </message>
    <message>
        <source> for its end</source>
        <translation>（结束时间）</translation>
    </message>
    <message>
        <source>it has no case</source>
        <translation>缺少案例</translation>
    </message>
    <message>
        <source>No column names a case, so all rows are one trace; --column case=TITLE names one.</source>
        <translation>没有表示案例的列，因此所有行属于同一个跟踪；可用 --column case=TITLE 指定。</translation>
    </message>
    <message>
        <source>The file is cut short. These are the whole events before the cut.</source>
        <translation>文件被截断。以下是截断处之前的完整事件。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB for a table</source>
        <translation>超过表格 %1 GiB 的上限</translation>
    </message>
    <message>
        <source>is a binary file, and no trace or log that Heddle knows</source>
        <translation>是二进制文件，不是 Heddle 已知的跟踪或日志</translation>
    </message>
    <message>
        <source>it has no kernel, copy or fill of a GPU%1</source>
        <translation>其中没有 GPU 的内核、复制或填充%1</translation>
    </message>
    <message>
        <source>; it may have been recorded for the host alone, or be no trace</source>
        <translation>；可能只记录了主机，或者它不是跟踪</translation>
    </message>
    <message>
        <source> before it is cut short</source>
        <translation>（在截断处之前）</translation>
    </message>
    <message>
        <source>it is no Chrome trace, rocprofv3 result or XES, and no table with columns for an activity and a time; name those with --column</source>
        <translation>它不是 Chrome 跟踪、rocprofv3 结果或 XES，也不是含活动列和时间列的表；请用 --column 指定这些列</translation>
    </message>
    <message>
        <source>it has no events</source>
        <translation>其中没有事件</translation>
    </message>
    <message>
        <source>the launch of %1 was not timed</source>
        <translation>%1 的启动未计时</translation>
    </message>
    <message>
        <source>the run has no launch</source>
        <translation>该运行没有启动</translation>
    </message>
    <message>
        <source>Each launch was timed alone. Their medians are laid end to end, so the gaps between them are not known.</source>
        <translation>每次启动单独计时。各中位数首尾相接，因此其间的间隙未知。</translation>
    </message>
    <message>
        <source>These are the times of the CPU executor, laid end to end. They say nothing about a GPU.</source>
        <translation>这些是 CPU 执行器的时间，首尾相接排列，不代表 GPU 的情况。</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>在开始之前结束</translation>
    </message>
    <message>
        <source>%1, near record %2: %3</source>
        <translation>%1，记录 %2 附近：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no date as XES has them, such as 2024-01-31T09:00:00+01:00</source>
        <translation>&apos;%1&apos; 不是 XES 格式的日期（例如 2024-01-31T09:00:00+01:00）</translation>
    </message>
    <message>
        <source>line %1: not valid XML: %2</source>
        <translation>第 %1 行：不是有效的 XML：%2</translation>
    </message>
    <message>
        <source>a table has only lifetimes</source>
        <translation>表中只有生命周期</translation>
    </message>
    <message>
        <source>a size is unknown</source>
        <translation>有大小未知</translation>
    </message>
    <message>
        <source>rlx does not record what it fused</source>
        <translation>rlx 不记录融合了什么</translation>
    </message>
    <message>
        <source>the file does not mark backward operations</source>
        <translation>文件未标记反向运算</translation>
    </message>
    <message>
        <source>dispatches have no operators or tensors</source>
        <translation>调度没有算子或张量</translation>
    </message>
    <message>
        <source>only ONNX graphs are fused</source>
        <translation>只有 ONNX 图会被融合</translation>
    </message>
    <message>
        <source>it needs a graph of dispatches</source>
        <translation>需要调度图</translation>
    </message>
    <message>
        <source>nothing has run</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>%1: %2, %3 bytes</source>
        <translation>%1：%2，%3 字节</translation>
    </message>
    <message>
        <source>%1 waits for %2: %3 of %4%5</source>
        <translation>%1 等待 %2：%3，对象 %4%5</translation>
    </message>
    <message>
        <source>, added by sharing bytes with </source>
        <translation>，起因是共享字节，对方为 </translation>
    </message>
    <message>
        <source>%1: %2 refused, %3</source>
        <translation>%1：%2 被拒绝，%3</translation>
    </message>
    <message>
        <source>nothing was fused, and nothing has run</source>
        <translation>没有融合，也尚未运行</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>there is no counter &apos;%1&apos;; --diagnostics lists them</source>
        <translation>没有计数器 &apos;%1&apos;；可用 --diagnostics 列出</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复给出</translation>
    </message>
    <message>
        <source>refers to nothing</source>
        <translation>引用的对象不存在</translation>
    </message>
    <message>
        <source>is not read, write or read_write</source>
        <translation>不是 read、write 或 read_write</translation>
    </message>
    <message>
        <source>The file&apos;s resources may share storage already, and it does not say which are observed. What is read after its last write is taken to be scratch.</source>
        <translation>文件中的资源可能已共享存储，且未说明哪些会被外部观察。最后一次写入之后又被读取的内容视为临时数据。</translation>
    </message>
    <message>
        <source>oa&apos;s own plan has %1 barriers and %2 bytes of buffers.</source>
        <translation>oa 自己的规划有 %1 个屏障和 %2 字节缓冲区。</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>节点 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the type %1 of node &apos;%2&apos; is unknown</source>
        <translation>类型 %1（节点 &apos;%2&apos;）未知</translation>
    </message>
    <message>
        <source>rlx has fused this graph already, and does not record what it missed.</source>
        <translation>rlx 已融合此图，且不记录错失的融合。</translation>
    </message>
    <message>
        <source>rlx&apos;s own arena has %1 bytes. It holds the weights too, and counts what is unbound as 0.</source>
        <translation>rlx 自己的内存池为 %1 字节。其中包含权重，且把未绑定的大小计为 0。</translation>
    </message>
    <message>
        <source>its schema is %1; of oa&apos;s files Heddle reads %2, which lists every access</source>
        <translation>其模式为 %1；在 oa 的文件中，Heddle 读取列出每次访问的 %2</translation>
    </message>
    <message>
        <source>What is added to %1 has rank %2, and an epilogue adds only a vector. If it is a residual, use a kernel that accumulates into it.</source>
        <translation>加到 %1 上的张量秩为 %2，而尾处理只能加向量。如果它是残差，请使用直接累加到其中的内核。</translation>
    </message>
    <message>
        <source>%1 is also %2, so it has to be stored. Let that use take the result of the %3 instead, or write both from one kernel.</source>
        <translation>%1 还%2，因此必须存储。请让该处改用 %3 的结果，或在一个内核中同时写出两者。</translation>
    </message>
    <message>
        <source>an output or is sliced</source>
        <translation>是输出或被切片</translation>
    </message>
    <message>
        <source>read elsewhere</source>
        <translation>在别处被读取</translation>
    </message>
    <message>
        <source>Libraries have no epilogue for %1. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.</source>
        <translation>各库没有针对 %1 的尾处理。Relu、Gelu、Silu、Sigmoid、Tanh 和 Clip 可以融合。</translation>
    </message>
    <message>
        <source>The gate and the up projection read different tensors. Give both the same one.</source>
        <translation>门控和上投影读取不同的张量。请让两者使用同一个。</translation>
    </message>
    <message>
        <source>The gate or the up projection is also used elsewhere, so it has to be stored.</source>
        <translation>门控或上投影还在别处使用，因此必须存储。</translation>
    </message>
    <message>
        <source>Both read %1, but one&apos;s other operand is computed, so the two cannot be packed into one matrix beforehand.</source>
        <translation>两者都读取 %1，但其中一个的另一操作数是计算得到的，因此无法预先合成一个矩阵。</translation>
    </message>
    <message>
        <source>Several elementwise regions read %1. Each could compute it again.</source>
        <translation>多个逐元素区域读取 %1。各区域可以自行重新计算。</translation>
    </message>
    <message>
        <source>A region holds at most %1 operations and %2 inputs. A kernel of your own could hold more.</source>
        <translation>一个区域最多容纳 %1 个运算和 %2 个输入。自己编写的内核可以容纳更多。</translation>
    </message>
    <message>
        <source>This is Heddle&apos;s plan, not what any runtime will do.</source>
        <translation>这是 Heddle 的规划，不代表任何运行时的实际行为。</translation>
    </message>
    <message>
        <source>the graph has a cycle: %1 reads from %2%3</source>
        <translation>图中有环：%1 读取 %2%3</translation>
    </message>
    <message>
        <source> reads from </source>
        <translation> 读取 </translation>
    </message>
    <message>
        <source>others, and they from </source>
        <translation>其他节点，而它们读取 </translation>
    </message>
    <message>
        <source>there is no tensor or buffer &apos;%1&apos; to keep</source>
        <translation>没有可保留的张量或缓冲区 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>must be a whole number within 2^62</source>
        <translation>必须是 2^62 以内的整数</translation>
    </message>
    <message>
        <source>has no possible lifetime, alignment or offset</source>
        <translation>生命周期、对齐或偏移不合法</translation>
    </message>
    <message>
        <source>has a view or a missed fusion with no output</source>
        <translation>含有没有输出的视图或错失的融合</translation>
    </message>
    <message>
        <source>The fused steps would run out of order, which is a fault in Heddle, so nothing is fused.</source>
        <translation>融合后的步骤顺序会出错，这是 Heddle 的缺陷，因此未做融合。</translation>
    </message>
    <message>
        <source>the largest %1 cannot be found. %2</source>
        <translation>无法求出最大的 %1。%2</translation>
    </message>
    <message>
        <source>kernels may need their buffers aligned to %1 bytes, and the plan has %2</source>
        <translation>内核可能要求缓冲区按 %1 字节对齐，而规划中为 %2</translation>
    </message>
    <message>
        <source>the chain&apos;s buffers are no longer those of the plan</source>
        <translation>该链的缓冲区已与规划不一致</translation>
    </message>
    <message>
        <source>the chain does not run to its end%1</source>
        <translation>该链无法运行到结束%1</translation>
    </message>
    <message>
        <source>its %1 is &apos;%2&apos;, which is no whole number</source>
        <translation>其 %1 为 &apos;%2&apos;，不是整数</translation>
    </message>
    <message>
        <source>its %1 is negative: %2</source>
        <translation>其 %1 为负：%2</translation>
    </message>
    <message>
        <source>its %1 overflows: %2</source>
        <translation>其 %1 溢出：%2</translation>
    </message>
    <message>
        <source>its lifetime is empty or runs backwards</source>
        <translation>其生命周期为空或首尾颠倒</translation>
    </message>
    <message>
        <source>its alignment must be from 1 to 2^30</source>
        <translation>其对齐必须在 1 到 2^30 之间</translation>
    </message>
    <message>
        <source>the rows &apos;%1&apos; and &apos;%2&apos; are fixed at offsets that overlap while both are live</source>
        <translation>行 &apos;%1&apos; 和 &apos;%2&apos; 的固定偏移在两者同时存活时重叠</translation>
    </message>
    <message>
        <source>Line %1 adds up the rows above it, and is no buffer.</source>
        <translation>第 %1 行是上方各行的合计，不是缓冲区。</translation>
    </message>
    <message>
        <source>line %1, row &apos;%2&apos;</source>
        <translation>第 %1 行，条目 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the sizes up to here overflow: they add up to more than 2^62 bytes</source>
        <translation>到此为止的大小溢出：总和超过 2^62 字节</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 rows</source>
        <translation>表的行数超过 %1 的上限</translation>
    </message>
    <message>
        <source>the table has a header and no rows</source>
        <translation>表只有表头，没有数据行</translation>
    </message>
    <message>
        <source>Gaps are not used: a buffer keeps its bytes throughout its lifetime.</source>
        <translation>不利用间隙：缓冲区在整个生命周期内都占用其字节。</translation>
    </message>
    <message>
        <source>it is no symbol</source>
        <translation>它不是符号</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 axes</source>
        <translation>轴数超过 %1 的上限</translation>
    </message>
    <message>
        <source>its starts, ends, axes and steps differ in number</source>
        <translation>其 starts、ends、axes 和 steps 的数量不一致</translation>
    </message>
    <message>
        <source>it has %1 sizes for %2 outputs</source>
        <translation>有 %1 个大小，却有 %2 个输出</translation>
    </message>
    <message>
        <source>it lacks input %1</source>
        <translation>缺少输入 %1</translation>
    </message>
    <message>
        <source>input %1 has the shape %2, and needs at least %3 axes</source>
        <translation>输入 %1 的形状为 %2，至少需要 %3 个轴</translation>
    </message>
    <message>
        <source>input %1 must be one number</source>
        <translation>输入 %1 必须是单个数</translation>
    </message>
    <message>
        <source>%1 has %2 values, and needs %3</source>
        <translation>%1 有 %2 个值，而需要 %3</translation>
    </message>
    <message>
        <source>it names the axis %1 twice</source>
        <translation>轴 %1 出现了两次</translation>
    </message>
    <message>
        <source>its result has more than the limit of %1 axes</source>
        <translation>结果的轴数超过 %1 的上限</translation>
    </message>
    <message>
        <source>its result would have a negative size: %1</source>
        <translation>结果的大小将为负：%1</translation>
    </message>
    <message>
        <source>the extents %1 and %2 of its inputs do not match</source>
        <translation>输入的长度 %1 和 %2 不匹配</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 do not broadcast</source>
        <translation>形状 %1 和 %2 无法广播</translation>
    </message>
    <message>
        <source>there is no axis %1 among %2</source>
        <translation>没有轴 %1，轴数为 %2</translation>
    </message>
    <message>
        <source>the index %1 lies outside an extent of %2</source>
        <translation>下标 %1 超出长度 %2</translation>
    </message>
    <message>
        <source>its kernel has %1 axes, and its input %2 beside batch and channels</source>
        <translation>其卷积核有 %1 个轴，而输入除批次和通道外有 %2 个</translation>
    </message>
    <message>
        <source>it scales by %1</source>
        <translation>缩放倍数为 %1</translation>
    </message>
    <message>
        <source>%1 cannot be reshaped to %2</source>
        <translation>%1 无法变形为 %2</translation>
    </message>
    <message>
        <source>perm names the axis %1 twice</source>
        <translation>perm 中轴 %1 出现了两次</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 have different ranks</source>
        <translation>形状 %1 和 %2 的秩不同</translation>
    </message>
    <message>
        <source>it has %1 pads for %2 axes</source>
        <translation>有 %1 个 pads，却有 %2 个轴</translation>
    </message>
    <message>
        <source>it has %1 repeats for %2 axes</source>
        <translation>有 %1 个 repeats，却有 %2 个轴</translation>
    </message>
    <message>
        <source>its subgraphs nest deeper than the limit of %1</source>
        <translation>子图嵌套超过上限 %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 nodes or tensors</source>
        <translation>节点或张量数超过 %1 的上限</translation>
    </message>
    <message>
        <source>before its first node</source>
        <translation>在第一个节点之前</translation>
    </message>
    <message>
        <source>after node %1, &apos;%2&apos; (%3)%4</source>
        <translation>在节点 %1 &apos;%2&apos;（%3）之后%4</translation>
    </message>
    <message>
        <source>, and the weight &apos;%1&apos;</source>
        <translation>，以及权重 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the model is truncated or damaged %1</source>
        <translation>模型被截断或已损坏，%1</translation>
    </message>
    <message>
        <source>the model has no %1, so it may be truncated %2</source>
        <translation>模型缺少 %1，可能被截断，%2</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; writes &apos;%2&apos;, and so does node &apos;%3&apos;</source>
        <translation>节点 &apos;%1&apos; 写入 &apos;%2&apos;，节点 &apos;%3&apos; 也写入它</translation>
    </message>
    <message>
        <source>it reads &apos;%1&apos;, which nothing gives</source>
        <translation>它读取 &apos;%1&apos;，但没有任何节点提供</translation>
    </message>
    <message>
        <source>input &apos;%1&apos;</source>
        <translation>输入 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the input &apos;%1&apos; has no shape, or no type of a fixed size</source>
        <translation>输入 &apos;%1&apos; 没有形状，或没有固定大小的类型</translation>
    </message>
    <message>
        <source>the graph&apos;s list of outputs</source>
        <translation>图的输出列表</translation>
    </message>
    <message>
        <source>Its opset is %1. Shapes follow the rules of opsets %2 to %3.</source>
        <translation>其 opset 为 %1。形状按 opset %2 至 %3 的规则推断。</translation>
    </message>
    <message>
        <source>Heddle does not know these operators: %1.</source>
        <translation>Heddle 不认识这些算子：%1。</translation>
    </message>
    <message>
        <source>The shapes of %1 tensors could not be inferred, and are as value_info declares them.</source>
        <translation>%1 个张量的形状无法推断，采用 value_info 中的声明。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a negative size: %2</source>
        <translation>&apos;%1&apos; 的大小为负：%2</translation>
    </message>
    <message>
        <source>weight &apos;%1&apos;</source>
        <translation>权重 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a weight has a type of no fixed size</source>
        <translation>有权重的类型没有固定大小</translation>
    </message>
    <message>
        <source>functions and branches nest deeper than the limit of %1</source>
        <translation>函数和分支的嵌套超过上限 %1</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; (%2): %3</source>
        <translation>节点 &apos;%1&apos;（%2）：%3</translation>
    </message>
    <message>
        <source>the graph has more than the limit of %1 nodes</source>
        <translation>图的节点数超过 %1 的上限</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>the operator %1 of node &apos;%2&apos; is unknown</source>
        <translation>算子 %1（节点 &apos;%2&apos;）未知</translation>
    </message>
    <message>
        <source>a size is too complex to follow</source>
        <translation>某个大小过于复杂，无法推导</translation>
    </message>
    <message>
        <source>the result of node &apos;%1&apos; (%2) depends on values that are known only at run time</source>
        <translation>节点 &apos;%1&apos;（%2）的结果取决于运行时才知道的值</translation>
    </message>
    <message>
        <source>it has not one size for each axis</source>
        <translation>并非每个轴都有一个大小</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; (%2), output &apos;%3&apos;</source>
        <translation>节点 &apos;%1&apos;（%2），输出 &apos;%3&apos;</translation>
    </message>
    <message>
        <source>there is no symbol &apos;%1&apos;; %2</source>
        <translation>没有符号 &apos;%1&apos;；%2</translation>
    </message>
    <message>
        <source>every size is fixed</source>
        <translation>所有大小都是固定的</translation>
    </message>
    <message>
        <source>the symbols are </source>
        <translation>现有符号为 </translation>
    </message>
    <message>
        <source>the symbol %1 cannot be negative, and is given %2</source>
        <translation>符号 %1 不能为负，而给出的是 %2</translation>
    </message>
    <message>
        <source>its extent %1 is negative: %2</source>
        <translation>其长度 %1 为负：%2</translation>
    </message>
    <message>
        <source>its size is negative: %1 bytes</source>
        <translation>其大小为负：%1 字节</translation>
    </message>
    <message>
        <source>The arena is unknown until these symbols are bound: %1.</source>
        <translation>绑定以下符号之前，内存池大小未知：%1。</translation>
    </message>
    <message>
        <source>Sizes are unknown, and so is the arena, because %1.</source>
        <translation>有大小未知，内存池大小也因此未知，原因是%1。</translation>
    </message>
    <message>
        <source>The model cannot run at these sizes: node &apos;%1&apos; (%2) needs %3 to match %4, and they are %5 and %6.</source>
        <translation>模型无法在这些大小下运行：节点 &apos;%1&apos;（%2）要求 %3 与 %4 匹配，而它们分别是 %5 和 %6。</translation>
    </message>
    <message>
        <source>the offset of &apos;%1&apos; is no multiple of the alignment %2</source>
        <translation>&apos;%1&apos; 的偏移不是对齐值的整数倍，对齐值为 %2</translation>
    </message>
    <message>
        <source>the alignment must be a power of two up to 2^32, and is %1</source>
        <translation>对齐必须是不超过 2^32 的 2 的幂，而实际为 %1</translation>
    </message>
    <message>
        <source>the plan fails its check</source>
        <translation>规划未通过检查</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no place</source>
        <translation>&apos;%1&apos; 没有位置</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is overwritten or not yet written at %2</source>
        <translation>&apos;%1&apos; 已被覆盖或尚未写入，位置为 %2</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not the size of its tensor, or no offset</source>
        <translation>&apos;%1&apos; 的大小与其张量不符，或没有偏移</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the arena</source>
        <translation>&apos;%1&apos; 位于内存池之外</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not aligned, or not where it is fixed</source>
        <translation>&apos;%1&apos; 未对齐，或不在固定位置</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; share bytes while both are live</source>
        <translation>&apos;%1&apos; 和 &apos;%2&apos; 在同时存活时共享字节</translation>
    </message>
    <message>
        <source>the arena is larger than the capacity</source>
        <translation>内存池超过容量</translation>
    </message>
    <message>
        <source>are not those of the graph</source>
        <translation>与图中的不一致</translation>
    </message>
    <message>
        <source>a size overflows 64 bits</source>
        <translation>大小超出 64 位</translation>
    </message>
    <message>
        <source>a size is divided by zero</source>
        <translation>大小被零除</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size that Heddle can read</source>
        <translation>&apos;%1&apos; 不是 Heddle 能读取的大小</translation>
    </message>
    <message>
        <source>no floating output depends on a weight or a floating input, so there is nothing to train</source>
        <translation>没有浮点输出依赖于权重或浮点输入，因此无可训练</translation>
    </message>
    <message>
        <source>training needs an ONNX model, whose operators say what their backward pass reads</source>
        <translation>训练需要 ONNX 模型，其算子能说明反向传播读取什么</translation>
    </message>
    <message>
        <source>The backward pass is Heddle&apos;s model of one. It has no optimiser state and no masks of dropout.</source>
        <translation>反向传播是 Heddle 的建模结果，不含优化器状态和 dropout 掩码。</translation>
    </message>
    <message>
        <source>%1 is an output or is read elsewhere, and fused attention never stores its scores. Export the model without attention weights.</source>
        <translation>%1 是输出或在别处被读取，而融合注意力从不存储分数。请在导出模型时去掉注意力权重。</translation>
    </message>
    <message>
        <source>%1 reads the sum before it is normalised. Move it after the normalisation.</source>
        <translation>%1 在归一化之前读取了和。请把它移到归一化之后。</translation>
    </message>
    <message>
        <source>crashed (%1)</source>
        <translation>崩溃（%1）</translation>
    </message>
    <message>
        <source>did not finish in time and was stopped</source>
        <translation>未按时完成，已被停止</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>结束，状态为 %1</translation>
    </message>
    <message>
        <source>%1: no such program</source>
        <translation>%1：没有该程序</translation>
    </message>
    <message>
        <source>%1: cannot start: %2</source>
        <translation>%1：无法启动：%2</translation>
    </message>
    <message>
        <source>must have an offset and a group for each lane, and at most 64 lanes and banks</source>
        <translation>每个通道都必须有偏移和分组，且通道和 bank 最多 64 个</translation>
    </message>
    <message>
        <source>has a lane or a group above 63</source>
        <translation>有大于 63 的通道或分组</translation>
    </message>
    <message>
        <source>has fewer passes than its ideal</source>
        <translation>轮次少于理想值</translation>
    </message>
    <message>
        <source>must be from 1 to 256</source>
        <translation>必须在 1 到 256 之间</translation>
    </message>
    <message>
        <source>must be from the array&apos;s ideal to below its own</source>
        <translation>必须不小于数组的理想值且小于其当前值</translation>
    </message>
    <message>
        <source>git is not installed</source>
        <translation>未安装 git</translation>
    </message>
    <message>
        <source>the repository does not hold the contents of %1</source>
        <translation>仓库中没有此文件的内容：%1</translation>
    </message>
    <message>
        <source>it includes more than %1 of the repository&apos;s files</source>
        <translation>它包含的仓库文件超过 %1 个</translation>
    </message>
    <message>
        <source>its repository has no revision &apos;%1&apos;</source>
        <translation>其仓库没有修订版本 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one revision</source>
        <translation>&apos;%1&apos; 不是单个修订版本</translation>
    </message>
    <message>
        <source>there was no such file in the revision %1</source>
        <translation>该文件不存在于修订版本 %1</translation>
    </message>
    <message>
        <source>it was not source in the revision %1</source>
        <translation>它不是源码，修订版本为 %1</translation>
    </message>
    <message>
        <source>compiler (both are by %1)</source>
        <translation>编译器（均为 %1）</translation>
    </message>
    <message>
        <source>compiler (%1 against %2)</source>
        <translation>编译器（%1 对 %2）</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1：%2 对 %3</translation>
    </message>
    <message>
        <source>processor mode</source>
        <translation>处理器模式</translation>
    </message>
    <message>
        <source>report mode</source>
        <translation>报告模式</translation>
    </message>
    <message>
        <source>wave size</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>the %1 report has an entry with no function name, so it cannot be compared</source>
        <translation>%1报告中有条目缺少函数名，因此无法比较</translation>
    </message>
    <message>
        <source>the %1 report lists the function &apos;%2&apos; twice, so it cannot be compared</source>
        <translation>%1报告两次列出函数 &apos;%2&apos;，因此无法比较</translation>
    </message>
    <message>
        <source>in the first report</source>
        <translation>在第一份报告中</translation>
    </message>
    <message>
        <source>in the second report</source>
        <translation>在第二份报告中</translation>
    </message>
    <message>
        <source>the %1 report has a wait row that lacks its function, counter or reason, so it cannot be compared</source>
        <translation>%1报告中有等待行缺少函数、计数器或原因，因此无法比较</translation>
    </message>
    <message>
        <source>the %1 report lists the waits of %2 on %3 for %4 twice, so it cannot be compared</source>
        <translation>%1报告两次列出 %2 在 %3 上因 %4 的等待，因此无法比较</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of kernels; write BEFORE=AFTER</source>
        <translation>&apos;%1&apos; 不是一对内核；请写成 BEFORE=AFTER</translation>
    </message>
    <message>
        <source>the reports are not comparable: they differ in </source>
        <translation>报告不可比较，不同之处：</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device profile, such as gfx1151</source>
        <translation>&apos;%1&apos; 不是设备配置（例如 gfx1151）</translation>
    </message>
    <message>
        <source>must be default, compute_unit or workgroup_processor</source>
        <translation>必须是 default、compute_unit 或 workgroup_processor</translation>
    </message>
    <message>
        <source>unknown schema: kind %1 with schema_version %2; Heddle reads %3 with schema_version 0</source>
        <translation>未知的模式：kind %1，schema_version %2；Heddle 读取 schema_version 为 0 的 %3</translation>
    </message>
    <message>
        <source>was not collected, so the report has no kernels to show</source>
        <translation>未收集，因此报告中没有可显示的内核</translation>
    </message>
    <message>
        <source>is %1, but the table has %2 rows</source>
        <translation>为 %1，但表有 %2 行</translation>
    </message>
    <message>
        <source>%1 (code %2)</source>
        <translation>%1（代码 %2）</translation>
    </message>
    <message>
        <source>accumulator registers</source>
        <translation>累加寄存器</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS 字节数</translation>
    </message>
    <message>
        <source>vector spills</source>
        <translation>向量溢出</translation>
    </message>
    <message>
        <source>scalar spills</source>
        <translation>标量溢出</translation>
    </message>
    <message>
        <source>occupancy %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>code bytes</source>
        <translation>代码字节数</translation>
    </message>
    <message>
        <source>LDS instructions modelled</source>
        <translation>已建模的 LDS 指令</translation>
    </message>
    <message>
        <source>LDS instructions not modelled</source>
        <translation>未建模的 LDS 指令</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>有冲突的 LDS 指令</translation>
    </message>
    <message>
        <source>extra LDS rounds</source>
        <translation>额外的 LDS 轮数</translation>
    </message>
    <message>
        <source>ptxas did not say how many registers %1 uses</source>
        <translation>ptxas 未给出 %1 使用的寄存器数</translation>
    </message>
    <message>
        <source>ptxas made no code for %1</source>
        <translation>ptxas 没有生成此内核的代码：%1</translation>
    </message>
    <message>
        <source>This is its code for %1. It has %2.</source>
        <translation>这是针对 %1 的代码。现有 %2。</translation>
    </message>
    <message>
        <source>It has no kernel for this target, or none that was asked for.</source>
        <translation>没有针对此目标的内核，或没有所要求的内核。</translation>
    </message>
    <message>
        <source>%1 is not in Heddle&apos;s table of targets, so the occupancy is unknown%2.</source>
        <translation>%1 不在 Heddle 的目标表中，因此占用率未知%2。</translation>
    </message>
    <message>
        <source>, and so are the wait reasons</source>
        <translation>，等待原因也未知</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds. Until that is given, it is unknown, and the occupancy is an upper bound.</source>
        <translation>二进制文件不记录启动时添加的 LDS。在给出之前它是未知的，占用率只是上限。</translation>
    </message>
    <message>
        <source>The machine code and waits of %1 of its %2 kernels have been analysed.</source>
        <translation>已分析 %2 个内核中 %1 个的机器码和等待。</translation>
    </message>
    <message>
        <source>Assumed %1 threads a block, the most that the kernel allows.</source>
        <translation>假定每块 %1 个线程，即内核允许的最大值。</translation>
    </message>
    <message>
        <source>Assumed no dynamic LDS; the kernel uses some, and only a launch says how much. The occupancy is at most this.</source>
        <translation>假定没有动态 LDS；内核实际会使用，但用量只有启动时才知道。占用率至多为此值。</translation>
    </message>
    <message>
        <source>The launch would fail: not even one block fits.</source>
        <translation>启动会失败：连一个线程块都放不下。</translation>
    </message>
    <message>
        <source>The launch would fail: it has %1 threads a block, and the kernel allows %2.</source>
        <translation>启动会失败：每块有 %1 个线程，而内核只允许 %2 个。</translation>
    </message>
    <message>
        <source>The compilation failed with %1, so a 0 in this report proves nothing.</source>
        <translation>编译因 %1 失败，因此报告中的 0 说明不了什么。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles on the CPU executor need none.</source>
        <translation>未找到 CUDA 工具包（请设置 CUDA_PATH），因此这些数值未知。在 CPU 执行器上运行和剖析内存则不需要它。</translation>
    </message>
    <message>
        <source>The figures are of ptxas&apos;s machine code, and the listing is the PTX that clang gave it. nvcc&apos;s would differ somewhat.</source>
        <translation>数值来自 ptxas 的机器码，清单是 clang 交给它的 PTX。nvcc 的结果会略有不同。</translation>
    </message>
    <message>
        <source>The source defines no kernel. A template kernel appears once it is launched, or instantiated by name.</source>
        <translation>源码未定义内核。模板内核在被启动或按名称实例化后才会出现。</translation>
    </message>
    <message>
        <source>%1 has a dynamic stack, so its scratch size is a lower bound.%2</source>
        <translation>%1 使用动态栈，因此其暂存大小只是下限。%2</translation>
    </message>
    <message>
        <source> So have %1 more.</source>
        <translation> 另有 %1 个也是如此。</translation>
    </message>
    <message>
        <source>must be 32 or 64</source>
        <translation>必须是 32 或 64</translation>
    </message>
    <message>
        <source>names an instruction or a block that the function does not have</source>
        <translation>指向函数中不存在的指令或基本块</translation>
    </message>
    <message>
        <source>is past the function&apos;s last instruction</source>
        <translation>超出函数的最后一条指令</translation>
    </message>
    <message>
        <source>names no function of /isa</source>
        <translation>未指向 /isa 中的函数</translation>
    </message>
    <message>
        <source>%1 is not built: %2</source>
        <translation>%1 未构建：%2</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1：无法创建文件夹：%2</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 entries</source>
        <translation>元素数超过 %1 的上限</translation>
    </message>
    <message>
        <source>line %1: it is longer than the limit of 1 MiB</source>
        <translation>第 %1 行：超过 1 MiB 的上限</translation>
    </message>
    <message>
        <source>this is one entry more than the %1 that line %2 promises</source>
        <translation>元素比第 %2 行声明的 %1 个多出一个</translation>
    </message>
    <message>
        <source>the file ends after %1 entries, and line %2 promises %3</source>
        <translation>文件在 %1 个元素之后结束，而第 %2 行声明的是 %3</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;, and must be one of %3</source>
        <translation>文件头的 %1 为 &apos;%2&apos;，必须是以下之一：%3</translation>
    </message>
    <message>
        <source>line 1: there is no header such as &apos;%%MatrixMarket matrix coordinate real general&apos;</source>
        <translation>第 1 行：缺少形如 &apos;%%MatrixMarket matrix coordinate real general&apos; 的文件头</translation>
    </message>
    <message>
        <source>an array cannot be a pattern</source>
        <translation>array 格式不能是 pattern</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is no whole number of 0 or more</source>
        <translation>%1 &apos;%2&apos; 不是非负整数</translation>
    </message>
    <message>
        <source>the file ends before the line with its size</source>
        <translation>文件在给出大小的行之前就结束了</translation>
    </message>
    <message>
        <source>the size must be two numbers: rows and columns</source>
        <translation>大小必须是两个数：行数和列数</translation>
    </message>
    <message>
        <source>the size must be three numbers: rows, columns and entries</source>
        <translation>大小必须是三个数：行数、列数和元素数</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>number of columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>%1 × %2 is more than the limit of %3 rows or columns</source>
        <translation>%1 × %2 超过 %3 行或列的上限</translation>
    </message>
    <message>
        <source>a %1 matrix must be square, and this is %2 × %3</source>
        <translation>%1 矩阵必须是方阵，而它是 %2 × %3</translation>
    </message>
    <message>
        <source>number of entries</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>the %1 %2 is out of range: it must be from 1 to %3</source>
        <translation>%1 %2 越界：范围应为 1 到 %3</translation>
    </message>
    <message>
        <source>an entry of this matrix has %1 numbers, and this line has %2%3</source>
        <translation>此矩阵的每个元素有 %1 个数，而这一行有 %2%3</translation>
    </message>
    <message>
        <source> or more</source>
        <translation> 或更多</translation>
    </message>
    <message>
        <source>the value &apos;%1&apos; is no number</source>
        <translation>值 &apos;%1&apos; 不是数</translation>
    </message>
    <message>
        <source>a skew-symmetric matrix has only zeros on its diagonal</source>
        <translation>反对称矩阵的对角线只能是零</translation>
    </message>
    <message>
        <source>its compressed data is cut short</source>
        <translation>压缩数据被截断</translation>
    </message>
    <message>
        <source>it is a damaged or incomplete zip archive</source>
        <translation>是损坏或不完整的 zip 压缩包</translation>
    </message>
    <message>
        <source>it has no array &apos;%1&apos; that can be read; a matrix is written by scipy.sparse.save_npz</source>
        <translation>没有可读取的数组 &apos;%1&apos;；矩阵应由 scipy.sparse.save_npz 写出</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is damaged: %2</source>
        <translation>数组 &apos;%1&apos; 已损坏：%2</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is larger than the limit of %2 GiB</source>
        <translation>数组 &apos;%1&apos; 超过 %2 GiB 的上限</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos;</source>
        <translation>数组 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; must hold integers</source>
        <translation>数组 &apos;%1&apos; 必须是整数</translation>
    </message>
    <message>
        <source>%1[%2] is %3, which is out of range: it must be from %4 to %5</source>
        <translation>%1[%2] 为 %3，越界：范围应为 %4 到 %5</translation>
    </message>
    <message>
        <source>it has %1 dimensions, and a matrix has 2</source>
        <translation>有 %1 个维度，而矩阵是二维的</translation>
    </message>
    <message>
        <source>its format &apos;%1&apos; is none of coo, csr, csc, bsr and dia, or its data has the wrong shape</source>
        <translation>其格式 &apos;%1&apos; 不是 coo、csr、csc、bsr 或 dia，或数据形状不对</translation>
    </message>
    <message>
        <source>its coordinates are not as many as its %1 values</source>
        <translation>坐标数与 %1 个值不一致</translation>
    </message>
    <message>
        <source>coords[:, %1] is out of range</source>
        <translation>coords[:, %1] 越界</translation>
    </message>
    <message>
        <source>it has %1 offsets for %2 diagonals</source>
        <translation>有 %1 个偏移，却有 %2 条对角线</translation>
    </message>
    <message>
        <source>its blocks are %1 × %2</source>
        <translation>其分块为 %1 × %2</translation>
    </message>
    <message>
        <source>its indptr must rise and have %1 elements, and its indices must be as many as its data</source>
        <translation>其 indptr 必须递增且有 %1 个元素，indices 必须与 data 等长</translation>
    </message>
    <message>
        <source>the result is too short</source>
        <translation>结果太短</translation>
    </message>
    <message>
        <source>row %1 of the result is %2, and Eigen&apos;s is %3</source>
        <translation>结果的第 %1 行为 %2，而 Eigen 的是 %3</translation>
    </message>
    <message>
        <source>not built: </source>
        <translation>未构建：</translation>
    </message>
    <message>
        <source>the matrix has no entries</source>
        <translation>矩阵没有元素</translation>
    </message>
    <message>
        <source>its vectors would be more than 10 times as large as its entries</source>
        <translation>其向量会比元素大 10 倍以上</translation>
    </message>
    <message>
        <source>it would be more than 10 times as large as CSR</source>
        <translation>会比 CSR 大 10 倍以上</translation>
    </message>
    <message>
        <source>with its vectors it would take more than a quarter of this machine&apos;s memory</source>
        <translation>连同向量会占用本机四分之一以上的内存</translation>
    </message>
    <message>
        <source>is not a format that this version knows</source>
        <translation>不是此版本已知的格式</translation>
    </message>
    <message>
        <source>must have a count for each cell, and no more cells than the matrix</source>
        <translation>每个单元格都必须有计数，且单元格不能多于矩阵</translation>
    </message>
    <message>
        <source>is not a type that this version knows</source>
        <translation>不是此版本已知的类型</translation>
    </message>
    <message>
        <source>must have the six formats in their order</source>
        <translation>必须按顺序包含六种格式</translation>
    </message>
    <message>
        <source>unknown processor mode &apos;%1&apos;; use default, cu or wgp</source>
        <translation>未知的处理器模式 &apos;%1&apos;；请使用 default、cu 或 wgp</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several targets, which only `heddle report` takes</source>
        <translation>&apos;%1&apos; 指定了多个目标，只有 `heddle report` 支持</translation>
    </message>
    <message>
        <source>unknown target &apos;%1&apos;; Heddle knows %2</source>
        <translation>未知目标 &apos;%1&apos;；Heddle 支持 %2</translation>
    </message>
    <message>
        <source>nothing uses the tuned parameter %1; pass it on, as in defines = [&quot;%2=${%3}&quot;], kernel = &quot;name&lt;${%4}&gt;&quot; or block = [&quot;%5&quot;]</source>
        <translation>调优参数 %1 未被使用；请传递它，例如 defines = [&quot;%2=${%3}&quot;]、kernel = &quot;name&lt;${%4}&gt;&quot; 或 block = [&quot;%5&quot;]</translation>
    </message>
    <message>
        <source>the experiment lists nothing to tune; add a table such as: [tune.values] TILE = [16, 32, 64]</source>
        <translation>实验未列出可调优的内容；请添加表，例如：[tune.values] TILE = [16, 32, 64]</translation>
    </message>
    <message>
        <source>the budget must be from 1 to %1 candidates</source>
        <translation>预算必须是 1 到 %1 个候选</translation>
    </message>
    <message>
        <source>none of the %1 combinations of values meets the constraints</source>
        <translation>%1 种取值组合都不满足约束</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>no combination of values was found that meets the constraints</source>
        <translation>未找到满足约束的取值组合</translation>
    </message>
    <message>
        <source>its experiment</source>
        <translation>其实验</translation>
    </message>
    <message>
        <source>lacks one that is referred to, or has one without a value for each tuned parameter</source>
        <translation>缺少被引用的项，或有项未给出每个调优参数的值</translation>
    </message>
    <message>
        <source>the block has %1 threads, and %2 allows %3</source>
        <translation>线程块有 %1 个线程，而 %2 只允许 %3</translation>
    </message>
    <message>
        <source>%1 bytes of LDS are more than the %2 of a workgroup</source>
        <translation>%1 字节 LDS 超过工作组的 %2 字节</translation>
    </message>
    <message>
        <source>not even one block fits</source>
        <translation>连一个线程块都放不下</translation>
    </message>
    <message>
        <source>the baseline did not run to its end beside it</source>
        <translation>与之对比的基线未运行到结束</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The baseline changes no buffer, so the candidates&apos; agreement with it shows nothing.</source>
        <translation>基线不改变任何缓冲区，因此候选与它一致说明不了什么。</translation>
    </message>
    <message>
        <source>%1; what is done is kept, so run the sweep again to go on</source>
        <translation>%1；已完成的部分会保留，再次运行扫描即可继续</translation>
    </message>
    <message>
        <source>the same code and launch as </source>
        <translation>代码和启动配置等同于 </translation>
    </message>
    <message>
        <source>the winner could not be confirmed: %1; run the sweep again to go on</source>
        <translation>无法确认最优者：%1；再次运行扫描即可继续</translation>
    </message>
    <message>
        <source>%1 was faster than the baseline once, but not when timed again.</source>
        <translation>%1 曾比基线快，但再次计时时并非如此。</translation>
    </message>
    <message>
        <source>the jobs must be from 1 to %1</source>
        <translation>作业数的范围必须是 1 到 %1</translation>
    </message>
    <message>
        <source>several jobs on one GPU would spoil each other&apos;s times; give a launcher that finds each its own, such as &apos;srun --gpus=1&apos;</source>
        <translation>同一 GPU 上的多个作业会相互干扰计时；请给出能为每个作业分配独立 GPU 的启动器，例如 &apos;srun --gpus=1&apos;</translation>
    </message>
    <message>
        <source>The options differ in %1.</source>
        <translation>选项的不同之处：%1。</translation>
    </message>
    <message>
        <source>%1 has changed since this version, so it cannot be compiled for %2; go back to %3, or set a new baseline</source>
        <translation>%1 在此版本之后已更改，因此无法为 %2 编译；请回到 %3，或设置新的基线</translation>
    </message>
    <message>
        <source>it is a saved report, which holds nothing to run</source>
        <translation>它是已保存的报告，没有可运行的内容</translation>
    </message>
    <message>
        <source>The baseline did not run: %1.</source>
        <translation>基线未运行：%1。</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Tiled GEMM</source>
        <translation>分块 GEMM</translation>
    </message>
    <message>
        <source>One template at several tile sizes. Pair two to see registers cost occupancy, or let the tuner choose.</source>
        <translation>同一模板的多种分块大小。配对两个即可看到寄存器如何影响占用率，也可交给调优器选择。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Atomics in LDS and in global memory, with integer results that must match exactly.</source>
        <translation>LDS 和全局内存中的原子操作，整数结果必须完全一致。</translation>
    </message>
    <message>
        <source>A chain to plan</source>
        <translation>待规划的链</translation>
    </message>
    <message>
        <source>Five kernels in a row. Run &gt; Plan the buffers shares their memory, and runs them from one arena.</source>
        <translation>五个内核依次运行。“运行 &gt; 规划缓冲区”让它们共享内存，并从同一内存池运行。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Wave shuffles against a tree in LDS, as a chain of two launches. Most barrier waits disappear.</source>
        <translation>wave shuffle 对比 LDS 中的树形归约，由两次启动组成。大部分屏障等待消失。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Half precision, shuffles and device math. Both loops wait for each load before they issue the next.</source>
        <translation>半精度、shuffle 和设备数学函数。两个循环都要等上一次加载完成才发出下一次。</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>寄存器溢出</translation>
    </message>
    <message>
        <source>More live values than the compiler may give registers to. One attribute removes every spill.</source>
        <translation>存活的值多于编译器可分配的寄存器。一个属性即可消除全部溢出。</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>模板计算</translation>
    </message>
    <message>
        <source>Struct arguments, __constant__ weights and dynamic LDS. Change TILE in the launch and the occupancy follows.</source>
        <translation>结构体参数、__constant__ 权重和动态 LDS。在启动配置中修改 TILE，占用率随之变化。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>A tile in LDS against a direct copy. Four loads now overlap, where each used to wait alone.</source>
        <translation>LDS 分块对比直接复制。原本各自等待的四次加载现在相互重叠。</translation>
    </message>
    <message>
        <source>element i</source>
        <translation>元素 i</translation>
    </message>
    <message>
        <source>word i</source>
        <translation>字 i</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 个字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number</source>
        <translation>&apos;%1&apos; 必须是整数</translation>
    </message>
    <message>
        <source>the bundled file %1 is missing</source>
        <translation>缺少内置文件 %1</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;; the examples are %2</source>
        <translation>没有示例 &apos;%1&apos;；现有示例为 %2</translation>
    </message>
    <message>
        <source>%1: has no source and no report, so it cannot be the baseline of a kernel</source>
        <translation>%1：没有源码也没有报告，不能作为内核的基线</translation>
    </message>
    <message>
        <source>%1: is %2, which the window cannot show</source>
        <translation>%1：是%2，窗口无法显示</translation>
    </message>
    <message>
        <source>%1: a workspace cannot hold another</source>
        <translation>%1：工作区不能包含另一个工作区</translation>
    </message>
    <message>
        <source>%1: is %2, and the baseline of a plan is a plan or a graph</source>
        <translation>%1：是%2，而规划的基线必须是规划或图</translation>
    </message>
    <message>
        <source>the picture is too large to be a PNG</source>
        <translation>图片太大，无法存为 PNG</translation>
    </message>
    <message>
        <source>Swizzle %1</source>
        <translation>swizzle %1</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>the code object is damaged: a section expands to more than %1 times its size</source>
        <translation>代码对象已损坏：某个节解压后超过原大小的 %1 倍</translation>
    </message>
    <message>
        <source>the size is more than its data can hold</source>
        <translation>声明的大小超出其数据所能容纳的范围</translation>
    </message>
    <message>
        <source>Keep a tile of %1 in LDS</source>
        <translation>把 %1 的分块保存在 LDS 中</translation>
    </message>
    <message>
        <source>A workgroup loads each byte of %1 about %2 times, at %3. Caches serve the repeats, but each is still a trip to them. Load a tile into LDS once, wait at a barrier, and read it from there.</source>
        <translation>一个工作组把 %1 的每个字节加载约 %2 次（%3）。重复的加载由缓存提供，但每次仍要访问缓存。请把分块一次性加载到 LDS，在屏障处等待，再从那里读取。</translation>
    </message>
    <message>
        <source>bytes loaded from %1</source>
        <translation>加载的字节数，来自 %1</translation>
    </message>
    <message>
        <source>Compute more results in each thread</source>
        <translation>让每个线程计算更多结果</translation>
    </message>
    <message>
        <source>Each word in LDS is read about %1 times, at %2, and a read feeds only %3 floating-point operations. Give each thread a small tile of results, such as 4 × 4, so that a word in a register serves several of them.</source>
        <translation>LDS 中的每个字被读取约 %1 次（%2），而每次读取只供给 %3 次浮点运算。请让每个线程负责一小块结果（如 4 × 4），使寄存器中的一个字能用于多个结果。</translation>
    </message>
    <message>
        <source>bytes read from LDS</source>
        <translation>从 LDS 读取的字节数</translation>
    </message>
    <message>
        <source>Give the work to neighbouring threads</source>
        <translation>把工作交给相邻的线程</translation>
    </message>
    <message>
        <source>The accesses at %1 run with %2 of %3 lanes active on average, with idle lanes between them. Give the work to the first threads of the block, so that whole waves skip it.</source>
        <translation>这些访问（%1）平均只有 %2 个通道活跃（共 %3 个），其间夹着空闲通道。请把工作交给块中最前面的线程，使整个 wave 可以跳过它。</translation>
    </message>
    <message>
        <source>memory requests</source>
        <translation>内存请求数</translation>
    </message>
    <message>
        <source>Buffers: %1, in an arena of %2.</source>
        <translation>缓冲区：%1，位于 %2 的内存池中。</translation>
    </message>
    <message>
        <source>It does not fit its capacity.</source>
        <translation>它超出了容量。</translation>
    </message>
    <message>
        <source>The host spent %1 of that one in %2. </source>
        <translation>其中 %1 主机处于 %2 中。</translation>
    </message>
    <message>
        <source>The device is idle for %1 %2. Gaps: %3, the longest %4. %5%6</source>
        <translation>设备空闲 %1，%2。间隙数：%3，最长 %4。%5%6</translation>
    </message>
    <message>
        <source>Take the blocking call out of the step</source>
        <translation>将阻塞调用移出该步骤</translation>
    </message>
    <message>
        <source>while the host is in one long call</source>
        <translation>此时主机处于一次耗时很长的调用中</translation>
    </message>
    <message>
        <source>Copy from pinned memory and asynchronously, keep small values on the device, and allocate ahead of time.</source>
        <translation>请从锁页内存异步复制，将小数值保留在设备上，并提前分配内存。</translation>
    </message>
    <message>
        <source>Heddle does not read that format; extract a code object with ROCm&apos;s kpack tools</source>
        <translation>Heddle 不读取该格式；请用 ROCm 的 kpack 工具提取代码对象</translation>
    </message>
    <message>
        <source>a kpack archive of device code</source>
        <translation>设备代码的 kpack 归档</translation>
    </message>
    <message>
        <source>it has no device code for AMD GPUs; its device code is NVIDIA&apos;s, which Heddle reads only as source</source>
        <translation>其中没有 AMD GPU 的设备代码；其设备代码属于 NVIDIA，Heddle 只能以源码形式读取</translation>
    </message>
    <message>
        <source>ROCm&apos;s kpack has moved its device code into .kpack archives, which Heddle does not read; open a build that is not split, or a code object extracted from the archive</source>
        <translation>ROCm 的 kpack 已将其设备代码移入 .kpack 归档，Heddle 不读取这种归档；请打开未拆分的构建，或从归档中提取的代码对象</translation>
    </message>
    <message>
        <source>its device code is SPIR-V, which the runtime compiles when it is loaded; build it with --offload-arch for a GPU, or open its source</source>
        <translation>其设备代码是 SPIR-V，由运行时在加载时编译；请用 --offload-arch 为某个 GPU 构建，或打开其源码</translation>
    </message>
    <message>
        <source>its device code is not yet linked, as with -fgpu-rdc, so open the program or library that it goes into</source>
        <translation>其设备代码尚未链接（如使用 -fgpu-rdc 时），请打开包含它的程序或库</translation>
    </message>
    <message>
        <source>is %1 with no device code for AMD GPUs</source>
        <translation>是%1，其中没有 AMD GPU 的设备代码</translation>
    </message>
    <message>
        <source>is %1, and %2</source>
        <translation>是%1，且%2</translation>
    </message>
    <message>
        <source>the optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>its variables expand to more than %1 MiB</source>
        <translation>其变量展开后超过 %1 MiB</translation>
    </message>
    <message>
        <source>compiled with the macros and header folders in %1</source>
        <translation>已使用 %1 中的宏和头文件目录编译</translation>
    </message>
    <message>
        <source>; that build is for %1, and this is for %2</source>
        <translation>；该构建面向 %1，而本次面向 %2</translation>
    </message>
    <message>
        <source>%1: its build is for %2, which Heddle does not know; choose a target, such as %3</source>
        <translation>%1：其构建面向 %2，Heddle 不认识该目标；请选择一个目标，例如 %3</translation>
    </message>
    <message>
        <source>the GPU %1 has the target %2, not %3</source>
        <translation>GPU %1 的目标是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;; the gfx9 targets have sramecc and xnack, each with + or -</source>
        <translation>%1 没有特性“%2”；gfx9 目标具有 sramecc 和 xnack，各带 + 或 -</translation>
    </message>
    <message>
        <source>a variable refers to itself</source>
        <translation>某个变量引用了自身</translation>
    </message>
    <message>
        <source>a missing header cannot be left empty here, because it may define %1, which an #if tests; give its folder with -I</source>
        <translation>缺失的头文件在此不能留空，因为它可能定义了某个 #if 所检测的 %1；请用 -I 指定其目录</translation>
    </message>
    <message>
        <source>code that no kernel reaches was left out: %1</source>
        <translation>已略去内核不会用到的代码：%1</translation>
    </message>
    <message>
        <source>code with %1 other errors was left out too, and no kernel reaches it</source>
        <translation>含另外 %1 个错误的代码也已略去，内核不会用到它</translation>
    </message>
    <message>
        <source>a launch was left out with the host code around it, so a template kernel that only it instantiates is missing; name that kernel with its arguments to compile it</source>
        <translation>一次启动随其周围的主机代码一起被略去，因此仅由它实例化的模板内核缺失；请连同模板实参指定该内核以编译它</translation>
    </message>
    <message>
        <source>this uses %1, and its header %2 was not found</source>
        <translation>此处使用了 %1，但未找到其头文件 %2</translation>
    </message>
    <message>
        <source>the headers of %1 were not found, so only their common parts are declared; give their folder with -I for the rest</source>
        <translation>未找到 %1 的头文件，因此只声明了其常用部分；如需其余部分，请用 -I 指定其目录</translation>
    </message>
    <message>
        <source>these headers were not found, and were left empty: %1</source>
        <translation>未找到以下头文件，已将其留空：%1</translation>
    </message>
    <message>
        <source>an access of %1 bytes starts at byte %2, which is no multiple of %3, and this GPU faults on that; it is at %4</source>
        <translation>一次 %1 字节的访问从第 %2 字节开始，不是 %3 的倍数，此 GPU 会因此出错；位置为 %4</translation>
    </message>
    <message>
        <source>read of %1 bytes at %2</source>
        <translation>在 %2 处读取 %1 字节</translation>
    </message>
    <message>
        <source>write of %1 bytes at %2</source>
        <translation>在 %2 处写入 %1 字节</translation>
    </message>
    <message>
        <source>a value of %1 bits is shifted by %2, which is undefined; widen it before the shift</source>
        <translation>一个 %1 位的值被移位 %2 位，这是未定义行为；请在移位前扩展其位宽</translation>
    </message>
    <message>
        <source>an integer is divided by zero, which is undefined</source>
        <translation>整数除以零，这是未定义行为</translation>
    </message>
    <message>
        <source>The GPU holds %1 of this launch&apos;s %2 workgroups at once, and those that it holds are waiting. If they wait for the others, it hangs there too.</source>
        <translation>GPU 同时只能容纳本次启动的 %2 个工作组中的 %1 个，而这些工作组正在等待。如果它们在等待其余工作组，在 GPU 上同样会挂起。</translation>
    </message>
    <message>
        <source>The search for races stopped at line %1: %2.</source>
        <translation>竞争搜索在第 %1 行停止：%2。</translation>
    </message>
    <message>
        <source>lane %1 calls a _sync function whose mask, %2, leaves it out, so the result is undefined</source>
        <translation>通道 %1 调用了 _sync 函数，但掩码 %2 不包含该通道，因此结果未定义</translation>
    </message>
    <message>
        <source>the mask of a _sync function, %1, names lane %2, which goes on without calling it with that mask, so the result is undefined</source>
        <translation>_sync 函数的掩码 %1 包含通道 %2，但该通道未以此掩码调用就继续执行，因此结果未定义</translation>
    </message>
    <message>
        <source>Lanes meet from different branches at lines %1 and %2. The executor runs one branch after the other, so values that they pass each other there can differ from the GPU&apos;s.</source>
        <translation>来自不同分支的通道在第 %1 行和第 %2 行会合。执行器依次运行各分支，因此它们在此交换的值可能与 GPU 上的不同。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 signal through a volatile variable. That works on today&apos;s GPUs, but only atomics promise it.</source>
        <translation>第 %1 行和第 %2 行通过 volatile 变量传递信号。这在当今的 GPU 上可行，但只有原子操作才有保证。</translation>
    </message>
    <message>
        <source>with no barrier between them</source>
        <translation>二者之间没有屏障</translation>
    </message>
    <message>
        <source>and no fences and atomics order the two workgroups</source>
        <translation>且没有栅栏和原子操作为这两个工作组排序</translation>
    </message>
    <message>
        <source>with another value in the same instruction</source>
        <translation>在同一条指令中写入不同的值</translation>
    </message>
    <message>
        <source>with no barrier between them, not even __syncwarp</source>
        <translation>二者之间没有屏障，连 __syncwarp 也没有</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>%1（块 %2）</translation>
    </message>
    <message>
        <source>writes %1, and thread %2 writes it on line %3, %4</source>
        <translation>写入 %1，而线程 %2 在第 %3 行写入它，%4</translation>
    </message>
    <message>
        <source>reads %1, and thread %2 writes it on line %3, %4</source>
        <translation>读取 %1，而线程 %2 在第 %3 行写入它，%4</translation>
    </message>
    <message>
        <source>%1: fast_math must be true or false</source>
        <translation>%1：fast_math 必须是 true 或 false</translation>
    </message>
    <message>
        <source>No races were searched for, because the checking build failed: %1</source>
        <translation>未搜索竞争，因为检查用构建失败：%1</translation>
    </message>
    <message>
        <source>the kernel %1 cannot run: %2</source>
        <translation>内核 %1 无法运行：%2</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has %1 blocks in %2, and the limit is %3</source>
        <translation>GPU 会拒绝此次启动：网格在 %2 方向有 %1 个块，上限为 %3</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has %1 threads in %2, and the limit is %3</source>
        <translation>GPU 会拒绝此次启动：网格在 %2 方向有 %1 个线程，上限为 %3</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the block has %1 threads in z, and the limit is %2</source>
        <translation>GPU 会拒绝此次启动：块在 z 方向有 %1 个线程，上限为 %2</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: %1 threads with %2 registers each do not fit on a multiprocessor; use a smaller block, or __launch_bounds__(%3)</source>
        <translation>GPU 会拒绝此次启动：%1 个线程、每个 %2 个寄存器，一个多处理器容纳不下；请使用更小的块，或 __launch_bounds__(%3)</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the kernel has %1 bytes of static shared memory, and the limit is %2</source>
        <translation>GPU 会拒绝此次启动：内核有 %1 字节静态共享内存，上限为 %2</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes of shared memory, which is more than 48 KiB. A program must allow that before the launch, with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize.</source>
        <translation>%1 占用 %2 字节共享内存，超过 48 KiB。程序必须在启动前用 cudaFuncSetAttribute 和 cudaFuncAttributeMaxDynamicSharedMemorySize 允许这一用量。</translation>
    </message>
    <message>
        <source>There is no machine code for %1, so it is not known whether the registers of %2 threads fit.</source>
        <translation>没有 %1 的机器码，因此无法得知 %2 个线程的寄存器是否容纳得下。</translation>
    </message>
    <message>
        <source> It is the second of these that can be tried.</source>
        <translation> 可以尝试的是其中第二项。</translation>
    </message>
    <message>
        <source>Each access to %1 at %2 touches %3 sectors of 32 bytes and uses %4% of them. </source>
        <translation>在 %2 处对 %1 的每次访问涉及 %3 个 32 字节扇区，仅使用其中 %4%。</translation>
    </message>
    <message>
        <source>Bring the gathered elements of %1 closer together</source>
        <translation>让从 %1 收集的元素彼此更靠近</translation>
    </message>
    <message>
        <source>It is a gather or a scatter: each lane takes its place from an index array, so the data decides how well it coalesces. Sort or renumber the indices so that neighbouring threads get nearby ones, or let a whole wave work on one run of them.</source>
        <translation>这是收集或散布访问：每个通道从索引数组获取位置，因此合并程度取决于数据。请对索引排序或重新编号，使相邻线程得到相近的索引，或让整个 wave 处理一段连续的索引。</translation>
    </message>
    <message>
        <source>Let threads that are neighbours in x take neighbouring elements: swap the indices, make each field an array of its own, or pass a tile through LDS.</source>
        <translation>让 x 方向相邻的线程访问相邻的元素：交换下标、将每个字段拆为独立数组，或经由 LDS 传递分块。</translation>
    </message>
    <message>
        <source>Its block leaves lanes idle, but it never reads its thread&apos;s index, so more threads would all do the same work, and race. Divide the work among threads first.</source>
        <translation>它的块使部分通道空闲，但它从不读取线程索引，因此增加的线程只会做同样的工作并产生竞争。请先在线程之间划分工作。</translation>
    </message>
    <message>
        <source>the place for the edit was not found in the source; it may lie in a macro or in another file</source>
        <translation>在源码中未找到要修改的位置；它可能位于宏或其他文件中</translation>
    </message>
    <message>
        <source>the array is used inside a macro, where its index cannot be edited</source>
        <translation>该数组在宏内使用，无法修改其下标</translation>
    </message>
    <message>
        <source>the index at line %1 changes a variable, so it cannot be repeated</source>
        <translation>第 %1 行的下标会修改变量，因此不能重复求值</translation>
    </message>
    <message>
        <source>line %1 uses %2 other than as an array</source>
        <translation>第 %1 行未将 %2 作为数组使用</translation>
    </message>
    <message>
        <source>Line %1 uses %2 other than by its subscripts, so the edit may change which elements it means.</source>
        <translation>第 %1 行未通过下标使用 %2，因此修改可能改变它所指的元素。</translation>
    </message>
    <message>
        <source>%1: writing this would replace the input %2; choose another name</source>
        <translation>%1：写入会覆盖输入文件 %2；请选择其他名称</translation>
    </message>
    <message>
        <source>%1 events have times that cannot be true: each is still running after a later one on its stream has ended. The first is %2. They are flagged, and count only until the next event of their stream starts.</source>
        <translation>%1 个事件的时间不可能成立：同一流上较晚的事件已结束，它们却仍在运行。第一个是 %2。这些事件已被标记，且只计到所在流的下一个事件开始为止。</translation>
    </message>
    <message>
        <source>%1 activities were aborted. Each counts until its abort.</source>
        <translation>%1 个活动被中止。每个活动计到其中止为止。</translation>
    </message>
    <message>
        <source>%1 events of the GPU begin and never end, and are left out.</source>
        <translation>GPU 的 %1 个事件只有开始而没有结束，已略去。</translation>
    </message>
    <message>
        <source>%1 begins at &apos;%2&apos; and ends at &apos;%3&apos;, which are no times in microseconds</source>
        <translation>%1 开始于“%2”，结束于“%3”，这些不是以微秒计的时间</translation>
    </message>
    <message>
        <source>Line %1 is a row of totals. Such rows are left out.</source>
        <translation>第 %1 行是合计行。此类行已略去。</translation>
    </message>
    <message>
        <source>No row shows what the comma in &apos;%1&apos; means. It is read as %2.</source>
        <translation>没有任何一行能表明“%1”中逗号的含义。已按 %2 读取。</translation>
    </message>
    <message>
        <source>%1 events have no time. They keep the file&apos;s order, and their lengths and gaps are unknown.</source>
        <translation>%1 个事件没有时间。它们保持文件中的顺序，时长和间隙未知。</translation>
    </message>
    <message>
        <source>%1 events have no concept:name, and no classifier names them.</source>
        <translation>%1 个事件没有 concept:name，也没有分类器为其命名。</translation>
    </message>
    <message>
        <source>%1 If nodes choose their branch at run time. The arena has room for both, so a smaller one may do.</source>
        <translation>%1 个 If 节点在运行时选择分支。内存池为两个分支都留有空间，因此更小的内存池或许也够用。</translation>
    </message>
    <message>
        <source>its %1 does not give its outputs</source>
        <translation>其 %1 未给出输出</translation>
    </message>
    <message>
        <source>the position %1 lies outside a sequence of %2</source>
        <translation>位置 %1 超出了长度为 %2 的序列</translation>
    </message>
    <message>
        <source>it splits into parts of %1</source>
        <translation>它拆分为大小为 %1 的部分</translation>
    </message>
    <message>
        <source>its sequence is empty</source>
        <translation>其序列为空</translation>
    </message>
    <message>
        <source>The kernel %1 is left out: %2.</source>
        <translation>已略去内核 %1：%2。</translation>
    </message>
    <message>
        <source>it is an archive with no .mtx file in it</source>
        <translation>它是不含 .mtx 文件的归档</translation>
    </message>
    <message>
        <source>it is an archive of %1 matrices, such as %2 and %3; unpack the one that you want</source>
        <translation>它是含 %1 个矩阵的归档，例如 %2 和 %3；请解压所需的那个</translation>
    </message>
    <message>
        <source>unknown GPU &apos;%1&apos;; Heddle knows %2</source>
        <translation>未知的 GPU“%1”；Heddle 支持 %2</translation>
    </message>
    <message>
        <source>The baseline has a finding, which comes before any tuning: %1. Candidates may have it too.</source>
        <translation>基线存在问题，应在调优之前解决：%1。候选项可能也有此问题。</translation>
    </message>
</context>
</TS>
