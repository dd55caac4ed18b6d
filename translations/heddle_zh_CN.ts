<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Tiled GEMM</source>
        <translation>分块 GEMM</translation>
    </message>
    <message>
        <source>One template at several tile sizes. Compare two sizes to see how registers limit occupancy, or let the tuner choose.</source>
        <translation>同一模板的多种分块大小。比较两种大小即可看到寄存器如何限制占用率，也可交给调优器选择。</translation>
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
        <source>Memory plan of a chain</source>
        <translation>内核链的内存规划</translation>
    </message>
    <message>
        <source>Five kernels in a row. Run &gt; Plan the buffers packs their buffers into one block of memory and runs them there.</source>
        <translation>五个内核依次运行。“运行 &gt; 规划缓冲区”把它们的缓冲区排入同一块内存，并在其上运行。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Wave shuffles compared with a tree in LDS, as a chain of two launches. Most barrier waits disappear.</source>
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
        <source>A kernel with more live values than the registers it may use. One attribute removes every spill.</source>
        <translation>内核中存活的值多于它可用的寄存器。一个属性即可消除全部溢出。</translation>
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
        <source>A transpose through an LDS tile, compared with a direct copy. Four loads overlap instead of waiting one by one.</source>
        <translation>经 LDS 分块的转置与直接复制的对比。四次加载相互重叠，不再逐个等待。</translation>
    </message>
    <message>
        <source>the bundled file {} is missing</source>
        <translation>缺少内置文件 {0}</translation>
    </message>
    <message>
        <source>there is no example &apos;{}&apos;; the examples are {}</source>
        <translation>没有示例 &apos;{0}&apos;；现有示例为 {1}</translation>
    </message>
    <message>
        <source>{}: has no source and no report, so it cannot be the baseline of a kernel</source>
        <translation>{0}：没有源码也没有报告，不能作为内核的基线</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{}: is {}, but the baseline of a plan must be a plan or a graph</source>
        <translation>{0}：是{1}，而规划的基线必须是规划或图</translation>
    </message>
    <message>
        <source>{}: a workspace cannot contain another workspace</source>
        <translation>{0}：工作区不能包含另一个工作区</translation>
    </message>
    <message>
        <source>Look into </source>
        <translation>检查 </translation>
    </message>
    <message>
        <source>This kernel takes {:.0f}% of the trace. Analyse its source or its binary together with the trace, to get advice that is weighted by this share.</source>
        <translation>此内核占跟踪的 {0}%。将其源码或二进制文件与跟踪一起分析，可得到按此占比加权的建议。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>A trace alone does not show what could be saved.</source>
        <translation>仅凭跟踪看不出能节省多少。</translation>
    </message>
    <message>
        <source>it reaches {:.0f}% of the bandwidth</source>
        <translation>达到带宽的 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> and {:.0f}% of the arithmetic peak</source>
        <translation> 和算力峰值的 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>This file has no results: it failed to load or to compile, or is still being processed.</source>
        <translation>此文件没有结果：加载或编译失败，或仍在处理中。</translation>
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
        <source>Tried on a GPU, this change saved {:.0f}% of the kernel&apos;s time.</source>
        <translation>在 GPU 上试用时，此修改节省了内核时间的 {0}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> from </source>
        <translation> 依据 </translation>
    </message>
    <message>
        <source>By a rule of thumb{}, the saving is {:.0f}% of the kernel&apos;s time.</source>
        <translation>按经验估计{0}，可节省内核时间的 {1}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The kernel appears in no open trace, so the gain for the whole program is unknown.</source>
        <translation> 该内核不在任何已打开的跟踪中，因此对整个程序的收益未知。</translation>
    </message>
    <message>
        <source> The kernel takes {:.1f}% of the time in {}.</source>
        <translation> 该内核占 {1} 中耗时的 {0}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the launch has no memory profile, or the device&apos;s peak rates were not measured</source>
        <translation>该启动没有内存剖析数据，或未测量设备的峰值性能</translation>
    </message>
    <message>
        <source>, and the peak rate for {} was not measured</source>
        <translation>，且未测量 {0} 的算力峰值</translation>
    </message>
    <message>
        <source> The run had a fault: {}.</source>
        <translation> 发生故障：{0}。</translation>
    </message>
    <message>
        <source>This run was not timed.</source>
        <translation>此次运行未计时。</translation>
    </message>
    <message>
        <source>This run was on the CPU executor, which gives no GPU time.</source>
        <translation>此次运行使用 CPU 执行器，因此没有 GPU 时间。</translation>
    </message>
    <message>
        <source>Give {} more workgroups</source>
        <translation>为 {0} 增加工作组</translation>
    </message>
    <message>
        <source>The grid has a workgroup count of {}, but {} has {} compute units, so some of them stay idle. Share the work out more finely, or run this kernel beside others.</source>
        <translation>网格只有 {0} 个工作组，而 {1} 有 {2} 个计算单元，因此部分单元空闲。请更细地划分工作，或让此内核与其他内核并行运行。</translation>
    </message>
    <message>
        <source>This assumes that the kernel&apos;s time, apart from a fixed 2 µs, falls in proportion as more compute units get work.</source>
        <translation>假定除固定的 2 µs 外，内核耗时与参与工作的计算单元数成反比。</translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation>回到基线</translation>
    </message>
    <message>
        <source>The baseline gives the same outputs, and takes {} where this version takes {}.</source>
        <translation>基线的输出相同，耗时 {0}，而当前版本耗时 {1}。</translation>
    </message>
    <message>
        <source>Both versions were timed in the same run.</source>
        <translation>两个版本在同一次运行中计时。</translation>
    </message>
    <message>
        <source>The run takes {} on {}.{}</source>
        <translation>在 {1} 上耗时 {0}。{2}</translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation>{0}，位于 {1}</translation>
    </message>
    <message>
        <source>Kernels for {}: {}. </source>
        <translation>{0} 的内核数：{1}。</translation>
    </message>
    <message>
        <source>Suggestions: {}.</source>
        <translation>建议数：{0}。</translation>
    </message>
    <message>
        <source>it was not timed</source>
        <translation>未计时</translation>
    </message>
    <message>
        <source>the matrix fits in the cache, so memory bandwidth is not the limit</source>
        <translation>矩阵能放入缓存，因此不受内存带宽限制</translation>
    </message>
    <message>
        <source>Multiply {} as {} on {}</source>
        <translation>将 {0} 以 {1} 格式相乘，设备为 {2}</translation>
    </message>
    <message>
        <source>A product takes {} in this format, and {} with CSR. Converting takes {}, which pays off after {} products.</source>
        <translation>此格式下一次乘积耗时 {0}，CSR 为 {1}。转换耗时 {2}，{3} 次乘积即可抵消。</translation>
    </message>
    <message>
        <source>The saving is per product. The results of both formats were checked against those of the Eigen library.</source>
        <translation>节省量按每次乘积计。两种格式的结果均已与 Eigen 库的结果核对。</translation>
    </message>
    <message>
        <source>Multiply {} on {}</source>
        <translation>将 {0} 的乘法交给 {1}</translation>
    </message>
    <message>
        <source>{} takes {} on this device, and the fastest format on the CPU takes {}. The matrix and the vectors must stay on the device.</source>
        <translation>{0} 在该设备上耗时 {1}，CPU 上最快为 {2}。矩阵和向量必须留在设备上。</translation>
    </message>
    <message>
        <source>The saving is per product, and does not count copies to or from the device.</source>
        <translation>节省量按每次乘积计，不含与设备之间的复制。</translation>
    </message>
    <message>
        <source>Store {} as {}</source>
        <translation>将 {0} 存储为 {1}</translation>
    </message>
    <message>
        <source>The matrix takes {} in this format, and {} as CSR.</source>
        <translation>矩阵在此格式下占用 {0}，CSR 为 {1}。</translation>
    </message>
    <message>
        <source>Counted from the matrix&apos;s own structure.</source>
        <translation>按矩阵自身的结构统计。</translation>
    </message>
    <message>
        <source>{} × {}, {}, with {} non-zeros. Smallest as {}.</source>
        <translation>{0} × {1}，{2}，{3} 个非零元。{4} 格式最小。</translation>
    </message>
    <message>
        <source> Fastest on {} as {}.</source>
        <translation> 在 {0} 上 {1} 格式最快。</translation>
    </message>
    <message>
        <source>The size of the arena is unknown, because the size of a buffer is unknown.</source>
        <translation>有缓冲区的大小未知，因此内存池大小未知。</translation>
    </message>
    <message>
        <source>The size of the arena is unknown until the symbol {} is bound to a value.</source>
        <translation>为符号 {0} 绑定取值之前，内存池大小未知。</translation>
    </message>
    <message>
        <source>Place the buffers of {} in one arena</source>
        <translation>将 {0} 的缓冲区放入同一内存池</translation>
    </message>
    <message>
        <source>Fuse {} at {}</source>
        <translation>融合 {0}，位置为 {1}</translation>
    </message>
    <message>
        <source>The saving is in bytes of memory traffic, as a share of the traffic of writing and reading each buffer once.</source>
        <translation>节省的是内存流量的字节数，占比以每个缓冲区各读写一次的流量为基准。</translation>
    </message>
    <message>
        <source>Buffers: {}, in an arena of {}.</source>
        <translation>缓冲区：{0}，位于 {1} 的内存池中。</translation>
    </message>
    <message>
        <source>The arena does not fit in the given capacity.</source>
        <translation>内存池超出了给定的容量。</translation>
    </message>
    <message>
        <source>a trace does not show what limits a kernel; add a timed run of this kernel</source>
        <translation>跟踪无法显示内核的瓶颈；请添加该内核的一次计时运行</translation>
    </message>
    <message>
        <source>in its run on {}, {}</source>
        <translation>在 {0} 上的运行中，{1}</translation>
    </message>
    <message>
        <source>it takes under 5 µs, most of which is the overhead of any launch</source>
        <translation>耗时不足 5 µs，其中大部分是任何启动都有的开销</translation>
    </message>
    <message>
        <source>it is a copy or a fill</source>
        <translation>这是内存复制或填充</translation>
    </message>
    <message>
        <source>nothing runs on any stream</source>
        <translation>所有流上都没有任务运行</translation>
    </message>
    <message>
        <source>The device is idle for {} {}. Gaps: {}, the longest {}. {}{}</source>
        <translation>设备空闲 {0}，{1}。间隙数：{2}，最长 {3}。{4}{5}</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all the measured gaps disappeared.</source>
        <translation>这是上界：假定测得的间隙全部消除。</translation>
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
        <source>Look at what the host does in the longest gap. Remove synchronisation, and replay sequences of small launches as a graph.</source>
        <translation>查看主机在最长间隙中做什么；去掉同步，并把连续的小启动作为图重放。</translation>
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
        <translation>请从锁页内存异步复制，将少量数据保留在设备上，并提前分配内存。</translation>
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
        <source>Fuse neighbouring kernels, or put independent work on another stream.</source>
        <translation>融合相邻内核，或把独立的工作放到另一个流上。</translation>
    </message>
    <message>
        <source>Make streams wait for each other less often</source>
        <translation>减少流之间的相互等待</translation>
    </message>
    <message>
        <source>while one stream waits for another</source>
        <translation>此时一个流在等待另一个流</translation>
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
        <source>Record the host&apos;s calls and the waits between streams too, and look for other processes or ranks that hold up the device.</source>
        <translation>请同时记录主机调用和流之间的等待，并查找拖慢设备的其他进程或 rank。</translation>
    </message>
    <message>
        <source>Overlap copies with kernels</source>
        <translation>让复制与内核重叠</translation>
    </message>
    <message>
        <source>For {} the device only copies from or to the host. Copy from pinned memory on a stream of its own, or keep the data on the device.</source>
        <translation>有 {0} 的时间设备只在与主机之间复制。请在单独的流上从锁页内存复制，或把数据留在设备上。</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all these copies overlapped with kernels.</source>
        <translation>这是上界：假定这些复制全部与内核重叠。</translation>
    </message>
    <message>
        <source>the trace&apos;s GPU</source>
        <translation>跟踪中的 GPU</translation>
    </message>
    <message>
        <source>Events: {}. Traces: {}. Busy for {} of {}.{}{}</source>
        <translation>事件数：{0}。跟踪数：{1}。忙碌 {2}，共 {3}。{4}{5}</translation>
    </message>
    <message>
        <source>cannot open: {}</source>
        <translation>无法打开：{0}</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>cannot read: {}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB</source>
        <translation>超过 {0} GiB 的上限</translation>
    </message>
    <message>
        <source>it expands to more than the limit of {} times its size; if you trust the file, unpack it first</source>
        <translation>解压后超过原大小 {0} 倍的上限；如果信任该文件，请先自行解压</translation>
    </message>
    <message>
        <source>cannot start a process: {}</source>
        <translation>无法启动进程：{0}</translation>
    </message>
    <message>
        <source>crashed ({})</source>
        <translation>崩溃（{0}）</translation>
    </message>
    <message>
        <source>did not finish in time and was stopped</source>
        <translation>未按时完成，已被停止</translation>
    </message>
    <message>
        <source>ended with status {}</source>
        <translation>结束，状态为 {0}</translation>
    </message>
    <message>
        <source>{}: no such program</source>
        <translation>{0}：没有该程序</translation>
    </message>
    <message>
        <source>{}: cannot start: {}</source>
        <translation>{0}：无法启动：{1}</translation>
    </message>
    <message>
        <source>line {}: a quote is not closed</source>
        <translation>第 {0} 行：引号未闭合</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>unknown schema: {} with schema_version {}; this Heddle reads up to version {}</source>
        <translation>未知的 schema：{0}，schema_version 为 {1}；此版本的 Heddle 最高可读取版本 {2}</translation>
    </message>
    <message>
        <source>must be an array as long as the other columns of its table</source>
        <translation>必须是与表中其他列等长的数组</translation>
    </message>
    <message>
        <source>has a value out of range at index {}</source>
        <translation>在索引 {0} 处的值超出范围</translation>
    </message>
    <message>
        <source>is not a name that this version of Heddle knows</source>
        <translation>不是此版本的 Heddle 已知的名称</translation>
    </message>
    <message>
        <source>must have {} items</source>
        <translation>必须有 {0} 项</translation>
    </message>
    <message>
        <source>{}: cannot open: {}</source>
        <translation>{0}：无法打开：{1}</translation>
    </message>
    <message>
        <source>{}: is a folder, not a file</source>
        <translation>{0}：是文件夹，不是文件</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} MiB</source>
        <translation>{0}：超过 {1} MiB 的上限</translation>
    </message>
    <message>
        <source>{}: cannot read: {}</source>
        <translation>{0}：无法读取：{1}</translation>
    </message>
    <message>
        <source>{}: cannot write: {}</source>
        <translation>{0}：无法写入：{1}</translation>
    </message>
    <message>
        <source>{}: cannot create a folder here: {}</source>
        <translation>{0}：无法在此创建文件夹：{1}</translation>
    </message>
    <message>
        <source>{}: writing this would replace the input {}; choose another name</source>
        <translation>{0}：写入会覆盖输入文件 {1}；请选择其他名称</translation>
    </message>
    <message>
        <source>{}: two outputs have this name, and only the first was written</source>
        <translation>{0}：两个输出同名，只写入了第一个</translation>
    </message>
    <message>
        <source>line {}: JSON is nested more than {} levels deep</source>
        <translation>第 {0} 行：JSON 嵌套超过 {1} 层</translation>
    </message>
    <message>
        <source>line {}: a JSON object has more than {} members</source>
        <translation>第 {0} 行：JSON 对象的成员超过 {1} 个</translation>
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
        <source>must be a whole number between -2^62 and 2^62</source>
        <translation>必须是 -2^62 到 2^62 之间的整数</translation>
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
        <source>{} {}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>must be {}</source>
        <translation>必须是{0}</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>one value is longer than the limit of {} MiB, or a quote or bracket is never closed</source>
        <translation>某个值超过 {0} MiB 的上限，或有引号、括号未闭合</translation>
    </message>
    <message>
        <source>JSON is nested more than {} levels deep</source>
        <translation>JSON 嵌套超过 {0} 层</translation>
    </message>
    <message>
        <source>the command {} has a quote that is not closed</source>
        <translation>命令 {0} 中有未闭合的引号</translation>
    </message>
    <message>
        <source>this build of LLVM has no AMDGPU back end</source>
        <translation>此 LLVM 构建不含 AMDGPU 后端</translation>
    </message>
    <message>
        <source>the code object is damaged: a section expands to more than {} times its size</source>
        <translation>代码对象已损坏：某个节解压后超过原大小的 {0} 倍</translation>
    </message>
    <message>
        <source>the code object&apos;s metadata lacks {}</source>
        <translation>代码对象的元数据缺少 {0}</translation>
    </message>
    <message>
        <source>the code object is damaged: a kernel has waves of {} lanes and blocks of {} threads</source>
        <translation>代码对象已损坏：某内核的 wave 有 {0} 个通道，线程块有 {1} 个线程</translation>
    </message>
    <message>
        <source>the code object&apos;s notes are damaged: {}</source>
        <translation>代码对象的 note 段已损坏：{0}</translation>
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
        <source>the code object has no descriptor for the kernel {}</source>
        <translation>代码对象缺少此内核的描述符：{0}</translation>
    </message>
    <message>
        <source>is damaged or cut short: {}</source>
        <translation>已损坏或被截断：{0}</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged or cut short</source>
        <translation>含有损坏或被截断的 offload 包</translation>
    </message>
    <message>
        <source>has a compressed bundle of version {} and method {}; Heddle reads versions 1 to 3, with zlib or zstd</source>
        <translation>含有版本为 {0}、压缩方法为 {1} 的压缩 offload 包；Heddle 可读取使用 zlib 或 zstd 的版本 1 至 3</translation>
    </message>
    <message>
        <source>has a compressed bundle of {} MiB; the limit is {} MiB</source>
        <translation>含有 {0} MiB 的压缩 offload 包；上限为 {1} MiB</translation>
    </message>
    <message>
        <source>its stated size is more than its data can hold</source>
        <translation>声明的大小超出其数据所能容纳的范围</translation>
    </message>
    <message>
        <source>has a compressed bundle that is damaged: {}</source>
        <translation>含有损坏的压缩 offload 包：{0}</translation>
    </message>
    <message>
        <source>has a compressed bundle that cannot be unpacked: {}</source>
        <translation>含有无法解压的压缩 offload 包：{0}</translation>
    </message>
    <message>
        <source>is a code object that names no target, or is damaged</source>
        <translation>是未指明目标或已损坏的代码对象</translation>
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
        <source>ROCm&apos;s kpack has moved its device code into .kpack archives, which Heddle does not read; open a build that is not split, or a code object extracted from the archive</source>
        <translation>ROCm 的 kpack 已将其设备代码移入 .kpack 归档，Heddle 不读取这种归档；请打开未拆分的构建，或从归档中提取的代码对象</translation>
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
        <source>expands to more than the limit of {} MiB</source>
        <translation>解压后超过 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged: its header is missing</source>
        <translation>含有损坏的 offload 包：缺少包头</translation>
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
        <source>is {}, and {}</source>
        <translation>是{0}，且{1}</translation>
    </message>
    <message>
        <source>has code for more than {} targets</source>
        <translation>含有超过 {0} 个目标的代码</translation>
    </message>
    <message>
        <source>has no code for {}; it has {}</source>
        <translation>没有 {0} 的代码；现有 {1}</translation>
    </message>
    <message>
        <source>has more than the limit of {} MiB of code for {}</source>
        <translation>代码超过 {0} MiB 的上限，目标为 {1}</translation>
    </message>
    <message>
        <source>an unnamed compiler</source>
        <translation>未具名的编译器</translation>
    </message>
    <message>
        <source>the code object is damaged: it has no code for the kernel {}</source>
        <translation>代码对象已损坏：缺少此内核的代码：{0}</translation>
    </message>
    <message>
        <source>the code object is damaged: it cannot be decoded</source>
        <translation>代码对象已损坏：无法解码</translation>
    </message>
    <message>
        <source>the cubin is damaged: {}</source>
        <translation>cubin 已损坏：{0}</translation>
    </message>
    <message>
        <source>ptxas did not say how many registers {} uses</source>
        <translation>ptxas 未给出 {0} 使用的寄存器数</translation>
    </message>
    <message>
        <source>ptxas made no code for {}</source>
        <translation>ptxas 没有生成此内核的代码：{0}</translation>
    </message>
    <message>
        <source>compiler (both are by {})</source>
        <translation>编译器（均为 {0}）</translation>
    </message>
    <message>
        <source>compiler ({} against {})</source>
        <translation>编译器（{0} 对 {1}）</translation>
    </message>
    <message>
        <source>{}: {} against {}</source>
        <translation>{0}：{1} 对 {2}</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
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
        <source>macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>optimisation</source>
        <translation>优化级别</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>target features</source>
        <translation>目标特性</translation>
    </message>
    <message>
        <source>wave size</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>the {} report has an entry with no function name, so it cannot be compared</source>
        <translation>{0}报告中有条目缺少函数名，因此无法比较</translation>
    </message>
    <message>
        <source>the {} report lists the function &apos;{}&apos; twice, so it cannot be compared</source>
        <translation>{0}报告两次列出函数 &apos;{1}&apos;，因此无法比较</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一份</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二份</translation>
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
        <source>the {} report has a wait row that lacks its function, counter or reason, so it cannot be compared</source>
        <translation>{0}报告中有等待行缺少函数、计数器或原因，因此无法比较</translation>
    </message>
    <message>
        <source>the {} report lists the waits of {} on {} for {} twice, so it cannot be compared</source>
        <translation>{0}报告两次列出 {1} 在 {2} 上因 {3} 的等待，因此无法比较</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a pair of kernels; write BEFORE=AFTER</source>
        <translation>&apos;{0}&apos; 不是一对内核；请写成 BEFORE=AFTER</translation>
    </message>
    <message>
        <source>the reports are not comparable: they differ in </source>
        <translation>报告不可比较，不同之处：</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a device profile, such as gfx1151</source>
        <translation>&apos;{0}&apos; 不是设备配置（例如 gfx1151）</translation>
    </message>
    <message>
        <source>must be default, compute_unit or workgroup_processor</source>
        <translation>必须是 default、compute_unit 或 workgroup_processor</translation>
    </message>
    <message>
        <source>unknown schema: kind {} with schema_version {}; Heddle reads {} with schema_version 0</source>
        <translation>未知的 schema：kind {0}，schema_version {1}；Heddle 读取 schema_version 为 0 的 {2}</translation>
    </message>
    <message>
        <source>was not collected, so the report has no kernels to show</source>
        <translation>未收集，因此报告中没有可显示的内核</translation>
    </message>
    <message>
        <source>is {}, but the table has {} rows</source>
        <translation>为 {0}，但表有 {1} 行</translation>
    </message>
    <message>
        <source>vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>accumulator registers</source>
        <translation>累加寄存器</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS 字节数</translation>
    </message>
    <message>
        <source>scratch bytes</source>
        <translation>暂存字节数</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢出</translation>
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
        <source>waves per SIMD</source>
        <translation>每 SIMD 的 wave 数</translation>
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
        <source>unknown rule &apos;{}&apos;; use {}, or the JSON name of a figure</source>
        <translation>未知规则“{0}”；请使用 {1}，或某项指标的 JSON 名称</translation>
    </message>
    <message>
        <source>must be 32 or 64</source>
        <translation>必须是 32 或 64</translation>
    </message>
    <message>
        <source>is past the function&apos;s last instruction</source>
        <translation>超出函数的最后一条指令</translation>
    </message>
    <message>
        <source>names a function that is not in /isa</source>
        <translation>指向的函数不在 /isa 中</translation>
    </message>
    <message>
        <source>names an instruction or a block that the function does not have</source>
        <translation>指向函数中不存在的指令或基本块</translation>
    </message>
    <message>
        <source>This is the binary&apos;s code for {}. The binary has code for {}.</source>
        <translation>这是该二进制文件针对 {0} 的代码。它含有以下目标的代码：{1}。</translation>
    </message>
    <message>
        <source>The binary has no kernel for this target, or none of the kernels that you asked for.</source>
        <translation>该二进制文件没有针对此目标的内核，或没有所要求的内核。</translation>
    </message>
    <message>
        <source>, and so are the wait reasons</source>
        <translation>，等待原因也未知</translation>
    </message>
    <message>
        <source>{} is not in Heddle&apos;s table of targets, so the occupancy is unknown{}.</source>
        <translation>{0} 不在 Heddle 的目标表中，因此占用率未知{1}。</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds. Until that is given, it is unknown, and the occupancy is an upper bound.</source>
        <translation>二进制文件不记录启动时添加的动态 LDS。在给出其大小之前，占用率只是上限。</translation>
    </message>
    <message>
        <source>The machine code and waits of {} of the binary&apos;s {} kernels have been analysed.</source>
        <translation>已分析 {1} 个内核中 {0} 个的机器码和等待。</translation>
    </message>
    <message>
        <source>Assumed {} threads a block, the most that the kernel allows.</source>
        <translation>假定每块 {0} 个线程，即内核允许的最大值。</translation>
    </message>
    <message>
        <source>Assumed no dynamic LDS. The kernel uses some, but only a launch gives the size, so this occupancy is an upper bound.</source>
        <translation>假定没有动态 LDS。内核实际会使用，但大小只有启动时才知道，因此该占用率只是上限。</translation>
    </message>
    <message>
        <source>The launch would fail: not even one block fits.</source>
        <translation>启动会失败：连一个线程块都放不下。</translation>
    </message>
    <message>
        <source>The launch would fail: it has {} threads a block, and the kernel allows {}.</source>
        <translation>启动会失败：每块有 {0} 个线程，而内核只允许 {1} 个。</translation>
    </message>
    <message>
        <source>The compilation failed with {}, so a 0 in this report proves nothing.</source>
        <translation>编译因 {0} 失败，因此报告中的 0 说明不了什么。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles on the CPU executor work without a toolkit.</source>
        <translation>未找到 CUDA 工具包（请设置 CUDA_PATH），因此这些数值未知。在 CPU 执行器上运行和剖析内存则不需要它。</translation>
    </message>
    <message>
        <source>The kernel {} is left out: {}.</source>
        <translation>已略去内核 {0}：{1}。</translation>
    </message>
    <message>
        <source>The source defines no kernel. A template kernel appears once it is launched, or instantiated by name.</source>
        <translation>源码未定义内核。模板内核在被启动或按名称实例化后才会出现。</translation>
    </message>
    <message>
        <source> The same holds for {} more.</source>
        <translation> 另有 {0} 个也是如此。</translation>
    </message>
    <message>
        <source>{} has a dynamic stack, so its scratch size is a lower bound.{}</source>
        <translation>{0} 使用动态栈，因此其暂存大小只是下限。{1}</translation>
    </message>
    <message>
        <source>{} {}: {}</source>
        <translation>{0} {1}: {2}</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>the optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>the linker</source>
        <translation>链接器</translation>
    </message>
    <message>
        <source>it is not valid IR for LLVM </source>
        <translation>该 IR 不适用于 LLVM </translation>
    </message>
    <message>
        <source>cannot instantiate {}: {}</source>
        <translation>无法实例化 {0}：{1}</translation>
    </message>
    <message>
        <source>{}: the {} {}{}</source>
        <translation>{0}：{1} {2}{3}</translation>
    </message>
    <message>
        <source>the CPU executor</source>
        <translation>CPU 执行器</translation>
    </message>
    <message>
        <source>a header was not found, so {} was searched too</source>
        <translation>有头文件未找到，因此也搜索了 {0}</translation>
    </message>
    <message>
        <source>the compiler {} {} when asked how it compiles HIP{}</source>
        <translation>查询如何编译 HIP 时，编译器 {0} {1}{2}</translation>
    </message>
    <message>
        <source>the compiler {}</source>
        <translation>编译器 {0}</translation>
    </message>
    <message>
        <source>there is no kernel &apos;{}&apos;, nor any other kernel; name a template kernel with its arguments, such as gemm&lt;64&gt;</source>
        <translation>没有内核 &apos;{0}&apos;，也没有其他内核；请给出带实参的模板内核名，例如 gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>name one of the kernels: {}</source>
        <translation>请指定其中一个内核：{0}</translation>
    </message>
    <message>
        <source>there is no kernel &apos;{}&apos;; the kernels are {}</source>
        <translation>没有内核 &apos;{0}&apos;；现有内核为 {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; could mean any of {}</source>
        <translation>&apos;{0}&apos; 可能指以下任一个：{1}</translation>
    </message>
    <message>
        <source>its variables expand to more than {} MiB</source>
        <translation>其变量展开后超过 {0} MiB</translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>不是文本</translation>
    </message>
    <message>
        <source>compiled without the flags in {}: {}</source>
        <translation>编译时未使用 {0} 中的编译选项：{1}</translation>
    </message>
    <message>
        <source>compiled with the flags {}in {}</source>
        <translation>已使用 {1} 中{0}的编译选项编译</translation>
    </message>
    <message>
        <source>, except </source>
        <translation>，不包括 </translation>
    </message>
    <message>
        <source>compiled with the macros and header folders in {}</source>
        <translation>已使用 {0} 中的宏和头文件目录编译</translation>
    </message>
    <message>
        <source>; that build is for {}, but the chosen target is {}</source>
        <translation>；该构建面向 {0}，而所选目标是 {1}</translation>
    </message>
    <message>
        <source>{}: its build is for {}, which Heddle does not know; choose a target, such as {}</source>
        <translation>{0}：其构建面向 {1}，Heddle 不认识该目标；请选择一个目标，例如 {2}</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>git is not installed</source>
        <translation>未安装 git</translation>
    </message>
    <message>
        <source>git {}: {}</source>
        <translation>git {0}：{1}</translation>
    </message>
    <message>
        <source>the repository does not hold the contents of {}</source>
        <translation>仓库中没有此文件的内容：{0}</translation>
    </message>
    <message>
        <source>the source includes more than {} of the repository&apos;s files</source>
        <translation>源码包含的仓库文件超过 {0} 个</translation>
    </message>
    <message>
        <source>its repository has no revision &apos;{}&apos;</source>
        <translation>其仓库没有修订版本 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not name a single revision</source>
        <translation>&apos;{0}&apos; 不是单个修订版本</translation>
    </message>
    <message>
        <source>there was no such file in the revision {}</source>
        <translation>该文件不存在于修订版本 {0}</translation>
    </message>
    <message>
        <source>the file was not source text, or was too large, in the revision {}</source>
        <translation>该文件在修订版本 {0} 中不是源码文本，或者过大</translation>
    </message>
    <message>
        <source>unknown optimisation level &apos;{}&apos;; use 0, 1, 2, 3, s or z</source>
        <translation>未知的优化级别 &apos;{0}&apos;；请使用 0、1、2、3、s 或 z</translation>
    </message>
    <message>
        <source>{} has no waves of {} lanes</source>
        <translation>{0} 没有 {1} 通道的 wave</translation>
    </message>
    <message>
        <source>{} has no workgroup processors; WGP mode needs an RDNA target</source>
        <translation>{0} 没有工作组处理器；WGP 模式需要 RDNA 目标</translation>
    </message>
    <message>
        <source>the GPU {} has the target {}, not {}</source>
        <translation>GPU {0} 的目标是 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>{} has no feature &apos;{}&apos;; the gfx9 targets have sramecc and xnack, each with + or -</source>
        <translation>{0} 没有特性“{1}”；gfx9 目标具有 sramecc 和 xnack，各带 + 或 -</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a macro definition; write NAME or NAME=VALUE</source>
        <translation>&apos;{0}&apos; 不是宏定义；请写成 NAME 或 NAME=VALUE</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not the name of a template kernel, such as gemm&lt;64&gt;</source>
        <translation>&apos;{0}&apos; 不是模板内核的名称（例如 gemm&lt;64&gt;）</translation>
    </message>
    <message>
        <source>{}{}{}: {}</source>
        <translation>{0}{1}{2}: {3}</translation>
    </message>
    <message>
        <source>the size of a warp is defined as 32</source>
        <translation>warp 大小被定义为 32</translation>
    </message>
    <message>
        <source>a lane or warp index is computed by dividing by 32</source>
        <translation>通道或 warp 的编号通过除以 32 得到</translation>
    </message>
    <message>
        <source>every 32nd thread is taken as the first lane of a warp</source>
        <translation>每 32 个线程中的第一个被当作 warp 的首个通道</translation>
    </message>
    <message>
        <source>the result of a vote is cut to 32 bits</source>
        <translation>投票结果被截为 32 位</translation>
    </message>
    <message>
        <source>a reduction by shuffles starts from a distance of 16</source>
        <translation>shuffle 归约从距离 16 开始</translation>
    </message>
    <message>
        <source>{}: {}, but a wave of this target has 64 lanes</source>
        <translation>{0}：{1}，而此目标的 wave 有 64 个通道</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> 及另外 {0} 个</translation>
    </message>
    <message>
        <source>assumes 32 lanes</source>
        <translation>假定 32 个通道</translation>
    </message>
    <message>
        <source>a missing header cannot be replaced by an empty one here, because it may define {}, which an #if tests; give its folder with -I</source>
        <translation>此处不能用空文件代替缺失的头文件，因为它可能定义了某个 #if 所检测的 {0}；请用 -I 指定其目录</translation>
    </message>
    <message>
        <source>code that no kernel reaches was left out: {}</source>
        <translation>已略去内核不会用到的代码：{0}</translation>
    </message>
    <message>
        <source>code with {} other errors was left out too, and no kernel reaches it</source>
        <translation>含另外 {0} 个错误的代码也已略去，内核不会用到它</translation>
    </message>
    <message>
        <source>a launch was left out with the host code around it, so a template kernel that only this launch instantiates is missing; name that kernel with its arguments to compile it</source>
        <translation>一次启动随其周围的主机代码一起被略去，因此仅由它实例化的模板内核缺失；请连同模板实参指定该内核以编译它</translation>
    </message>
    <message>
        <source>, as C++20</source>
        <translation>，采用 C++20</translation>
    </message>
    <message>
        <source>Compiled with {}&apos;s runtime headers{}.</source>
        <translation>使用 {0} 的运行时头文件编译{1}。</translation>
    </message>
    <message>
        <source> Headers were also found in {}.</source>
        <translation> 还在 {0} 中找到了头文件。</translation>
    </message>
    <message>
        <source> These headers were missing and treated as empty: {}.</source>
        <translation> 以下头文件缺失，已按空文件处理：{0}。</translation>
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
        <source>NVIDIA-only feature: {} ({})</source>
        <translation>NVIDIA 专有功能：{0}（{1}）</translation>
    </message>
    <message>
        <source>this uses {}, and its header {} was not found</source>
        <translation>此处使用了 {0}，但未找到其头文件 {1}</translation>
    </message>
    <message>
        <source>inline PTX cannot be compiled for {} ({})</source>
        <translation>无法为 {0} 编译内联 PTX（{1}）</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: a launch from inside a kernel ({})</source>
        <translation>NVIDIA 专有功能：从内核内部启动（{0}）</translation>
    </message>
    <message>
        <source>the headers of {} were not found, so only their common parts are declared; give their folder with -I for the rest</source>
        <translation>未找到 {0} 的头文件，因此只声明了其常用部分；如需其余部分，请用 -I 指定其目录</translation>
    </message>
    <message>
        <source>these headers were not found, and were treated as empty: {}</source>
        <translation>未找到以下头文件，已按空文件处理：{0}</translation>
    </message>
    <message>
        <source>the compiler&apos;s syntax tree cannot be read: {}</source>
        <translation>无法读取编译器的语法树：{0}</translation>
    </message>
    <message>
        <source>the code object is damaged: {}</source>
        <translation>代码对象已损坏：{0}</translation>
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
        <source>ptxas {} when asked for its version</source>
        <translation>查询版本时 ptxas {0}</translation>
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
        <source>machine code for {} needs a CUDA toolkit, and {}; set CUDA_PATH. Runs and memory profiles on the CPU executor work without a toolkit</source>
        <translation>{0} 的机器码需要 CUDA 工具包，但{1}；请设置 CUDA_PATH。在 CPU 执行器上运行和剖析内存不需要该工具包</translation>
    </message>
    <message>
        <source>the compiler {} {} while building a support library: {}</source>
        <translation>构建支持库时，编译器 {0} {1}：{2}</translation>
    </message>
    <message>
        <source>{} {} when asked for its AMD targets</source>
        <translation>{0} 在查询 AMD 目标时{1}</translation>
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
        <source>toolchain &apos;{}&apos;: no clang there; give rocm, llvm, an installation folder or the path of a clang</source>
        <translation>工具链 &apos;{0}&apos;：那里没有 clang；请给出 rocm、llvm、安装目录或 clang 的路径</translation>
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
        <source>no ROCm installation was found; set ROCM_PATH</source>
        <translation>未找到 ROCm；请设置 ROCM_PATH</translation>
    </message>
    <message>
        <source>no toolchain for {}: {}</source>
        <translation>没有适用于 {0} 的工具链：{1}</translation>
    </message>
    <message>
        <source>{}: {} → {}{}</source>
        <translation>{0}: {1} → {2}{3}</translation>
    </message>
    <message>
        <source>Bank conflicts and coalescing are seen only in a run, which needs the kernel&apos;s source and a launch.</source>
        <translation>bank 冲突和合并访问只能在运行中观察，这需要源码和启动配置。</translation>
    </message>
    <message>
        <source>The run found a fault, which should be fixed before any tuning.</source>
        <translation>运行发现了故障，应先修复再调优。</translation>
    </message>
    <message>
        <source>The run stopped early, so the kernel&apos;s memory accesses are unknown.</source>
        <translation>运行已中止，因此内核的内存访问情况未知。</translation>
    </message>
    <message>
        <source>{} At line {}: {}.</source>
        <translation>{0}第 {1} 行：{2}。</translation>
    </message>
    <message>
        <source>Registers and occupancy are unknown, so spills, scratch and residency were not checked.</source>
        <translation>寄存器和占用率未知，因此未检查溢出、暂存和驻留。</translation>
    </message>
    <message>
        <source>The launch cannot run: {}.</source>
        <translation>该启动无法运行：{0}。</translation>
    </message>
    <message>
        <source>Overlap the loads of the loop at line {}</source>
        <translation>重叠循环中的加载：行 {0}</translation>
    </message>
    <message>
        <source>Every iteration of the loop at line {} waits until all its loads are back, with only {} in flight, so each iteration pays the whole latency of memory. Unroll the loop by {}, so that several iterations load together.</source>
        <translation>第 {0} 行的循环每次迭代都等待所有加载返回，而同时进行的加载只有 {1} 个，因此每次迭代都承担完整的内存延迟。请将循环展开 {2} 次，让多次迭代一起加载。</translation>
    </message>
    <message>
        <source>loads in flight</source>
        <translation>同时进行的加载</translation>
    </message>
    <message>
        <source> A pragma will not unroll this loop, because the compiler cannot count its iterations: write out the loads by hand, or load vectors.</source>
        <translation> pragma 无法展开此循环，因为编译器无法确定迭代次数：请手工写出这些加载，或按向量加载。</translation>
    </message>
    <message>
        <source>{} for both {} and {}</source>
        <translation>{0} 同时作为 {1} 和 {2}</translation>
    </message>
    <message>
        <source>1 load at {}</source>
        <translation>1 次加载，位于 {0}</translation>
    </message>
    <message>
        <source>{} loads at {}</source>
        <translation>{0} 次加载，位于 {1}</translation>
    </message>
    <message>
        <source>__restrict__ would let {} start earlier, but would be a false promise: the launch passes {}.</source>
        <translation>__restrict__ 可以让加载提前开始（{0}），但这一承诺不成立：启动时传入 {1}。</translation>
    </message>
    <message>
        <source>Add __restrict__</source>
        <translation>添加 __restrict__</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>{} must stay behind earlier stores, because {} may point to the same memory. If no caller lets these pointers overlap, mark them __restrict__, so that the loads can be issued together.</source>
        <translation>{0}：必须排在之前的存储之后，因为 {1} 可能指向同一内存。如果调用方不会让这些指针重叠，请标记 __restrict__，加载即可一起发出。</translation>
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
        <source>The kernel has no double data, yet does {} operations and conversions in double at {}. A literal such as 0.5 is a double: write 0.5f. The results may change in their last bits.</source>
        <translation>内核没有 double 数据，却执行了 {0} 次 double 运算和转换（{1}）。0.5 这样的字面量是 double：请写成 0.5f。结果的最后几位可能改变。</translation>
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
        <source>, in a loop,</source>
        <translation>，在循环中</translation>
    </message>
    <message>
        <source>up to {}</source>
        <translation>多达 {0}</translation>
    </message>
    <message>
        <source>dozens of</source>
        <translation>数十</translation>
    </message>
    <message>
        <source>A GPU has no instruction for integer division. Dividing by a variable at {}{} takes {} instructions. Make the divisor a constant or a template argument, take rows and columns from a two-dimensional grid, or use a shift if the divisor is a power of two.</source>
        <translation>GPU 没有整数除法指令。除以变量（{0}{1}）需要{2}条指令。请把除数改为常量或模板参数，从二维网格获取行列，或在除数为 2 的幂时使用移位。</translation>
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
        <source>Flat accesses at {} ({} in all) may reach either LDS or global memory, so the code has to wait for both. The compiler emits them for a pointer that is volatile, is read from memory, or may point to either kind of memory. Use the array or the parameter directly instead.</source>
        <translation>flat 访问（{0}，共 {1} 处）既可能访问 LDS 也可能访问全局内存，因此代码必须同时等待两者。当指针为 volatile、从内存读出或可能指向任一种内存时，编译器就会生成这种访问。请改为直接使用数组或参数。</translation>
    </message>
    <message>
        <source>flat accesses</source>
        <translation>flat 访问</translation>
    </message>
    <message>
        <source>has a reduction of {}, which must be from 1 to its {} units</source>
        <translation>缩减量为 {0}，必须在 1 到其 {1} 个单位之间</translation>
    </message>
    <message>
        <source>has no name, or has the same name as another limiting resource</source>
        <translation>没有名称，或与另一个限制资源同名</translation>
    </message>
    <message>
        <source>{} by {} {} per {}, to {}</source>
        <translation>{0} {1} {2}（每 {3}），降至 {4}</translation>
    </message>
    <message>
        <source>The report does not list every resource that limits the kernel&apos;s residency.</source>
        <translation>报告未列出限制内核驻留的全部资源。</translation>
    </message>
    <message>
        <source>For one of the resources that limit the kernel&apos;s residency, the report does not say how much must be cut.</source>
        <translation>对于限制内核驻留的某项资源，报告未说明需要减少多少。</translation>
    </message>
    <message>
        <source>Reach {} waves per SIMD</source>
        <translation>达到每 SIMD {0} 个 wave</translation>
    </message>
    <message>
        <source>all of these together: </source>
        <translation>以下全部：</translation>
    </message>
    <message>
        <source>To go from {} to {} waves per SIMD, cut {}{}. More waves may not be faster, so measure the result.</source>
        <translation>要从每 SIMD {0} 个 wave 提高到 {1} 个，请减少{2}{3}。更多 wave 不一定更快，请实测结果。</translation>
    </message>
    <message>
        <source>the LDS buffer</source>
        <translation>LDS 缓冲区</translation>
    </message>
    <message>
        <source>The conflicts in {} rest on a bank model that is not validated.</source>
        <translation>{0} 中的冲突基于未经验证的 bank 模型。</translation>
    </message>
    <message>
        <source>has counts of packets or rounds that contradict each other</source>
        <translation>包数或轮数相互矛盾</translation>
    </message>
    <message>
        <source>Change the layout of {}</source>
        <translation>更改布局：{0}</translation>
    </message>
    <message>
        <source>Try another pitch or padding for {}: {} conflicted packets take {} extra rounds. Rounds are not cycles, and accesses whose addresses were not proven are not covered. Check LDS residency and speed afterwards.</source>
        <translation>请为 {0} 尝试其他行距或填充：{1} 个冲突包多用了 {2} 轮。轮数不是周期数，且不含地址未经证明的访问。之后请检查 LDS 驻留和速度。</translation>
    </message>
    <message>
        <source>LDS rounds</source>
        <translation>LDS 轮数</translation>
    </message>
    <message>
        <source>Advice on a Loom report needs a successful compile for an AMD GPU.</source>
        <translation>只有针对 AMD GPU 且编译成功的 Loom 报告才能给出建议。</translation>
    </message>
    <message>
        <source>is empty, or the name of another entry</source>
        <translation>为空，或与另一个条目同名</translation>
    </message>
    <message>
        <source>is {}, but there are {} groups</source>
        <translation>为 {0}，但有 {1} 组</translation>
    </message>
    <message>
        <source>word i</source>
        <translation>字 i</translation>
    </message>
    <message>
        <source>element i</source>
        <translation>元素 i</translation>
    </message>
    <message>
        <source>store {} at i ^ (i / {} % {}{}), which needs no more LDS but some arithmetic in every access</source>
        <translation>把{0} 放在 i ^ (i / {1} % {2}{3})，这不需要更多 LDS，但每次访问要多做一些运算</translation>
    </message>
    <message>
        <source>an unknown amount of occupancy</source>
        <translation>对占用率的影响未知</translation>
    </message>
    <message>
        <source>no occupancy</source>
        <translation>占用率不变</translation>
    </message>
    <message>
        <source>occupancy, from {} to {} waves per SIMD</source>
        <translation>占用率会下降（每 SIMD 的 wave 数从 {0} 降到 {1}）</translation>
    </message>
    <message>
        <source>{} words</source>
        <translation>{0} 个字</translation>
    </message>
    <message>
        <source>{} elements</source>
        <translation>{0} 个元素</translation>
    </message>
    <message>
        <source>pad each row from {} to {}</source>
        <translation>把每行从 {0} 填充到 {1}</translation>
    </message>
    <message>
        <source>store {} at i + i / {}{}, for a row pitch of {}</source>
        <translation>把{0} 放在 i + i / {1}{2}，行距为 {3}</translation>
    </message>
    <message>
        <source>{}, which costs {} bytes of LDS and {}</source>
        <translation>{0}，这会多用 {1} 字节 LDS，{2}</translation>
    </message>
    <message>
        <source>{} has bank conflicts at {}, but no pitch or swizzle that fits removes even half of them.</source>
        <translation>{0} 有 bank 冲突（{1}），但放得下的行距或 swizzle 连一半都无法消除。</translation>
    </message>
    <message>
        <source>Swizzle {}</source>
        <translation>对 {0} 做 swizzle</translation>
    </message>
    <message>
        <source>Pad {}</source>
        <translation>填充 {0}</translation>
    </message>
    <message>
        <source>the conflicts from all accesses to the array</source>
        <translation>该数组所有访问中的冲突</translation>
    </message>
    <message>
        <source>{:.0f}% of the conflicts (the best of the layouts tried)</source>
        <translation>{0}% 的冲突（所试布局中最多的）</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>Bank conflicts in {} at {} take {} passes where {} would do. To remove {}, {}.</source>
        <translation>{0} 中的 bank 冲突（{1}）需要 {2} 个轮次，而 {3} 个就够。要消除{4}，请{5}。</translation>
    </message>
    <message>
        <source>LDS passes of {}</source>
        <translation>LDS 轮次，数组 {0}</translation>
    </message>
    <message>
        <source> Or {}.</source>
        <translation> 或者{0}。</translation>
    </message>
    <message>
        <source> Heddle can try the second of these layouts for you.</source>
        <translation> Heddle 可以为你试用其中第二种布局。</translation>
    </message>
    <message>
        <source> The conflict is in an instruction with two addresses, and each address has the conflict by itself. The bank model was measured only for single addresses, so the number of passes for the pair is a guess.</source>
        <translation> 冲突出现在带两个地址的指令中，且每个地址单独就会产生冲突。bank 模型只针对单个地址做过实测，因此这对地址的轮次数只是推测。</translation>
    </message>
    <message>
        <source>the count is an estimate: </source>
        <translation>计数为估计值：</translation>
    </message>
    <message>
        <source>only what a compiler assumes</source>
        <translation>只是编译器的假设</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>the bank model of {} for {} is {}</source>
        <translation>{0} 上 {1} 的 bank 模型{2}</translation>
    </message>
    <message>
        <source>{} has bank conflicts at {}, but Heddle could not search for a better layout: there were too many addresses to replay, or the recorded workgroups had no conflicts.</source>
        <translation>{0} 有 bank 冲突（{1}），但 Heddle 无法搜索更好的布局：地址太多无法重放，或所记录的工作组中没有冲突。</translation>
    </message>
    <message>
        <source>{} may have bank conflicts at {}, but {}.</source>
        <translation>{0} 可能有 bank 冲突（{1}），但{2}。</translation>
    </message>
    <message>
        <source>Coalesce the accesses to {}</source>
        <translation>合并访问：{0}</translation>
    </message>
    <message>
        <source>Each access to {} at {} touches {} sectors of 32 bytes and uses {:.0f}% of their bytes. </source>
        <translation>对 {0} 的每次访问（{1}）涉及 {2} 个 32 字节扇区，仅使用其中 {3}% 的字节。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>Bring the gathered elements of {} closer together</source>
        <translation>让从 {0} 收集的元素彼此更靠近</translation>
    </message>
    <message>
        <source>This is a gather or a scatter: each lane takes its position from an index array, so the data decides how well the access coalesces. Sort or renumber the indices so that neighbouring threads get nearby positions, or let a whole wave work on one run of consecutive indices.</source>
        <translation>这是收集或散布访问：每个通道从索引数组获取位置，因此合并程度取决于数据。请对索引排序或重新编号，使相邻线程得到相近的索引，或让整个 wave 处理一段连续的索引。</translation>
    </message>
    <message>
        <source>Let threads that are neighbours in x take neighbouring elements: swap the indices, make each field an array of its own, or pass a tile through LDS.</source>
        <translation>让 x 方向相邻的线程访问相邻的元素：交换下标、将每个字段拆为独立数组，或经由 LDS 传递分块。</translation>
    </message>
    <message>
        <source>The accesses to {} at {} may be uncoalesced, but their counts are estimates.</source>
        <translation>对 {0} 的访问（{1}）可能未合并，但其计数是估计值。</translation>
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
        <source>{} vector registers spill to memory. </source>
        <translation>{0} 个向量寄存器溢出到内存。</translation>
    </message>
    <message>
        <source>Stop the spills with launch bounds</source>
        <translation>用 launch bounds 消除溢出</translation>
    </message>
    <message>
        <source>The launch has {} threads a block, so</source>
        <translation>启动时每块有 {0} 个线程，因此 </translation>
    </message>
    <message>
        <source>If no launch has more than {} threads a block,</source>
        <translation>如果每次启动每块都不超过 {0} 个线程，</translation>
    </message>
    <message>
        <source>The compiler allows for {} threads a block, which leaves each thread too few registers. {} __launch_bounds__({}) lets the compiler use more registers, at some cost in occupancy.</source>
        <translation>编译器按每块 {0} 个线程分配，每个线程的寄存器太少。{1}__launch_bounds__({2}) 可让编译器使用更多寄存器，但占用率会有所下降。</translation>
    </message>
    <message>
        <source> at </source>
        <translation>，位于 </translation>
    </message>
    <message>
        <source>Keep fewer values live{}: use a smaller tile or unroll less. If the launch bounds ask for a minimum number of waves, lower that number.</source>
        <translation>请减少同时存活的值{0}：使用更小的分块或减少展开。如果 launch bounds 规定了最少 wave 数，请调低该值。</translation>
    </message>
    <message>
        <source>Keep {} in registers</source>
        <translation>把 {0} 留在寄存器中</translation>
    </message>
    <message>
        <source>Fully unroll the loops over the array ({}), so that every index is a constant.</source>
        <translation>请完全展开遍历该数组的循环（{0}），使每个下标都是常量。</translation>
    </message>
    <message>
        <source>Index the array only by constants and the counters of unrolled loops, or move it to LDS.</source>
        <translation>请只用常量和已展开循环的计数器作下标，或把该数组移到 LDS。</translation>
    </message>
    <message>
        <source>The array {} ({} bytes a thread) is in scratch memory, because its index at {} is not known when compiling. {}</source>
        <translation>数组 {0}（每线程 {1} 字节）位于暂存内存中，因为其下标（{2}）在编译时未知。{3}</translation>
    </message>
    <message>
        <source>The kernel&apos;s dynamic LDS is not known without a launch, so Heddle cannot tell what limits its occupancy.</source>
        <translation>没有启动配置时内核的动态 LDS 未知，因此 Heddle 无法判断什么限制了占用率。</translation>
    </message>
    <message>
        <source>The limit that {} put on occupancy is not known for this target.</source>
        <translation>此目标上{0}对占用率的限制未知。</translation>
    </message>
    <message>
        <source>The kernel&apos;s occupancy is limited by {}, which cannot be cut.</source>
        <translation>内核的占用率受{0}限制，而这一项无法减少。</translation>
    </message>
    <message>
        <source>The kernel spills already, so cutting registers would cost more time than the extra waves would save.</source>
        <translation>已经发生溢出，再减少寄存器的代价会超过更多 wave 的收益。</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> 字节</translation>
    </message>
    <message>
        <source>{} from {} to {}{}</source>
        <translation>{0}，从 {1} 到 {2}{3}</translation>
    </message>
    <message>
        <source> with an assumed {} threads a block</source>
        <translation>（假定每块 {0} 个线程）</translation>
    </message>
    <message>
        <source> together</source>
        <translation>（须同时满足）</translation>
    </message>
    <message>
        <source>To go from {} to {} waves per SIMD{}, cut {}{}. More waves may not be faster, so measure the result.</source>
        <translation>要从每 SIMD {0} 个 wave 提高到 {1} 个{2}，请减少{3}{4}。更多 wave 不一定更快，请实测结果。</translation>
    </message>
    <message>
        <source> Launch bounds can ask the compiler for this occupancy, but the kernel may then spill.</source>
        <translation> 可以用 launch bounds 要求编译器达到这一占用率，但可能导致溢出。</translation>
    </message>
    <message>
        <source>The block leaves lanes idle, but the kernel never reads its thread index, so more threads would all do the same work and race with each other. Divide the work among threads first.</source>
        <translation>线程块中有通道空闲，但内核从不读取线程索引，因此增加的线程只会做同样的工作并产生竞争。请先在线程之间划分工作。</translation>
    </message>
    <message>
        <source>Fill the block&apos;s last wave</source>
        <translation>填满线程块的最后一个 wave</translation>
    </message>
    <message>
        <source>A block of {} threads leaves {} of the {} lanes of its last wave idle. Use a multiple of {}, such as {}.</source>
        <translation>{0} 个线程的线程块使最后一个 wave 的 {2} 个通道中有 {1} 个空闲。请使用 {3} 的倍数，例如 {4}。</translation>
    </message>
    <message>
        <source>idle lanes in a block</source>
        <translation>每块空闲的通道</translation>
    </message>
    <message>
        <source> The grid follows from {}, so set {} = {}.</source>
        <translation> 网格由 {0} 决定，因此请设置 {1} = {2}。</translation>
    </message>
    <message>
        <source> The grid must change with the block size, so Heddle can try this only if one parameter sets both.</source>
        <translation> 网格必须随块大小一起改变，因此只有两者由同一参数决定时，Heddle 才能试用。</translation>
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
        <source>{} more</source>
        <translation>{0} 个其他位置</translation>
    </message>
    <message>
        <source>lines {} and {}</source>
        <translation>行 {0} 和 {1}</translation>
    </message>
    <message>
        <source>the place for the edit was not found in the source; it may lie in a macro or in another file</source>
        <translation>在源码中未找到要修改的位置；它可能位于宏或其他文件中</translation>
    </message>
    <message>
        <source>{} kernels are named {}, and the edit is for only one of them</source>
        <translation>{0} 个内核都名为 {1}，而修改只针对其中一个</translation>
    </message>
    <message>
        <source>the brackets around the place for the edit lie in a macro</source>
        <translation>修改位置两侧的括号在宏中</translation>
    </message>
    <message>
        <source>the loop already has a hint that is not a plain #pragma, so Heddle cannot replace it</source>
        <translation>循环已带有并非普通 #pragma 的提示，Heddle 无法替换</translation>
    </message>
    <message>
        <source>the array is used inside a macro, where its index cannot be edited</source>
        <translation>该数组在宏内使用，无法修改其下标</translation>
    </message>
    <message>
        <source>the index at line {} changes a variable, and the edit would have to evaluate it twice</source>
        <translation>第 {0} 行的下标会修改变量，而此修改需要对它求值两次</translation>
    </message>
    <message>
        <source>line {} uses {} other than as an array</source>
        <translation>第 {0} 行未将 {1} 作为数组使用</translation>
    </message>
    <message>
        <source>Line {} uses {} other than by its subscripts, so the edit may change which elements that line refers to.</source>
        <translation>第 {0} 行未通过下标使用 {1}，因此修改可能改变该行所指的元素。</translation>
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
        <source>, and nothing got worse</source>
        <translation>，且没有指标变差</translation>
    </message>
    <message>
        <source>, and these got worse: </source>
        <translation>，且以下指标变差：</translation>
    </message>
    <message>
        <source>The {} improved{}.</source>
        <translation>{0}有改善{1}。</translation>
    </message>
    <message>
        <source>The {} did not improve{}.</source>
        <translation>{0}没有改善{1}。</translation>
    </message>
    <message>
        <source>Unknown, so not compared: {}.</source>
        <translation>未知，因此未比较：{0}。</translation>
    </message>
    <message>
        <source>The edit saves {:.1f}% of the time (95% interval {:.1f}% to {:.1f}%).</source>
        <translation>节省 {0}% 的时间（95% 区间为 {1}% 到 {2}%）。</translation>
    </message>
    <message>
        <source>the version without the edit does not run to its end{}</source>
        <translation>未经修改的版本无法运行到结束{0}</translation>
    </message>
    <message>
        <source>the run stopped: {}</source>
        <translation>运行已中止：{0}</translation>
    </message>
    <message>
        <source>The edited kernel has a new fault at line {}: {}.</source>
        <translation>修改后的内核在第 {0} 行出现新故障：{1}。</translation>
    </message>
    <message>
        <source>the edit for this suggestion has to be made by hand</source>
        <translation>Heddle 无法自动完成此建议的修改</translation>
    </message>
    <message>
        <source>The edit does not change the machine code.</source>
        <translation>此修改没有改变机器码。</translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation>输出一致。</translation>
    </message>
    <message>
        <source>The edit does not compile: </source>
        <translation>修改后无法编译：</translation>
    </message>
    <message>
        <source>The edit could not be tried: {}.</source>
        <translation>无法试用此修改：{0}。</translation>
    </message>
    <message>
        <source>Keep a tile of {} in LDS</source>
        <translation>把 {0} 的分块保存在 LDS 中</translation>
    </message>
    <message>
        <source>A workgroup loads each byte of {} about {} times, at {}. The repeated loads hit the cache, but each still costs a cache access. Load a tile into LDS once, wait at a barrier, and read the tile from there.</source>
        <translation>一个工作组把 {0} 的每个字节加载约 {1} 次（{2}）。重复的加载由缓存提供，但每次仍要访问缓存。请把分块一次性加载到 LDS，在屏障处等待，再从那里读取。</translation>
    </message>
    <message>
        <source>bytes loaded from {}</source>
        <translation>加载的字节数，来自 {0}</translation>
    </message>
    <message>
        <source>Compute more results in each thread</source>
        <translation>让每个线程计算更多结果</translation>
    </message>
    <message>
        <source>Each word in LDS is read about {} times, at {}, and a read feeds only {:.1f} floating-point operations. Give each thread a small tile of results, such as 4 × 4, so that a word in a register serves several of them.</source>
        <translation>LDS 中的每个字被读取约 {0} 次（{1}），而每次读取只供给 {2} 次浮点运算。请让每个线程负责一小块结果（如 4 × 4），使寄存器中的一个字能用于多个结果。</translation>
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
        <source>The accesses at {} run with {:.1f} of {} lanes active on average, with idle lanes between them. Give the work to the first threads of the block, so that whole waves skip it.</source>
        <translation>这些访问（{0}）平均只有 {1} 个通道活跃（共 {2} 个），其间夹着空闲通道。请把工作交给块中最前面的线程，使整个 wave 可以跳过它。</translation>
    </message>
    <message>
        <source>memory requests</source>
        <translation>内存请求数</translation>
    </message>
    <message>
        <source>nothing uses the tuned parameter {}; pass it on, as in defines = [&quot;{}=${{{}}}&quot;], kernel = &quot;name&lt;${{{}}}&gt;&quot; or block = [&quot;{}&quot;]</source>
        <translation>调优参数 {0} 未被使用；请传递它，例如 defines = [&quot;{1}=${{{2}}}&quot;]、kernel = &quot;name&lt;${{{3}}}&gt;&quot; 或 block = [&quot;{4}&quot;]</translation>
    </message>
    <message>
        <source>the experiment lists nothing to tune; add a table such as: [tune.values] TILE = [16, 32, 64]</source>
        <translation>实验未列出可调优的内容；请添加表，例如：[tune.values] TILE = [16, 32, 64]</translation>
    </message>
    <message>
        <source>the budget must be from 1 to {} candidates</source>
        <translation>预算必须是 1 到 {0} 个候选</translation>
    </message>
    <message>
        <source>none of the {:.0f} combinations of values meets the constraints</source>
        <translation>{0} 种取值组合都不满足约束</translation>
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
        <source>lacks a candidate that the file refers to, or has a candidate without a value for each tuned parameter</source>
        <translation>缺少文件所引用的候选项，或有候选项未给出每个调优参数的值</translation>
    </message>
    <message>
        <source>the block has {} threads, and {} allows {}</source>
        <translation>线程块有 {0} 个线程，而 {1} 只允许 {2}</translation>
    </message>
    <message>
        <source>{} bytes of LDS are more than the {} that a workgroup may use</source>
        <translation>{0} 字节 LDS 超过每个工作组可用的 {1} 字节</translation>
    </message>
    <message>
        <source>not even one block fits on a compute unit</source>
        <translation>一个计算单元连一个线程块都放不下</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>the baseline did not run to its end when it was compared with this candidate</source>
        <translation>与此候选项对比时，基线未运行到结束</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The baseline has a problem that should be fixed before any tuning: {}. The candidates may have the same problem.</source>
        <translation>基线存在问题，应在调优之前解决：{0}。候选项可能也有此问题。</translation>
    </message>
    <message>
        <source>The baseline changes no buffer, so comparing outputs cannot show that a candidate is correct.</source>
        <translation>基线不改变任何缓冲区，因此比较输出无法说明候选项是否正确。</translation>
    </message>
    <message>
        <source>{}; the results so far are kept, so run the sweep again to go on</source>
        <translation>{0}；已完成的部分会保留，再次运行扫描即可继续</translation>
    </message>
    <message>
        <source>the same code and launch as </source>
        <translation>代码和启动配置等同于 </translation>
    </message>
    <message>
        <source>the winner could not be confirmed: {}; run the sweep again to go on</source>
        <translation>无法确认最优者：{0}；再次运行扫描即可继续</translation>
    </message>
    <message>
        <source>{} was faster than the baseline once, but not when timed again.</source>
        <translation>{0} 曾比基线快，但再次计时时并非如此。</translation>
    </message>
    <message>
        <source>the number of jobs must be from 1 to {}</source>
        <translation>作业数的范围必须是 1 到 {0}</translation>
    </message>
    <message>
        <source>several jobs on one GPU would spoil each other&apos;s times; give a launcher that finds each job a GPU of its own, such as &apos;srun --gpus=1&apos;</source>
        <translation>同一 GPU 上的多个作业会相互干扰计时；请给出能为每个作业分配独立 GPU 的启动器，例如 &apos;srun --gpus=1&apos;</translation>
    </message>
    <message>
        <source>the experiment has no launch</source>
        <translation>实验中没有启动配置</translation>
    </message>
    <message>
        <source>line {}</source>
        <translation>行 {0}</translation>
    </message>
    <message>
        <source>The options differ in {}.</source>
        <translation>选项的不同之处：{0}。</translation>
    </message>
    <message>
        <source>{} has changed since this version was compiled, so the version cannot be compiled for {}; go back to {}, or set a new baseline</source>
        <translation>{0} 在此版本编译之后已更改，因此无法为 {1} 编译此版本；请回到 {2}，或设置新的基线</translation>
    </message>
    <message>
        <source>it is a saved report, which holds nothing to run</source>
        <translation>它是已保存的报告，没有可运行的内容</translation>
    </message>
    <message>
        <source>The baseline did not run: {}.</source>
        <translation>基线未运行：{0}。</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>the bundled kernel {} is missing</source>
        <translation>缺少内置内核 {0}</translation>
    </message>
    <message>
        <source>{} faulted: {}</source>
        <translation>{0} 发生故障：{1}</translation>
    </message>
    <message>
        <source>the runner sent no result</source>
        <translation>运行器没有返回结果</translation>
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
        <source>{} has no __constant__ or __device__ variable of that name that the host can set</source>
        <translation>{0} 没有可由主机设置的同名 __constant__ 或 __device__ 变量</translation>
    </message>
    <message>
        <source>the value has {} bytes, and the variable only {}</source>
        <translation>该值有 {0} 字节，而变量只有 {1}</translation>
    </message>
    <message>
        <source>the block has {} threads, and the kernel allows at most {}</source>
        <translation>线程块有 {0} 个线程，而内核最多允许 {1}</translation>
    </message>
    <message>
        <source>the block is {}, and the kernel requires {}</source>
        <translation>线程块为 {0}，而内核要求 {1}</translation>
    </message>
    <message>
        <source>{} arguments are given, and {} takes {}</source>
        <translation>给出了 {0} 个参数，而 {1} 需要 {2} 个</translation>
    </message>
    <message>
        <source>there are too many values</source>
        <translation>值太多</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is unknown or given twice</source>
        <translation>&apos;{0}&apos; 未知或重复给出</translation>
    </message>
    <message>
        <source>{}; the names are {}</source>
        <translation>{0}；可用名称为 {1}</translation>
    </message>
    <message>
        <source>no value is given for {}</source>
        <translation>缺少值：{0}</translation>
    </message>
    <message>
        <source>it takes a number, not a buffer</source>
        <translation>此处需要数值，而不是缓冲区</translation>
    </message>
    <message>
        <source>give its fields in braces, such as {{{} = 1}}</source>
        <translation>请在花括号中给出各字段，例如 {{{0} = 1}}</translation>
    </message>
    <message>
        <source>Heddle cannot fill in a value of this type; write {{}} to leave it zero</source>
        <translation>Heddle 无法填入此类型的值；写 {{}} 可将其置零</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a buffer; give one as TYPE[COUNT]:FILL, such as f32[1024]:random, or name one, as in NAME or NAME + 16</source>
        <translation>&apos;{0}&apos; 不是缓冲区；请写成 类型[数量]:填充（如 f32[1024]:random），或引用已有缓冲区（如 NAME 或 NAME + 16）</translation>
    </message>
    <message>
        <source>{} is declared as {} but given {} elements; the kernel sees their raw bits.</source>
        <translation>{0} 声明为 {1}，但传入的是 {2} 元素；内核看到的是其原始位。</translation>
    </message>
    <message>
        <source>{}: {} bytes of static and {} of dynamic LDS are more than the {} that {} gives a workgroup</source>
        <translation>{0}：{1} 字节静态 LDS 加 {2} 字节动态 LDS 超过了 {3} 字节（{4} 每个工作组的上限）</translation>
    </message>
    <message>
        <source>there is no buffer &apos;{}&apos;; the buffers are {}</source>
        <translation>没有缓冲区 &apos;{0}&apos;；现有缓冲区为 {1}</translation>
    </message>
    <message>
        <source>the code for NVIDIA has no kernel {}</source>
        <translation>NVIDIA 代码中没有内核 {0}</translation>
    </message>
    <message>
        <source>CPU executor on {} threads</source>
        <translation>CPU 执行器（{0} 个线程）</translation>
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
        <source>AMD GPU</source>
        <translation>AMD GPU</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>unknown device &apos;{}&apos;; use cpu, hip or cuda, and for a second GPU hip:1 or cuda:1</source>
        <translation>未知设备 &apos;{0}&apos;；请使用 cpu、hip 或 cuda，第二块 GPU 用 hip:1 或 cuda:1</translation>
    </message>
    <message>
        <source>of an unknown architecture</source>
        <translation>未知架构</translation>
    </message>
    <message>
        <source>{} is {}, which is not one of Heddle&apos;s targets</source>
        <translation>{0} 是 {1}，不在 Heddle 支持的目标中</translation>
    </message>
    <message>
        <source>the last GPU is </source>
        <translation>最后一块 GPU 是 </translation>
    </message>
    <message>
        <source>the device &apos;{}&apos; cannot be used: {}</source>
        <translation>无法使用设备 &apos;{0}&apos;：{1}</translation>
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
        <source>{} cannot hold the range random{}</source>
        <translation>{0} 无法容纳范围 random{1}</translation>
    </message>
    <message>
        <source>{} values are given for {} elements</source>
        <translation>给出了 {0} 个值，而元素有 {1} 个</translation>
    </message>
    <message>
        <source>the fill must be zero, iota, random, random(LOW,HIGH), a constant, {{a list}} or @file.npy</source>
        <translation>填充必须是 zero、iota、random、random(LOW,HIGH)、常量、{{列表}} 或 @file.npy</translation>
    </message>
    <message>
        <source>{} cannot hold {}</source>
        <translation>{0} 无法容纳 {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a buffer; write TYPE[COUNT]:FILL, such as f32[1024]:random</source>
        <translation>&apos;{0}&apos; 不是缓冲区；请写成 类型[数量]:填充，例如 f32[1024]:random</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>{} has {} elements, and the buffer has {}</source>
        <translation>{0} 有 {1} 个元素，而缓冲区有 {2}</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; has more than three dimensions</source>
        <translation>{0}：&apos;{1}&apos; 超过三维</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is impossibly large</source>
        <translation>{0}：&apos;{1}&apos; 过大</translation>
    </message>
    <message>
        <source>block: {} threads are more than the {} that a block can have</source>
        <translation>线程块：{0} 个线程超过了 {1} 个的上限</translation>
    </message>
    <message>
        <source>a tuned parameter needs a valid name that is not tuned already, and a list of at least one number</source>
        <translation>调优参数需要有效且不重复的名称，以及至少含一个数的列表</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a table</source>
        <translation>&apos;{0}&apos; 必须是表</translation>
    </message>
    <message>
        <source>a date or time has no meaning here; put an expression in quotes</source>
        <translation>此处不能使用日期或时间；请给表达式加上引号</translation>
    </message>
    <message>
        <source>each of the {} needs a name</source>
        <translation>{0} 中的每一项都需要名称</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, not negative</source>
        <translation>&apos;{0}&apos; 必须是非负数</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a whole number</source>
        <translation>&apos;{0}&apos; 必须是整数</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos; in {}; the keys are {}</source>
        <translation>未知的键 &apos;{0}&apos;（{1}）；可用的键为 {2}</translation>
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
        <source>{}: fast_math must be true or false</source>
        <translation>{0}：fast_math 必须是 true 或 false</translation>
    </message>
    <message>
        <source>unknown experiment format {}; this Heddle reads format {}</source>
        <translation>未知的实验格式 {0}；此版本的 Heddle 读取格式 {1}</translation>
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
        <source>line {}: a key has more than {} parts</source>
        <translation>第 {0} 行：键的层级超过 {1} 个</translation>
    </message>
    <message>
        <source>an experiment is limited to {} MiB; put large data in .npy files</source>
        <translation>实验文件上限为 {0} MiB；请把大量数据放入 .npy 文件</translation>
    </message>
    <message>
        <source>line {}, column {}: not valid TOML: {}</source>
        <translation>第 {0} 行第 {1} 列：不是有效的 TOML：{2}</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>there is no function {} of {} arguments; ceil_div, round_up, min, max and pow take two arguments, and sqrt and log2 take one</source>
        <translation>没有带 {1} 个参数的函数 {0}；可用双参数的 ceil_div、round_up、min、max、pow，或单参数的 sqrt、log2</translation>
    </message>
    <message>
        <source>unexpected &apos;{}&apos;</source>
        <translation>意外的 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a shift needs whole numbers, and a distance from 0 to 63</source>
        <translation>移位需要整数，且位数在 0 到 63 之间</translation>
    </message>
    <message>
        <source>it is nested more than {} levels deep</source>
        <translation>嵌套超过 {0} 层</translation>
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
        <source>&apos;{}&apos; is not a number that fits 64 bits</source>
        <translation>&apos;{0}&apos; 不是 64 位可表示的数</translation>
    </message>
    <message>
        <source>the parameter {} is defined in terms of itself</source>
        <translation>参数 {0} 的定义引用了自身</translation>
    </message>
    <message>
        <source>there is no parameter {}</source>
        <translation>没有参数 {0}</translation>
    </message>
    <message>
        <source>in &apos;{}&apos;</source>
        <translation>在 &apos;{0}&apos; 中</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, but must be a whole number from {} to {}</source>
        <translation>&apos;{0}&apos; 为 {1}，但必须是整数，范围为 {2} 到 {3}</translation>
    </message>
    <message>
        <source>in &apos;{}&apos;: a &apos;}}&apos; is missing</source>
        <translation>在 &apos;{0}&apos; 中：缺少 &apos;}}&apos;</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has {} blocks in {}, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：网格在 {1} 方向有 {0} 个线程块，上限为 {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has {} threads in {}, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：网格在 {1} 方向有 {0} 个线程，上限为 {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the block has {} threads in z, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：线程块在 z 方向有 {0} 个线程，上限为 {1}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: {} threads with {} registers each do not fit on a multiprocessor; use a smaller block, or __launch_bounds__({})</source>
        <translation>GPU 会拒绝此次启动：{0} 个线程各用 {1} 个寄存器，一个多处理器容纳不下；请使用更小的线程块，或 __launch_bounds__({2})</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the kernel has {} bytes of static shared memory, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：内核有 {0} 字节静态共享内存，上限为 {1}</translation>
    </message>
    <message>
        <source>{} takes {} bytes of shared memory, which is more than 48 KiB. A program must allow that before the launch, with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize.</source>
        <translation>{0} 占用 {1} 字节共享内存，超过 48 KiB。程序必须在启动前用 cudaFuncSetAttribute 和 cudaFuncAttributeMaxDynamicSharedMemorySize 允许这一用量。</translation>
    </message>
    <message>
        <source>There is no machine code for {}, so it is not known whether the registers of {} threads fit.</source>
        <translation>没有 {0} 的机器码，因此无法得知 {1} 个线程的寄存器是否容纳得下。</translation>
    </message>
    <message>
        <source>the baseline&apos;s launch</source>
        <translation>基线的启动配置</translation>
    </message>
    <message>
        <source>the experiment has no launch for {}; add one as an [[alternative]]</source>
        <translation>实验中没有 {0} 的启动配置；请以 [[alternative]] 添加</translation>
    </message>
    <message>
        <source>{} and {} are steps of one chain, so neither can run in place of the other; make one of them an [[alternative]]</source>
        <translation>{0} 和 {1} 是同一条链中的步骤，不能互相替代；请把其中一个设为 [[alternative]]</translation>
    </message>
    <message>
        <source>the runner</source>
        <translation>运行器</translation>
    </message>
    <message>
        <source>the launcher &apos;{}&apos;</source>
        <translation>启动器 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{}: there is no program {}</source>
        <translation>{0}：没有程序 {1}</translation>
    </message>
    <message>
        <source>{} finds no {} on the machine that it reaches; copy heddle-runner to a folder on that machine&apos;s PATH, or give its path as the runner</source>
        <translation>{0} 在所连接的机器上找不到 {1}；请把 heddle-runner 复制到那台机器 PATH 中的目录，或将其路径指定为运行器</translation>
    </message>
    <message>
        <source>{}: the connection was lost; nothing came from the runner for {:g} s</source>
        <translation>{0}：连接已断开；运行器 {1} 秒没有响应</translation>
    </message>
    <message>
        <source>{}: the connection was lost while the job ran; the process {}{}</source>
        <translation>{0}：作业运行期间连接断开；进程{1}{2}</translation>
    </message>
    <message>
        <source>{} ended with no answer from a heddle-runner; a launcher must forward standard input and output{}</source>
        <translation>{0} 已结束，但没有收到 heddle-runner 的应答；启动器必须转发标准输入和输出{1}</translation>
    </message>
    <message>
        <source>{} {}{}</source>
        <translation>{0} {1}{2}</translation>
    </message>
    <message>
        <source>{}{}</source>
        <translation>{0}{1}</translation>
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
        <source>LDS requests; the counter also counts permutes</source>
        <translation>LDS 请求；计数器还计入 permute 指令</translation>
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
        <source>line {}: the value of {} is &apos;{}&apos;, which is not a number</source>
        <translation>第 {0} 行：{1} 的值为 &apos;{2}&apos;，不是数值</translation>
    </message>
    <message>
        <source>has the header of a file of counters, but no values</source>
        <translation>有计数器文件的表头，但没有数值</translation>
    </message>
    <message>
        <source>The counters of {} were measured on a launch of {} threads, but this launch has {}.</source>
        <translation>{0} 的计数器来自 {1} 个线程的启动，而本次有 {2} 个。</translation>
    </message>
    <message>
        <source>The counters come from a GPU whose vendor differs from that of {}, so the figures need not agree.</source>
        <translation>计数器来自与 {0} 不同厂商的 GPU，数值不一定一致。</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> 等</translation>
    </message>
    <message>
        <source>{} has counters for none of these kernels. It has counters for {}{}.</source>
        <translation>{0} 没有这些内核的计数器。它含有以下内核的计数器：{1}{2}。</translation>
    </message>
    <message>
        <source>timing needs from {} to {} pairs of samples</source>
        <translation>计时需要 {0} 到 {1} 对样本</translation>
    </message>
    <message>
        <source>a sample can have at most {} dispatches</source>
        <translation>每个样本最多 {0} 次调度</translation>
    </message>
    <message>
        <source>with the cache flushed, a sample can have only one dispatch, because a second dispatch would find the cache warm again</source>
        <translation>清空缓存时每个样本只能有一次调度，因为第二次调度时缓存已重新填充</translation>
    </message>
    <message>
        <source>a {} device cannot run code for {}; choose a target such as {}</source>
        <translation>{0} 设备无法运行 {1} 的代码；请选择其他目标，例如 {2}</translation>
    </message>
    <message>
        <source>machine code for {} needs a CUDA toolkit on this machine; set CUDA_PATH</source>
        <translation>{0} 的机器码需要本机装有 CUDA 工具包；请设置 CUDA_PATH</translation>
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
        <source>The search for races did not run, because the kernel could not be compiled with its checks: {}</source>
        <translation>未搜索竞争，因为无法编译带检查的内核：{0}</translation>
    </message>
    <message>
        <source>A wave of {} has 64 lanes, and the source assumes 32 lanes at {}.</source>
        <translation>{0} 的 wave 有 64 个通道，而源码在以下位置假定为 32 个：{1}。</translation>
    </message>
    <message>
        <source>On {} a shuffle reaches only the {} lanes of its own half of a wave. The executor does the same.</source>
        <translation>在 {0} 上，shuffle 只能到达所在半个 wave 的 {1} 个通道。执行器的行为相同。</translation>
    </message>
    <message>
        <source>a load into LDS from LDS</source>
        <translation>从 LDS 加载到 LDS</translation>
    </message>
    <message>
        <source>the inline assembly &apos;{}&apos;</source>
        <translation>内联汇编 &apos;{0}&apos;</translation>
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
        <source> with a control argument that is not a constant</source>
        <translation>（控制参数不是常量）</translation>
    </message>
    <message>
        <source>the IR instruction &apos;{}&apos;</source>
        <translation>IR 指令 &apos;{0}&apos;</translation>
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
        <source>the access is a loop that copies or fills memory, and only its first step is counted</source>
        <translation>该访问是复制或填充内存的循环，只统计了第一步</translation>
    </message>
    <message>
        <source>the access could not be matched to an instruction of the machine code</source>
        <translation>该访问无法对应到机器码中的指令</translation>
    </message>
    <message>
        <source>the back end moved the access out of a loop, so it runs less often than is counted</source>
        <translation>后端将该访问移出了循环，实际执行次数少于统计值</translation>
    </message>
    <message>
        <source>the access became a loop of compare-and-swap, whose retries are not counted</source>
        <translation>该访问变成了比较并交换循环，重试次数未统计</translation>
    </message>
    <message>
        <source>the back end added this access, so its addresses are not known and its count is taken from the code around it</source>
        <translation>该访问由后端添加，因此地址未知，次数取自周围的代码</translation>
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
        <source>there is no machine code to match the access to: {}</source>
        <translation>没有可与该访问对应的机器码：{0}</translation>
    </message>
    <message>
        <source>the machine code has no such function</source>
        <translation>机器码中没有该函数</translation>
    </message>
    <message>
        <source>the access was matched to code from the distribution&apos;s LLVM, but the chosen toolchain emits a different number of these instructions</source>
        <translation>该访问对应的是发行版 LLVM 生成的代码，而所选工具链生成的此类指令数量不同</translation>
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
        <source>the constant expression &apos;{}&apos;</source>
        <translation>常量表达式 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos;, which is not defined in this source</source>
        <translation>&apos;{0}&apos;（未在此源码中定义）</translation>
    </message>
    <message>
        <source>more than {} LDS variables</source>
        <translation>超过 {0} 个 LDS 变量</translation>
    </message>
    <message>
        <source>the access has a neighbour on the other side of a short branch, and ptxas may merge the two</source>
        <translation>短分支的另一侧有相邻访问，ptxas 可能将两者合并</translation>
    </message>
    <message>
        <source>the index is a subtraction, and whether ptxas merges the access with its neighbours depends on how the compiler writes that index</source>
        <translation>下标是差值，ptxas 是否将该访问与相邻访问合并取决于编译器如何计算该下标</translation>
    </message>
    <message>
        <source>the address changes in a loop, and which accesses ptxas merges depends on how the compiler unrolls that loop</source>
        <translation>地址随循环变化，ptxas 合并哪些访问取决于编译器如何展开该循环</translation>
    </message>
    <message>
        <source>the access walks through an array in a loop that nvcc may unroll, and ptxas would then merge the unrolled accesses</source>
        <translation>该访问在循环中遍历数组，nvcc 可能展开该循环，随后 ptxas 会合并展开后的访问</translation>
    </message>
    <message>
        <source>the load reads the same address in each iteration of a loop, and nvcc may move it out of the loop</source>
        <translation>该加载在每次迭代中读取同一地址，nvcc 可能将其移出循环</translation>
    </message>
    <message>
        <source>ptxas turns some LDS atomics into loops, and combines the lanes&apos; updates for others</source>
        <translation>ptxas 把某些 LDS 原子操作变成循环，对另一些则合并各通道的更新</translation>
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
        <source>The IR of {} cannot be read ({}), so the executor runs the IR of {} instead.</source>
        <translation>无法读取 {0} 的 IR（{1}），因此执行器运行 {2} 的 IR。</translation>
    </message>
    <message>
        <source>the kernel {} cannot run: {}</source>
        <translation>内核 {0} 无法运行：{1}</translation>
    </message>
    <message>
        <source>it has {} elements, and the reference has {}</source>
        <translation>该缓冲区有 {0} 个元素，而参考值有 {1} 个</translation>
    </message>
    <message>
        <source>{} elements of {} differ, by up to {:g}</source>
        <translation>{1} 中有 {0} 个元素不同，最大相差 {2}</translation>
    </message>
    <message>
        <source>{} cannot be compared: {}</source>
        <translation>{0} 无法比较：{1}</translation>
    </message>
    <message>
        <source>unknown element type &apos;{}&apos;; use {}</source>
        <translation>未知的元素类型 &apos;{0}&apos;；请使用 {1}</translation>
    </message>
    <message>
        <source>the NumPy header has no &apos;{}&apos;</source>
        <translation>NumPy 文件头缺少 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the array&apos;s type {} is not a plain integer or floating type</source>
        <translation>数组类型 {0} 不是普通的整数或浮点类型</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape is not a tuple</source>
        <translation>NumPy 文件头中的形状不是元组</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape holds &apos;{}&apos;, which is not a size</source>
        <translation>NumPy 文件头中的形状含有 &apos;{0}&apos;，它不是有效的大小</translation>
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
        <source>the file is cut short: its shape needs {} bytes of data, and it has {}</source>
        <translation>文件被截断：其形状需要 {0} 字节数据，实际只有 {1}</translation>
    </message>
    <message>
        <source>the array&apos;s type is {}, which is not a plain integer or floating type</source>
        <translation>数组类型为 {0}，不是普通的整数或浮点类型</translation>
    </message>
    <message>
        <source>element {} is {}, which {} cannot hold</source>
        <translation>元素 {0} 为 {1}，{2} 无法容纳</translation>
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
        <source>byte {} of {}, which has {} bytes</source>
        <translation>{1}（共 {2} 字节）的第 {0} 字节</translation>
    </message>
    <message>
        <source>element {} of {}, which has 1 element</source>
        <translation>{1}（共 1 个元素）的元素 {0}</translation>
    </message>
    <message>
        <source>element {} of {}, which has {} elements</source>
        <translation>{1}（共 {2} 个元素）的元素 {0}</translation>
    </message>
    <message>
        <source>read of {} bytes {}</source>
        <translation>读取 {0} 字节，{1}</translation>
    </message>
    <message>
        <source>write of {} bytes {}</source>
        <translation>写入 {0} 字节，{1}</translation>
    </message>
    <message>
        <source>through a null pointer</source>
        <translation>通过空指针</translation>
    </message>
    <message>
        <source>at {:#x}, which is in no buffer or array</source>
        <translation>地址 {0} 不在任何缓冲区或数组内</translation>
    </message>
    <message>
        <source>at </source>
        <translation>位于 </translation>
    </message>
    <message>
        <source>; its size comes from the launch&apos;s dynamic LDS (--shared)</source>
        <translation>；其大小由启动配置的动态 LDS（--shared）决定</translation>
    </message>
    <message>
        <source>to &apos;{}&apos;, which is constant</source>
        <translation>目标 &apos;{0}&apos; 是常量</translation>
    </message>
    <message>
        <source>an access of {} bytes starts at byte {}, which is not a multiple of {}, and this GPU faults on misaligned accesses; the access is at {}</source>
        <translation>一次 {0} 字节的访问从第 {1} 字节开始，不是 {2} 的倍数，此 GPU 遇到未对齐访问会发生故障；访问位置为 {3}</translation>
    </message>
    <message>
        <source>read of {} bytes at {}</source>
        <translation>在 {1} 处读取 {0} 字节</translation>
    </message>
    <message>
        <source>write of {} bytes at {}</source>
        <translation>在 {1} 处写入 {0} 字节</translation>
    </message>
    <message>
        <source>a value of {} bits is shifted by {}, which is undefined; widen it before the shift</source>
        <translation>一个 {0} 位的值被移位 {1} 位，这是未定义行为；请在移位前扩展其位宽</translation>
    </message>
    <message>
        <source>an integer is divided by zero, which is undefined</source>
        <translation>整数除以零，这是未定义行为</translation>
    </message>
    <message>
        <source>the job has no kernel {}</source>
        <translation>作业中没有内核 {0}</translation>
    </message>
    <message>
        <source>The GPU holds {} of this launch&apos;s {} workgroups at once, and all of those are waiting. If they wait for workgroups that have not started, the kernel hangs on a real GPU too.</source>
        <translation>GPU 同时只能容纳本次启动的 {1} 个工作组中的 {0} 个，而这些工作组都在等待。如果它们在等待尚未开始的工作组，内核在真实的 GPU 上同样会挂起。</translation>
    </message>
    <message>
        <source>The search for races stopped at line {}: {}.</source>
        <translation>竞争搜索在第 {0} 行停止：{1}。</translation>
    </message>
    <message>
        <source> of {:g} s</source>
        <translation>（{0} 秒）</translation>
    </message>
    <message>
        <source>lane {} calls a _sync function whose mask, {:#x}, leaves that lane out, so the result is undefined</source>
        <translation>通道 {0} 调用了 _sync 函数，但掩码 {1} 不包含该通道，因此结果未定义</translation>
    </message>
    <message>
        <source>the mask of a _sync function, {:#x}, names lane {}, which goes on without calling the function with that mask, so the result is undefined</source>
        <translation>_sync 函数的掩码 {0} 包含通道 {1}，但该通道未以此掩码调用就继续执行，因此结果未定义</translation>
    </message>
    <message>
        <source>Lanes meet from different branches at lines {} and {}. The executor runs one branch after the other, so values that they pass each other there can differ from the GPU&apos;s.</source>
        <translation>来自不同分支的通道在第 {0} 行和第 {1} 行会合。执行器依次运行各分支，因此它们在此交换的值可能与 GPU 上的不同。</translation>
    </message>
    <message>
        <source>an atomic operation&apos;s address is not a multiple of its size</source>
        <translation>原子操作的地址不是其大小的整数倍</translation>
    </message>
    <message>
        <source> since it was declared on line {}</source>
        <translation>（自第 {0} 行声明以来）</translation>
    </message>
    <message>
        <source>reads {}, and nothing has written it{}</source>
        <translation>读取 {0}，但它从未被写入{1}</translation>
    </message>
    <message>
        <source>Lines {} and {} signal through a volatile variable. That works on today&apos;s GPUs, but only atomics guarantee it.</source>
        <translation>第 {0} 行和第 {1} 行通过 volatile 变量传递信号。这在当今的 GPU 上可行，但只有原子操作才有保证。</translation>
    </message>
    <message>
        <source>with no barrier between them</source>
        <translation>二者之间没有屏障</translation>
    </message>
    <message>
        <source>and no fences and atomics order the two workgroups</source>
        <translation>且没有栅栏和原子操作来保证这两个工作组的先后顺序</translation>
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
        <source>{} of block {}</source>
        <translation>{0}（线程块 {1}）</translation>
    </message>
    <message>
        <source>writes {}, and thread {} writes it on line {}, {}</source>
        <translation>写入 {0}，而线程 {1} 在第 {2} 行写入它，{3}</translation>
    </message>
    <message>
        <source>reads {}, and thread {} writes it on line {}, {}</source>
        <translation>读取 {0}，而线程 {1} 在第 {2} 行写入它，{3}</translation>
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
        <source>calls are nested more than {} deep</source>
        <translation>调用嵌套超过 {0} 层</translation>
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
        <source>only {} of the block&apos;s {} threads reach this barrier; this thread has returned or taken another path</source>
        <translation>线程块的 {1} 个线程中只有 {0} 个到达此屏障；该线程已返回或走了另一条路径</translation>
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
        <source>there is no device {}:{}; the last is {}:{}</source>
        <translation>没有设备 {0}:{1}；最后一个是 {2}:{3}</translation>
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
        <source>{} has too little memory: {} needs {} MiB, and {} of its {} MiB are free</source>
        <translation>{0} 内存不足：{1} 需要 {2} MiB，空闲 {3} MiB，共 {4} MiB</translation>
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
        <source>loading the code</source>
        <translation>加载代码</translation>
    </message>
    <message>
        <source>looking for </source>
        <translation>查找 </translation>
    </message>
    <message>
        <source>giving {} its {} bytes of dynamic LDS</source>
        <translation>为 {0} 分配 {1} 字节动态 LDS</translation>
    </message>
    <message>
        <source>launching {} with the grid {} and the block {}</source>
        <translation>启动 {0}，网格为 {1}，线程块为 {2}</translation>
    </message>
    <message>
        <source>launching a graph</source>
        <translation>启动图</translation>
    </message>
    <message>
        <source>still running at the time limit of {:g} s</source>
        <translation>达到 {0} 秒时限时仍在运行</translation>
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
        <source>the timer of {} gave an impossible time of {} ms for {}</source>
        <translation>{0} 的计时器对 {2} 给出了不可能的时间 {1} ms</translation>
    </message>
    <message>
        <source>{}; the CPU executor may say where the fault is</source>
        <translation>{0}；在 CPU 执行器上运行或许能找到故障位置</translation>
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
        <source>{} is too old: it has no {}</source>
        <translation>{0}太旧：缺少 {1}</translation>
    </message>
    <message>
        <source>{} is installed, but cannot be loaded ({})</source>
        <translation>{0}已安装，但无法加载（{1}）</translation>
    </message>
    <message>
        <source>{} is not installed ({})</source>
        <translation>{0}未安装（{1}）</translation>
    </message>
    <message>
        <source>{} finds no {} GPU</source>
        <translation>{0}未找到 {1} GPU</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>{} (error {})</source>
        <translation>{0}（错误 {1}）</translation>
    </message>
    <message>
        <source>asking for its version</source>
        <translation>查询版本</translation>
    </message>
    <message>
        <source>{} failed while {}: {}</source>
        <translation>{0}在{1}时失败：{2}</translation>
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
        <source>the code for {} has no variable {} that can be set</source>
        <translation>{0} 的代码中没有可设置的变量 {1}</translation>
    </message>
    <message>
        <source>a measurement of the GPU</source>
        <translation>对 GPU 的测量</translation>
    </message>
    <message>
        <source>measuring the device</source>
        <translation>测量设备</translation>
    </message>
    <message>
        <source>the {} is from {} {} (job format {}), and this is {} {} (job format {}); use a heddle and a heddle-runner of the same version</source>
        <translation>消息（{0}）来自 {1} {2}（作业格式 {3}），而这里是 {4} {5}（作业格式 {6}）；请使用相同版本的 heddle 和 heddle-runner</translation>
    </message>
    <message>
        <source>the {} was changed on its way, for example by a terminal (ssh -t) or by a copy in text mode</source>
        <translation>消息（{0}）在传输中被改动，例如经过终端（ssh -t）或以文本模式复制</translation>
    </message>
    <message>
        <source>the {} is from another build of {}</source>
        <translation>消息（{0}）来自 {1} 的另一个构建</translation>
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
        <source>{}; `heddle run --pack` writes jobs</source>
        <translation>{0}；作业由 `heddle run --pack` 生成</translation>
    </message>
    <message>
        <source>the job is cut short</source>
        <translation>作业被截断</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>必须大于 0</translation>
    </message>
    <message>
        <source>the runner is heddle-runner {} (job format {}), and this is heddle {} (job format {}); copy the heddle-runner that came with this heddle to that machine</source>
        <translation>运行器是 heddle-runner {0}（作业格式 {1}），而本机是 heddle {2}（作业格式 {3}）；请把与此 heddle 配套的 heddle-runner 复制到那台机器</translation>
    </message>
    <message>
        <source>a comparison of times needs at least {} pairs</source>
        <translation>比较时间至少需要 {0} 对样本</translation>
    </message>
    <message>
        <source>the executor&apos;s program for {} is not valid at operation {} of block {}</source>
        <translation>执行器中 {0} 的程序在第 {2} 块的第 {1} 个操作处无效</translation>
    </message>
    <message>
        <source>must have an offset and a group for each lane, and at most 64 lanes and banks</source>
        <translation>每个通道都必须有偏移和分组，且通道和 bank 最多 64 个</translation>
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
        <source>must be at least the array&apos;s ideal passes, and less than its present passes</source>
        <translation>必须不小于数组的理想轮次，且小于其当前轮次</translation>
    </message>
    <message>
        <source>cannot make a file in memory: {}</source>
        <translation>无法创建内存文件：{0}</translation>
    </message>
    <message>
        <source>cannot empty a file in memory: {}</source>
        <translation>无法清空内存文件：{0}</translation>
    </message>
    <message>
        <source>cannot write to a file in memory: {}</source>
        <translation>无法写入内存文件：{0}</translation>
    </message>
    <message>
        <source>cannot read standard input: {}</source>
        <translation>无法读取标准输入：{0}</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>{} holds {} NaN. One possible cause is reading LDS or scratch that was never written.</source>
        <translation>{0} 含有 {1} 个 NaN。读取从未写入的 LDS 或暂存内存是可能的原因之一。</translation>
    </message>
    <message>
        <source>{} cannot be checked: {}</source>
        <translation>{0} 无法检查：{1}</translation>
    </message>
    <message>
        <source>{} was not compared: only one version writes such a buffer.</source>
        <translation>{0} 未比较：只有一个版本写入该缓冲区。</translation>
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
        <source>the buffers take {} MiB; the limit is {} MiB, a fifth of the memory of the machine that runs them</source>
        <translation>缓冲区占用 {0} MiB；上限为 {1} MiB，即运行机器内存的五分之一</translation>
    </message>
    <message>
        <source>With its buffers in the arena, {} faults: {}.</source>
        <translation>缓冲区位于内存池时，{0} 发生故障：{1}。</translation>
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
        <source>{}, {} bytes</source>
        <translation>{0}，{1} 字节</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{0} 改绑到{1}</translation>
    </message>
    <message>
        <source>submission {}</source>
        <translation>提交 {0}</translation>
    </message>
    <message>
        <source>for </source>
        <translation>用于 </translation>
    </message>
    <message>
        <source>In {}, with the buffers in the arena, {}.</source>
        <translation>在{0} 中（缓冲区位于内存池），{1}。</translation>
    </message>
    <message>
        <source> Two runs with separate buffers also differ from each other.</source>
        <translation> 使用独立缓冲区的两次运行彼此也不一致。</translation>
    </message>
    <message>
        <source> The chain reads parts of {} that it never writes, so that memory cannot be shared: use --keep {}.</source>
        <translation> 该链读取了 {0} 中从未写入的部分，因此这块内存不能共享：请使用 --keep {1}。</translation>
    </message>
    <message>
        <source>{} ran once, and failed when it was repeated: {}</source>
        <translation>{0} 运行了一次，但重复时失败：{1}</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>an earlier launch was only sampled, so this launch saw different data than on the GPU</source>
        <translation>之前的启动只做了抽样，因此本次启动看到的数据与 GPU 上不同</translation>
    </message>
    <message>
        <source>The memory profile is incomplete. On the CPU executor, at line {}: {}.</source>
        <translation>内存剖析不完整。CPU 执行器上第 {0} 行：{1}。</translation>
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
        <source>The GPU is {}, so its driver compiled the PTX again; the report and the profile are of {}.</source>
        <translation>GPU 是 {0}，其驱动重新编译了 PTX；报告和剖析针对 {1}。</translation>
    </message>
    <message>
        <source>the kernel ran once, and failed when it was repeated for timing: </source>
        <translation>内核运行了一次，但为计时而重复运行时失败：</translation>
    </message>
    <message>
        <source>A kernel may read what it writes, so each sample is one dispatch on restored buffers, and includes the timer&apos;s own cost of a few microseconds. If the buffers&apos; values do not affect the kernel&apos;s speed, ask for more dispatches in a sample.</source>
        <translation>内核可能读取自己写入的内容，因此每个样本是在恢复后的缓冲区上调度一次，并包含计时器自身几微秒的开销。如果缓冲区中的数值不影响内核速度，可增加每个样本的调度次数。</translation>
    </message>
    <message>
        <source>There is no roofline: {}.</source>
        <translation>没有 Roofline：{0}。</translation>
    </message>
    <message>
        <source>there is not enough memory for the job&apos;s buffers</source>
        <translation>内存不足以容纳作业的缓冲区</translation>
    </message>
    <message>
        <source>was killed, perhaps because memory ran out</source>
        <translation>被终止，可能是内存不足</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>the runner {} ({}){}{}</source>
        <translation>运行器{0}（{1}）{2}{3}</translation>
    </message>
    <message>
        <source>{}: is {}, which has no events</source>
        <translation>{0}：是{1}，不含事件</translation>
    </message>
    <message>
        <source>is a pointer of Git LFS, and not the model; fetch the model with `git lfs pull`</source>
        <translation>是 Git LFS 指针而不是模型；请用 `git lfs pull` 获取</translation>
    </message>
    <message>
        <source>the lifetimes in a table or a saved plan are fixed, so no further tensor can be kept</source>
        <translation>表或已保存规划中的生命周期已固定，无法再保留更多张量</translation>
    </message>
    <message>
        <source>{}: is a packed job; run it with `heddle-runner {} -o RESULT.json`, and open the result</source>
        <translation>{0}：是打包的作业；请用 `heddle-runner {1} -o RESULT.json` 运行，再打开结果</translation>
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
        <source>{}: is {}, not text; {}</source>
        <translation>{0}：是{1}，不是文本；{2}</translation>
    </message>
    <message>
        <source>{}: is empty</source>
        <translation>{0}：为空</translation>
    </message>
    <message>
        <source>unknown schema: kind {}; {}</source>
        <translation>未知的模式：kind {0}；{1}</translation>
    </message>
    <message>
        <source>is JSON, but of no kind that Heddle knows; {}</source>
        <translation>是 JSON，但不属于 Heddle 已知的类型；{0}</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} MiB for source</source>
        <translation>{0}：超过源码 {1} MiB 的上限</translation>
    </message>
    <message>
        <source>a trace or a log</source>
        <translation>跟踪或日志</translation>
    </message>
    <message>
        <source>a sparse matrix</source>
        <translation>稀疏矩阵</translation>
    </message>
    <message>
        <source>a binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>a graph to plan</source>
        <translation>待规划的图</translation>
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
        <source>a saved plan</source>
        <translation>已保存的规划</translation>
    </message>
    <message>
        <source>a saved comparison of plans</source>
        <translation>已保存的规划比较</translation>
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
        <source>a saved analysis</source>
        <translation>已保存的分析</translation>
    </message>
    <message>
        <source>a workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>a file of measured counters</source>
        <translation>实测计数器文件</translation>
    </message>
    <message>
        <source>{}: is of no kind that Heddle knows; {}</source>
        <translation>{0}：不属于 Heddle 已知的类型；{1}</translation>
    </message>
    <message>
        <source>{} is not on this machine</source>
        <translation>{0} 不在本机上</translation>
    </message>
    <message>
        <source>the trace {} has more than the {} events that Heddle can process on a device</source>
        <translation>跟踪 {0} 的事件数超过 Heddle 在设备上可处理的 {1} 个</translation>
    </message>
    <message>
        <source>it has more than the limit of {} events</source>
        <translation>事件数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>{} events have times that cannot be true: each is still running after a later one on its stream has ended. The first is {}. They are flagged, and count only until the next event of their stream starts.</source>
        <translation>{0} 个事件的时间不可能成立：同一流上较晚的事件已结束，它们却仍在运行。第一个是 {1}。这些事件已被标记，且只计到所在流的下一个事件开始为止。</translation>
    </message>
    <message>
        <source>the file has none</source>
        <translation>文件中没有标注</translation>
    </message>
    <message>
        <source>the file&apos;s annotations include </source>
        <translation>文件中的标注包括 </translation>
    </message>
    <message>
        <source>no annotation starts with &apos;{}&apos;; {}</source>
        <translation>没有以 &apos;{0}&apos; 开头的标注；{1}</translation>
    </message>
    <message>
        <source>lists more events than the file holds, or has an event that ends before it starts</source>
        <translation>列出的事件多于文件所含的事件，或有事件在开始之前结束</translation>
    </message>
    <message>
        <source>do not hold all the events</source>
        <translation>未包含全部事件</translation>
    </message>
    <message>
        <source>{} has no trace &apos;{}&apos;; the first is &apos;{}&apos;</source>
        <translation>{0} 中没有跟踪 &apos;{1}&apos;；第一个是 &apos;{2}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; ends before it starts</source>
        <translation>&apos;{0}&apos; 在开始之前结束</translation>
    </message>
    <message>
        <source>{} activities start and never complete. They are kept, with no length.</source>
        <translation>{0} 个活动已开始但从未完成。它们被保留，时长为零。</translation>
    </message>
    <message>
        <source>{} activities were aborted. Each counts until its abort.</source>
        <translation>{0} 个活动被中止。每个活动计到其中止为止。</translation>
    </message>
    <message>
        <source>{} rows have the transition &apos;{}&apos;, which is neither a start nor a completion, and are left out.</source>
        <translation>{0} 行的状态转换为 &apos;{1}&apos;，既非开始也非完成，已略去。</translation>
    </message>
    <message>
        <source>{} cases have no event, and are left out.</source>
        <translation>{0} 个案例没有事件，已略去。</translation>
    </message>
    <message>
        <source>{} has ts &apos;{}&apos; and dur &apos;{}&apos;, which are not valid times in microseconds</source>
        <translation>{0} 的 ts 为 &apos;{1}&apos;、dur 为 &apos;{2}&apos;，不是以微秒计的时间</translation>
    </message>
    <message>
        <source>{} events of the GPU begin and never end, and are left out.</source>
        <translation>GPU 的 {0} 个事件只有开始而没有结束，已略去。</translation>
    </message>
    <message>
        <source>Begin and end events are not in order of time on their thread, so they may be paired wrongly. Sort the file&apos;s events by ts.</source>
        <translation>开始和结束事件在其线程上未按时间排序，因此可能配对错误。请按 ts 对文件中的事件排序。</translation>
    </message>
    <message>
        <source>{} begins at &apos;{}&apos; and ends at &apos;{}&apos;, which are not valid times in microseconds</source>
        <translation>{0} 开始于“{1}”，结束于“{2}”，这些不是以微秒计的时间</translation>
    </message>
    <message>
        <source>event {}: {}</source>
        <translation>事件 {0}：{1}</translation>
    </message>
    <message>
        <source>Line {} is a row of totals. Such rows are left out.</source>
        <translation>第 {0} 行是合计行。此类行已略去。</translation>
    </message>
    <message>
        <source> in the order of day and month that the other rows have</source>
        <translation>（按其他行的日月顺序）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time or date{}</source>
        <translation>&apos;{0}&apos; 不是时间或日期{1}</translation>
    </message>
    <message>
        <source>No row shows what the comma in &apos;{}&apos; means. It is read as {}.</source>
        <translation>没有任何一行能表明“{0}”中逗号的含义。已按 {1} 读取。</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s days</source>
        <translation>电子表格的天数</translation>
    </message>
    <message>
        <source>Times that are numbers are taken as {}; use --time-unit to choose another unit.</source>
        <translation>数值形式的时间按 {0} 处理；可用 --time-unit 更改。</translation>
    </message>
    <message>
        <source>the date &apos;{}&apos; could be day-first or month-first, and no other row tells; say which with --dates</source>
        <translation>日期 &apos;{0}&apos; 可能是日在前或月在前，其他行也无法判断；请用 --dates 指定</translation>
    </message>
    <message>
        <source> for its end</source>
        <translation>（结束时间）</translation>
    </message>
    <message>
        <source>it has no time{}</source>
        <translation>缺少时间{0}</translation>
    </message>
    <message>
        <source>the row is not an event of an agent (a device); if it is a row of totals, delete it</source>
        <translation>该行不是某个 agent（设备）的事件；如果是合计行，请删除</translation>
    </message>
    <message>
        <source>it has no start or no end</source>
        <translation>缺少开始或结束时间</translation>
    </message>
    <message>
        <source>the row&apos;s case column is empty</source>
        <translation>该行的案例列为空</translation>
    </message>
    <message>
        <source>No column names a case, so all rows form one trace; use --column case=TITLE to choose the column.</source>
        <translation>没有表示案例的列，因此所有行属于同一个跟踪；可用 --column case=TITLE 指定。</translation>
    </message>
    <message>
        <source>The file is cut short. Only the complete events before the cut were read.</source>
        <translation>文件被截断。只读取了截断处之前的完整事件。</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB for a table</source>
        <translation>超过表格 {0} GiB 的上限</translation>
    </message>
    <message>
        <source>is a binary file, and not a trace or log that Heddle knows</source>
        <translation>是二进制文件，不是 Heddle 已知的跟踪或日志</translation>
    </message>
    <message>
        <source>; the profiler may have recorded only the host, or the file may not be a trace</source>
        <translation>；性能分析器可能只记录了主机，或者该文件不是跟踪</translation>
    </message>
    <message>
        <source> before it is cut short</source>
        <translation>（在截断处之前）</translation>
    </message>
    <message>
        <source>it has no GPU kernel, copy or fill{}</source>
        <translation>其中没有 GPU 的内核、复制或填充{0}</translation>
    </message>
    <message>
        <source>it is not a Chrome trace, a rocprofv3 result, an XES log, or a table with columns for an activity and a time; if it is a table, name those columns with --column</source>
        <translation>它不是 Chrome 跟踪、rocprofv3 结果或 XES 日志，也不是含活动列和时间列的表；如果是表，请用 --column 指定这些列</translation>
    </message>
    <message>
        <source>it has no events</source>
        <translation>其中没有事件</translation>
    </message>
    <message>
        <source>the launch of {} was not timed</source>
        <translation>{0} 的启动未计时</translation>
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
        <source>{}, near record {}: {}</source>
        <translation>{0}，记录 {1} 附近：{2}</translation>
    </message>
    <message>
        <source>{} events have no time. They keep the file&apos;s order, and their lengths and gaps are unknown.</source>
        <translation>{0} 个事件没有时间。它们保持文件中的顺序，时长和间隙未知。</translation>
    </message>
    <message>
        <source>{} events have no concept:name, and no classifier names them.</source>
        <translation>{0} 个事件没有 concept:name，也没有分类器为其命名。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an XES date, such as 2024-01-31T09:00:00+01:00</source>
        <translation>&apos;{0}&apos; 不是 XES 格式的日期（例如 2024-01-31T09:00:00+01:00）</translation>
    </message>
    <message>
        <source>line {}: not valid XML: {}</source>
        <translation>第 {0} 行：不是有效的 XML：{1}</translation>
    </message>
    <message>
        <source>a table of lifetimes has no operations to count</source>
        <translation>生命周期表中没有可统计的运算</translation>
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
        <source>a graph of dispatches has no operators or tensors</source>
        <translation>调度图没有算子或张量</translation>
    </message>
    <message>
        <source>only ONNX graphs are fused</source>
        <translation>只有 ONNX 图会被融合</translation>
    </message>
    <message>
        <source>this counter needs a graph of dispatches</source>
        <translation>此计数器需要调度图</translation>
    </message>
    <message>
        <source>the plan has not been run</source>
        <translation>规划尚未运行</translation>
    </message>
    <message>
        <source>{}: {}, {} bytes</source>
        <translation>{0}：{1}，{2} 字节</translation>
    </message>
    <message>
        <source>, added by sharing bytes with </source>
        <translation>，起因是共享字节，对方为 </translation>
    </message>
    <message>
        <source>{} waits for {}: {} of {}{}</source>
        <translation>{0} 等待 {1}：{2}，对象 {3}{4}</translation>
    </message>
    <message>
        <source>{}: {} refused, {}</source>
        <translation>{0}：{1} 被拒绝，{2}</translation>
    </message>
    <message>
        <source>nothing was fused, and the plan has not been run</source>
        <translation>没有融合，规划也尚未运行</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>there is no counter &apos;{}&apos;; --diagnostics lists them</source>
        <translation>没有计数器 &apos;{0}&apos;；可用 --diagnostics 列出</translation>
    </message>
    <message>
        <source>overflows</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复给出</translation>
    </message>
    <message>
        <source>refers to something that the file does not define</source>
        <translation>引用了文件中未定义的对象</translation>
    </message>
    <message>
        <source>is not read, write or read_write</source>
        <translation>不是 read、write 或 read_write</translation>
    </message>
    <message>
        <source>The file&apos;s resources may already share storage, and the file does not say which of them are outputs. A resource that is read after its last write is taken to be temporary.</source>
        <translation>文件中的资源可能已共享存储，且文件未说明哪些是输出。最后一次写入之后又被读取的资源视为临时数据。</translation>
    </message>
    <message>
        <source>oa&apos;s own plan has {} barriers and {} bytes of buffers.</source>
        <translation>oa 自己的规划有 {0} 个屏障和 {1} 字节缓冲区。</translation>
    </message>
    <message>
        <source>node &apos;{}&apos;</source>
        <translation>节点 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the type {} of node &apos;{}&apos; is unknown</source>
        <translation>类型 {0}（节点 &apos;{1}&apos;）未知</translation>
    </message>
    <message>
        <source>rlx has fused this graph already, and does not record which fusions it missed.</source>
        <translation>rlx 已融合此图，且不记录错失的融合。</translation>
    </message>
    <message>
        <source>rlx&apos;s own arena has {} bytes. That figure includes the weights, and counts sizes with unbound symbols as 0.</source>
        <translation>rlx 自己的内存池为 {0} 字节。其中包含权重，且把未绑定的大小计为 0。</translation>
    </message>
    <message>
        <source>its schema is {}; of oa&apos;s files Heddle reads only {}, which lists every access</source>
        <translation>其模式为 {0}；在 oa 的文件中，Heddle 只读取列出每次访问的 {1}</translation>
    </message>
    <message>
        <source>The tensor added to {} has rank {}, and an epilogue can add only a vector. If that tensor is a residual, use a kernel that accumulates into it.</source>
        <translation>加到 {0} 上的张量秩为 {1}，而尾处理只能加向量。如果它是残差，请使用直接累加到其中的内核。</translation>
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
        <source>{} is also {}, so it has to be stored. Let the other reader take the result of the {} instead, or write both tensors from one kernel.</source>
        <translation>{0} 还{1}，因此必须存储。请让该处改用 {2} 的结果，或在一个内核中同时写出这两个张量。</translation>
    </message>
    <message>
        <source>Libraries have no epilogue for {}. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.</source>
        <translation>各库没有针对 {0} 的尾处理。Relu、Gelu、Silu、Sigmoid、Tanh 和 Clip 可以融合。</translation>
    </message>
    <message>
        <source>The gate and the up projection read different tensors. Give both the same input.</source>
        <translation>门控和上投影读取不同的张量。请让两者使用同一个输入。</translation>
    </message>
    <message>
        <source>The gate or the up projection is also used elsewhere, so it has to be stored.</source>
        <translation>门控或上投影还在别处使用，因此必须存储。</translation>
    </message>
    <message>
        <source>Both matrix products read {}, but one of them has a second operand that is computed at run time, so the second operands cannot be packed into one matrix beforehand.</source>
        <translation>两个矩阵乘法都读取 {0}，但其中一个的第二操作数在运行时才算出，因此无法把两个第二操作数预先合成一个矩阵。</translation>
    </message>
    <message>
        <source>Several elementwise regions read {}. Each region could recompute that tensor instead of reading it.</source>
        <translation>多个逐元素区域读取 {0}。各区域可以自行重新计算该张量，而不必读取。</translation>
    </message>
    <message>
        <source>A fused region holds at most {} operations and {} inputs. A kernel of your own could hold more.</source>
        <translation>一个融合区域最多容纳 {0} 个运算和 {1} 个输入。自己编写的内核可以容纳更多。</translation>
    </message>
    <message>
        <source>This is Heddle&apos;s plan, not what any runtime will do.</source>
        <translation>这是 Heddle 的规划，不代表任何运行时的实际行为。</translation>
    </message>
    <message>
        <source> reads from </source>
        <translation> 读取 </translation>
    </message>
    <message>
        <source>further nodes, which read from </source>
        <translation>其他节点，而它们读取 </translation>
    </message>
    <message>
        <source>the graph has a cycle: {} reads from {}{}</source>
        <translation>图中有环：{0} 读取 {1}{2}</translation>
    </message>
    <message>
        <source>there is no tensor or buffer &apos;{}&apos; to keep</source>
        <translation>没有可保留的张量或缓冲区 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>has an invalid lifetime, alignment or offset</source>
        <translation>生命周期、对齐或偏移不合法</translation>
    </message>
    <message>
        <source>has a view or a missed fusion with no output</source>
        <translation>含有没有输出的视图或错失的融合</translation>
    </message>
    <message>
        <source>The fused steps would run out of order, so nothing is fused. This is a bug in Heddle.</source>
        <translation>融合后的步骤顺序会出错，这是 Heddle 的缺陷，因此未做融合。</translation>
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
        <source>it scales by {}, but a scale must be above 0 and below 1,000,000</source>
        <translation>缩放倍数为 {0}，但必须大于 0 且小于 1,000,000</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size that Heddle can read</source>
        <translation>&apos;{0}&apos; 不是 Heddle 能读取的大小</translation>
    </message>
    <message>
        <source>no floating-point output depends on a weight or a floating-point input, so there is nothing to train</source>
        <translation>没有浮点输出依赖于权重或浮点输入，因此无可训练</translation>
    </message>
    <message>
        <source>training needs an ONNX model, whose operators say what their backward pass reads</source>
        <translation>训练需要 ONNX 模型，其算子能说明反向传播读取什么</translation>
    </message>
    <message>
        <source>{} is an output or is read elsewhere, and fused attention never stores its scores. Export the model without attention weights.</source>
        <translation>{0} 是输出或在别处被读取，而融合注意力从不存储分数。请在导出模型时去掉注意力权重。</translation>
    </message>
    <message>
        <source>{} reads the sum before it is normalised. Move that node after the normalisation.</source>
        <translation>{0} 在归一化之前读取了求和结果。请把该节点移到归一化之后。</translation>
    </message>
    <message>
        <source>the largest {} cannot be found. {}</source>
        <translation>无法求出最大的 {0}。{1}</translation>
    </message>
    <message>
        <source>kernels may need their buffers aligned to {} bytes, but the plan aligns them to only {}</source>
        <translation>内核可能要求缓冲区按 {0} 字节对齐，而规划只按 {1} 字节对齐</translation>
    </message>
    <message>
        <source>the buffers of the launches no longer match those of the plan</source>
        <translation>各次启动的缓冲区已与规划不一致</translation>
    </message>
    <message>
        <source>: {}: {}</source>
        <translation>: {0}: {1}</translation>
    </message>
    <message>
        <source>the chain of launches does not run to its end{}</source>
        <translation>启动链无法运行到结束{0}</translation>
    </message>
    <message>
        <source>its {} is &apos;{}&apos;, which is not a whole number</source>
        <translation>其 {0} 为 &apos;{1}&apos;，不是整数</translation>
    </message>
    <message>
        <source>its {} is negative: {}</source>
        <translation>其 {0} 为负：{1}</translation>
    </message>
    <message>
        <source>its {} overflows: {}</source>
        <translation>其 {0} 溢出：{1}</translation>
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
        <source>the rows &apos;{}&apos; and &apos;{}&apos; are fixed at offsets that overlap while both are live</source>
        <translation>行 &apos;{0}&apos; 和 &apos;{1}&apos; 的固定偏移在两者同时存活时重叠</translation>
    </message>
    <message>
        <source>Line {} adds up the rows above it, so it is not counted as a buffer.</source>
        <translation>第 {0} 行是上方各行的合计，因此不计为缓冲区。</translation>
    </message>
    <message>
        <source>line {}, row &apos;{}&apos;</source>
        <translation>第 {0} 行，条目 &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>the sizes up to here overflow: they add up to more than 2^62 bytes</source>
        <translation>到此为止的大小溢出：总和超过 2^62 字节</translation>
    </message>
    <message>
        <source>the table has more than the limit of {} rows</source>
        <translation>表的行数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>the table has a header and no rows</source>
        <translation>表只有表头，没有数据行</translation>
    </message>
    <message>
        <source>The table&apos;s gaps column is ignored: a buffer keeps its bytes throughout its lifetime.</source>
        <translation>已忽略表中的 gaps 列：缓冲区在整个生命周期内都占用其字节。</translation>
    </message>
    <message>
        <source>it is no symbol</source>
        <translation>它不是符号</translation>
    </message>
    <message>
        <source>it has more than the limit of {} axes</source>
        <translation>轴数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>its starts, ends, axes and steps differ in number</source>
        <translation>其 starts、ends、axes 和 steps 的数量不一致</translation>
    </message>
    <message>
        <source>it has {} split sizes for {} outputs</source>
        <translation>有 {0} 个 split 大小，却有 {1} 个输出</translation>
    </message>
    <message>
        <source>it lacks input {}</source>
        <translation>缺少输入 {0}</translation>
    </message>
    <message>
        <source>input {} has the shape {}, and needs at least {} axes</source>
        <translation>输入 {0} 的形状为 {1}，至少需要 {2} 个轴</translation>
    </message>
    <message>
        <source>input {} must be one number</source>
        <translation>输入 {0} 必须是单个数</translation>
    </message>
    <message>
        <source>{} has {} values, and needs {}</source>
        <translation>{0} 有 {1} 个值，而需要 {2}</translation>
    </message>
    <message>
        <source>it names the axis {} twice</source>
        <translation>轴 {0} 出现了两次</translation>
    </message>
    <message>
        <source>its result has more than the limit of {} axes</source>
        <translation>结果的轴数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>its result would have a negative size: {}</source>
        <translation>结果的大小将为负：{0}</translation>
    </message>
    <message>
        <source>the extents {} and {} of its inputs do not match</source>
        <translation>输入的长度 {0} 和 {1} 不匹配</translation>
    </message>
    <message>
        <source>the shapes {} and {} do not broadcast</source>
        <translation>形状 {0} 和 {1} 无法广播</translation>
    </message>
    <message>
        <source>there is no axis {} in a tensor of rank {}</source>
        <translation>秩为 {1} 的张量没有轴 {0}</translation>
    </message>
    <message>
        <source>the index {} lies outside an extent of {}</source>
        <translation>下标 {0} 超出长度 {1}</translation>
    </message>
    <message>
        <source>its kernel has {} axes, but its input has {} besides batch and channels</source>
        <translation>其卷积核有 {0} 个轴，而输入除批次和通道外有 {1} 个</translation>
    </message>
    <message>
        <source>{} cannot be reshaped to {}</source>
        <translation>{0} 无法变形为 {1}</translation>
    </message>
    <message>
        <source>perm names the axis {} twice</source>
        <translation>perm 中轴 {0} 出现了两次</translation>
    </message>
    <message>
        <source>the shapes {} and {} have different ranks</source>
        <translation>形状 {0} 和 {1} 的秩不同</translation>
    </message>
    <message>
        <source>it has {} pads for {} axes</source>
        <translation>有 {0} 个 pads，却有 {1} 个轴</translation>
    </message>
    <message>
        <source>it has {} repeats for {} axes</source>
        <translation>有 {0} 个 repeats，却有 {1} 个轴</translation>
    </message>
    <message>
        <source>its subgraphs nest deeper than the limit of {}</source>
        <translation>子图嵌套超过上限 {0}</translation>
    </message>
    <message>
        <source>it has more than the limit of {} nodes or tensors</source>
        <translation>节点或张量数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>before its first node</source>
        <translation>在第一个节点之前</translation>
    </message>
    <message>
        <source>, and the weight &apos;{}&apos;</source>
        <translation>，以及权重 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>after node {}, &apos;{}&apos; ({}){}</source>
        <translation>在节点 {0} &apos;{1}&apos;（{2}）之后{3}</translation>
    </message>
    <message>
        <source>the model is truncated or damaged {}</source>
        <translation>模型被截断或已损坏，{0}</translation>
    </message>
    <message>
        <source>the model has no {}, so it may be truncated {}</source>
        <translation>模型缺少 {0}，可能被截断，{1}</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; writes &apos;{}&apos;, and so does node &apos;{}&apos;</source>
        <translation>节点 &apos;{0}&apos; 写入 &apos;{1}&apos;，节点 &apos;{2}&apos; 也写入它</translation>
    </message>
    <message>
        <source>it reads &apos;{}&apos;, which no node, input or weight provides</source>
        <translation>它读取 &apos;{0}&apos;，但没有任何节点、输入或权重提供该值</translation>
    </message>
    <message>
        <source>input &apos;{}&apos;</source>
        <translation>输入 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has no shape, or no type of a fixed size</source>
        <translation>输入 &apos;{0}&apos; 没有形状，或没有固定大小的类型</translation>
    </message>
    <message>
        <source>the graph&apos;s list of outputs</source>
        <translation>图的输出列表</translation>
    </message>
    <message>
        <source>The model&apos;s opset is {}, but Heddle infers shapes by the rules of opsets {} to {}.</source>
        <translation>模型的 opset 为 {0}，但 Heddle 按 opset {1} 至 {2} 的规则推断形状。</translation>
    </message>
    <message>
        <source>Heddle does not know these operators: {}.</source>
        <translation>Heddle 不认识这些算子：{0}。</translation>
    </message>
    <message>
        <source>{} If nodes choose their branch at run time. The arena has room for both branches, so a smaller arena may be enough.</source>
        <translation>{0} 个 If 节点在运行时选择分支。内存池为两个分支都留有空间，因此更小的内存池或许也够用。</translation>
    </message>
    <message>
        <source>The shapes of {} tensors could not be inferred, and are as value_info declares them.</source>
        <translation>{0} 个张量的形状无法推断，采用 value_info 中的声明。</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a negative size: {}</source>
        <translation>&apos;{0}&apos; 的大小为负：{1}</translation>
    </message>
    <message>
        <source>weight &apos;{}&apos;</source>
        <translation>权重 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a weight has a type of no fixed size</source>
        <translation>有权重的类型没有固定大小</translation>
    </message>
    <message>
        <source>functions and branches nest deeper than the limit of {}</source>
        <translation>函数和分支的嵌套超过上限 {0}</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; ({}): {}</source>
        <translation>节点 &apos;{0}&apos;（{1}）：{2}</translation>
    </message>
    <message>
        <source>the graph has more than the limit of {} nodes</source>
        <translation>图的节点数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>its {} is missing, or does not produce the node&apos;s outputs</source>
        <translation>其 {0} 缺失，或没有产生该节点的输出</translation>
    </message>
    <message>
        <source>the operator {} of node &apos;{}&apos; is unknown</source>
        <translation>算子 {0}（节点 &apos;{1}&apos;）未知</translation>
    </message>
    <message>
        <source>the expression for a size is too complex for Heddle to follow</source>
        <translation>某个大小的表达式过于复杂，Heddle 无法推导</translation>
    </message>
    <message>
        <source>the result of node &apos;{}&apos; ({}) depends on values that are known only at run time</source>
        <translation>节点 &apos;{0}&apos;（{1}）的结果取决于运行时才知道的值</translation>
    </message>
    <message>
        <source>the position {} lies outside a sequence of {}</source>
        <translation>位置 {0} 超出了长度为 {1} 的序列</translation>
    </message>
    <message>
        <source>it splits into parts of size {}, but the size must be at least 1</source>
        <translation>它拆分为大小为 {0} 的部分，但大小至少须为 1</translation>
    </message>
    <message>
        <source>its sequence is empty</source>
        <translation>其序列为空</translation>
    </message>
    <message>
        <source>it does not have exactly one size for each axis</source>
        <translation>并非每个轴都恰好有一个大小</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; ({}), output &apos;{}&apos;</source>
        <translation>节点 &apos;{0}&apos;（{1}），输出 &apos;{2}&apos;</translation>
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
        <source>there is no symbol &apos;{}&apos;; {}</source>
        <translation>没有符号 &apos;{0}&apos;；{1}</translation>
    </message>
    <message>
        <source>the symbol {} cannot be negative, and is given {}</source>
        <translation>符号 {0} 不能为负，而给出的是 {1}</translation>
    </message>
    <message>
        <source>its extent {} is negative: {}</source>
        <translation>其长度 {0} 为负：{1}</translation>
    </message>
    <message>
        <source>its size is negative: {} bytes</source>
        <translation>其大小为负：{0} 字节</translation>
    </message>
    <message>
        <source>The size of the arena is unknown until these symbols are bound: {}.</source>
        <translation>绑定以下符号之前，内存池大小未知：{0}。</translation>
    </message>
    <message>
        <source>Some tensor sizes are unknown, and so is the size of the arena, because {}.</source>
        <translation>部分张量的大小未知，内存池大小也因此未知，原因是{0}。</translation>
    </message>
    <message>
        <source>The model cannot run at these sizes: node &apos;{}&apos; ({}) needs {} to match {}, and they are {} and {}.</source>
        <translation>模型无法在这些大小下运行：节点 &apos;{0}&apos;（{1}）要求 {2} 与 {3} 匹配，而它们分别是 {4} 和 {5}。</translation>
    </message>
    <message>
        <source>the offset of &apos;{}&apos; is not a multiple of the alignment {}</source>
        <translation>&apos;{0}&apos; 的偏移不是对齐值的整数倍，对齐值为 {1}</translation>
    </message>
    <message>
        <source>the alignment must be a power of two up to 2^32, and is {}</source>
        <translation>对齐必须是不超过 2^32 的 2 的幂，而实际为 {0}</translation>
    </message>
    <message>
        <source>the plan fails its check</source>
        <translation>规划未通过检查</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no place in the arena</source>
        <translation>&apos;{0}&apos; 在内存池中没有位置</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is overwritten or not yet written at {}</source>
        <translation>&apos;{0}&apos; 已被覆盖或尚未写入，位置为 {1}</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not have the size of its tensor, or has no offset</source>
        <translation>&apos;{0}&apos; 的大小与其张量不符，或没有偏移</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lies outside the arena</source>
        <translation>&apos;{0}&apos; 位于内存池之外</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not aligned, or is not at its fixed offset</source>
        <translation>&apos;{0}&apos; 未对齐，或不在其固定偏移处</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; share bytes while both are live</source>
        <translation>&apos;{0}&apos; 和 &apos;{1}&apos; 在同时存活时共享字节</translation>
    </message>
    <message>
        <source>the arena is larger than the capacity</source>
        <translation>内存池超过容量</translation>
    </message>
    <message>
        <source>do not match the buffers of the graph</source>
        <translation>与图中的缓冲区不一致</translation>
    </message>
    <message>
        <source>{} is not built: {}</source>
        <translation>{0} 未构建：{1}</translation>
    </message>
    <message>
        <source>{}: cannot make the folder: {}</source>
        <translation>{0}：无法创建文件夹：{1}</translation>
    </message>
    <message>
        <source>it has more than the limit of {} entries</source>
        <translation>元素数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>line {}: it is longer than the limit of 1 MiB</source>
        <translation>第 {0} 行：超过 1 MiB 的上限</translation>
    </message>
    <message>
        <source>this is one entry more than the {} that line {} promises</source>
        <translation>元素比第 {1} 行声明的 {0} 个多出一个</translation>
    </message>
    <message>
        <source>the file ends after {} entries, and line {} promises {}</source>
        <translation>文件在 {0} 个元素之后结束，而第 {1} 行声明的是 {2}</translation>
    </message>
    <message>
        <source>the header&apos;s {} is &apos;{}&apos;, and must be one of {}</source>
        <translation>文件头的 {0} 为 &apos;{1}&apos;，必须是以下之一：{2}</translation>
    </message>
    <message>
        <source>line 1: there is no header such as &apos;%%MatrixMarket matrix coordinate real general&apos;</source>
        <translation>第 1 行：缺少形如 &apos;%%MatrixMarket matrix coordinate real general&apos; 的文件头</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the header cannot combine the format &apos;array&apos; with the field &apos;pattern&apos;</source>
        <translation>文件头不能同时使用 &apos;array&apos; 格式和 &apos;pattern&apos; 字段</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; is not a whole number of 0 or more</source>
        <translation>{0} &apos;{1}&apos; 不是非负整数</translation>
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
        <source>{} × {} is more than the limit of {} rows or columns</source>
        <translation>{0} × {1} 超过 {2} 行或列的上限</translation>
    </message>
    <message>
        <source>a {} matrix must be square, and this is {} × {}</source>
        <translation>{0} 矩阵必须是方阵，而它是 {1} × {2}</translation>
    </message>
    <message>
        <source>number of entries</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>the {} {} is out of range: it must be from 1 to {}</source>
        <translation>{0} {1} 越界：范围应为 1 到 {2}</translation>
    </message>
    <message>
        <source> or more</source>
        <translation> 或更多</translation>
    </message>
    <message>
        <source>an entry of this matrix has {} numbers, and this line has {}{}</source>
        <translation>此矩阵的每个元素有 {0} 个数，而这一行有 {1}{2}</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>the value &apos;{}&apos; is not a number</source>
        <translation>值 &apos;{0}&apos; 不是数</translation>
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
        <source>it has no array &apos;{}&apos; that can be read; a matrix is written by scipy.sparse.save_npz</source>
        <translation>没有可读取的数组 &apos;{0}&apos;；矩阵应由 scipy.sparse.save_npz 写出</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; is damaged: {}</source>
        <translation>数组 &apos;{0}&apos; 已损坏：{1}</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; is larger than the limit of {} GiB</source>
        <translation>数组 &apos;{0}&apos; 超过 {1} GiB 的上限</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos;</source>
        <translation>数组 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; must hold integers</source>
        <translation>数组 &apos;{0}&apos; 必须是整数</translation>
    </message>
    <message>
        <source>{}[{}] is {}, which is out of range: it must be from {} to {}</source>
        <translation>{0}[{1}] 为 {2}，越界：范围应为 {3} 到 {4}</translation>
    </message>
    <message>
        <source>it has {} dimensions, and a matrix has 2</source>
        <translation>有 {0} 个维度，而矩阵是二维的</translation>
    </message>
    <message>
        <source>its format &apos;{}&apos; is none of coo, csr, csc, bsr and dia, or its data has the wrong shape</source>
        <translation>其格式 &apos;{0}&apos; 不是 coo、csr、csc、bsr 或 dia，或数据形状不对</translation>
    </message>
    <message>
        <source>the number of its coordinates does not match its {} values</source>
        <translation>坐标数与 {0} 个值不一致</translation>
    </message>
    <message>
        <source>coords[:, {}] is out of range</source>
        <translation>coords[:, {0}] 越界</translation>
    </message>
    <message>
        <source>it has {} offsets for {} diagonals</source>
        <translation>有 {0} 个偏移，却有 {1} 条对角线</translation>
    </message>
    <message>
        <source>its blocks are {} × {}, which is not a valid block size</source>
        <translation>其分块为 {0} × {1}，不是有效的分块大小</translation>
    </message>
    <message>
        <source>its indptr must be sorted and have {} elements, and its indices must match its data in number</source>
        <translation>其 indptr 必须递增且有 {0} 个元素，indices 必须与 data 等长</translation>
    </message>
    <message>
        <source>it is an archive with no .mtx file in it</source>
        <translation>它是不含 .mtx 文件的归档</translation>
    </message>
    <message>
        <source>it is an archive of {} matrices, such as {} and {}; unpack the one that you want</source>
        <translation>它是含 {0} 个矩阵的归档，例如 {1} 和 {2}；请解压所需的那个</translation>
    </message>
    <message>
        <source>the result is too short</source>
        <translation>结果太短</translation>
    </message>
    <message>
        <source>row {} of the result is {}, and Eigen&apos;s is {}</source>
        <translation>结果的第 {0} 行为 {1}，而 Eigen 的是 {2}</translation>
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
        <source>must have the six formats in their order</source>
        <translation>必须按顺序包含六种格式</translation>
    </message>
    <message>
        <source>must have a count for each cell, and no more cells than the matrix</source>
        <translation>每个单元格都必须有计数，且单元格不能多于矩阵</translation>
    </message>
    <message>
        <source>unknown GPU &apos;{}&apos;; Heddle knows {}</source>
        <translation>未知的 GPU“{0}”；Heddle 支持 {1}</translation>
    </message>
    <message>
        <source>unknown processor mode &apos;{}&apos;; use default, cu or wgp</source>
        <translation>未知的处理器模式 &apos;{0}&apos;；请使用 default、cu 或 wgp</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names several targets, which only `heddle report` takes</source>
        <translation>&apos;{0}&apos; 指定了多个目标，只有 `heddle report` 支持</translation>
    </message>
    <message>
        <source>unknown target &apos;{}&apos;; Heddle knows {}</source>
        <translation>未知目标 &apos;{0}&apos;；Heddle 支持 {1}</translation>
    </message>
    <message>
        <source>the picture is too large to be a PNG</source>
        <translation>图片太大，无法存为 PNG</translation>
    </message>
    <message>
        <source>of {} </source>
        <translation> {0} </translation>
    </message>
    <message>
        <source>; these flags in it are not used: {}</source>
        <translation>；未使用其中的以下选项：{0}</translation>
    </message>
    <message>
        <source>running a kernel needs its source code</source>
        <translation>运行内核需要其源码</translation>
    </message>
    <message>
        <source>no kernel is selected that the executor can run</source>
        <translation>未选择执行器能运行的内核</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{0}%</translation>
    </message>
    <message>
        <source>{}%, about {:.0f} s left</source>
        <translation>{0}%，约剩 {1} 秒</translation>
    </message>
    <message>
        <source>{}%, about {:.0f} min left</source>
        <translation>{0}%，约剩 {1} 分钟</translation>
    </message>
    <message>
        <source>memory load</source>
        <translation>内存加载</translation>
    </message>
    <message>
        <source>memory store</source>
        <translation>内存存储</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>scalar load</source>
        <translation>标量加载</translation>
    </message>
    <message>
        <source>result used</source>
        <translation>使用结果</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>register reused</source>
        <translation>寄存器复用</translation>
    </message>
    <message>
        <source>memory order</source>
        <translation>内存顺序</translation>
    </message>
    <message>
        <source>kernel end</source>
        <translation>内核结束</translation>
    </message>
    <message>
        <source>written in source</source>
        <translation>源码指定</translation>
    </message>
    <message>
        <source>loop entry, partial</source>
        <translation>循环入口，部分</translation>
    </message>
    <message>
        <source>loop entry, full</source>
        <translation>循环入口，全部</translation>
    </message>
    <message>
        <source>earlier turn, partial</source>
        <translation>先前迭代，部分</translation>
    </message>
    <message>
        <source>earlier turn, full</source>
        <translation>先前迭代，全部</translation>
    </message>
    <message>
        <source>The outputs were not checked: there is no launch.</source>
        <translation>未检查输出：没有启动配置。</translation>
    </message>
    <message>
        <source>The outputs were not checked: nothing was written.</source>
        <translation>未检查输出：没有写入任何内容。</translation>
    </message>
    <message>
        <source>The outputs agree on a sample of {} of the {} workgroups; running them all would take too long.</source>
        <translation>运行全部太慢，因此抽样了 {1} 个工作组中的 {0} 个，其输出一致。</translation>
    </message>
    <message>
        <source>The outputs were not checked: running all workgroups would take too long, and a sample cannot show whether these outputs agree.</source>
        <translation>未检查输出：运行全部工作组太慢，而抽样无法判断这些输出是否一致。</translation>
    </message>
    <message>
        <source>its outputs could not be checked on a sample of the workgroups</source>
        <translation>无法用工作组的抽样检查其输出</translation>
    </message>
    <message>
        <source>Running all workgroups on the CPU executor would take too long, so candidates are checked and counted on a sample of the workgroups.</source>
        <translation>在 CPU 执行器上运行全部工作组太慢，因此候选项按抽样检查和计数。</translation>
    </message>
    <message>
        <source>{} {} where there were none</source>
        <translation>{1}从无到 {0}</translation>
    </message>
    <message>
        <source>0 {} where there were {}</source>
        <translation>{0}从 {1} 降为 0</translation>
    </message>
    <message>
        <source>{:.0f}% fewer {}</source>
        <translation>{1}减少 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>{}× fewer {}</source>
        <translation>{1}降为 1/{0}</translation>
    </message>
    <message>
        <source>{:.0f}% more {}</source>
        <translation>{1}增加 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>{}× more {}</source>
        <translation>{1}增至 {0} 倍</translation>
    </message>
    <message>
        <source>the accesses to {} coalesce better</source>
        <translation>对 {0} 的访问合并得更好</translation>
    </message>
    <message>
        <source>the accesses to {} coalesce worse</source>
        <translation>对 {0} 的访问合并得更差</translation>
    </message>
    <message>
        <source>the bank conflict in {} is gone</source>
        <translation>{0} 中的 bank 冲突已消除</translation>
    </message>
    <message>
        <source>{} has fewer bank conflicts</source>
        <translation>{0} 的 bank 冲突减少</translation>
    </message>
    <message>
        <source>{} has a new bank conflict</source>
        <translation>{0} 出现了新的 bank 冲突</translation>
    </message>
    <message>
        <source>{} has more bank conflicts</source>
        <translation>{0} 的 bank 冲突增多</translation>
    </message>
    <message>
        <source>Bank conflicts make up {:.0f}% of these passes, most in {}.</source>
        <translation>这些轮次中有 {0}% 来自 bank 冲突，主要在 {1}。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>Only {:.0f}% of the bytes in these sectors are used, and {} wastes the most.</source>
        <translation>这些扇区的字节只用到 {0}%，{1} 浪费最多。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>each pass feeds {:.3g} floating-point operations, where it fed {:.3g}</source>
        <translation>每个轮次供给 {0} 次浮点运算，原为 {1} 次</translation>
    </message>
    <message>
        <source>each sector feeds {:.3g} floating-point operations, where it fed {:.3g}</source>
        <translation>每个扇区供给 {0} 次浮点运算，原为 {1} 次</translation>
    </message>
    <message>
        <source>The same arithmetic reuses more of what it loads: {}.</source>
        <translation>同样的运算更多地复用了加载的数据：{0}。</translation>
    </message>
    <message>
        <source>The same arithmetic reuses less of what it loads: {}.</source>
        <translation>同样的运算更少地复用加载的数据：{0}。</translation>
    </message>
    <message>
        <source>{}, by a guess</source>
        <translation>{0}（猜测）</translation>
    </message>
    <message>
        <source>This count is partly a guess, so Heddle does not judge it as better or worse.</source>
        <translation>此计数部分出于猜测，因此不评判好坏。</translation>
    </message>
    <message>
        <source>This is because {}.</source>
        <translation>原因是{0}。</translation>
    </message>
    <message>
        <source>scratch requests</source>
        <translation>暂存请求</translation>
    </message>
    <message>
        <source>floating-point operations</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>integer operations</source>
        <translation>整数运算</translation>
    </message>
    <message>
        <source>even a sample of the workgroups takes more than {:g} s</source>
        <translation>即使只运行抽样的工作组也超过 {0} 秒</translation>
    </message>
    <message>
        <source>Outputs not checked</source>
        <translation>未检查输出</translation>
    </message>
    <message>
        <source>The guessed launch faults</source>
        <translation>猜测的启动配置出现故障</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Fault at line {}</source>
        <translation>第 {0} 行有故障</translation>
    </message>
    <message>
        <source>{}[{}] is {} and not {}; {} of the {} elements compared differ</source>
        <translation>{0}[{1}] 是 {2} 而不是 {3}；比较的 {5} 个元素中有 {4} 个不同</translation>
    </message>
    <message>
        <source>{} of {} workgroups ran</source>
        <translation>运行了 {1} 个工作组中的 {0} 个</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree</source>
        <translation>GPU 与 CPU 执行器的结果不一致</translation>
    </message>
    <message>
        <source>Outputs are not as expected</source>
        <translation>输出不符合预期</translation>
    </message>
    <message>
        <source>Outputs differ, with guessed launches</source>
        <translation>输出不一致（启动配置为猜测）</translation>
    </message>
    <message>
        <source>Outputs differ</source>
        <translation>输出不一致</translation>
    </message>
    <message>
        <source>A sample cannot compare these outputs</source>
        <translation>抽样无法比较这些输出</translation>
    </message>
    <message>
        <source>Neither version wrote anything</source>
        <translation>两个版本都没有写入任何内容</translation>
    </message>
    <message>
        <source>Outputs agree on a sample</source>
        <translation>抽样的输出一致</translation>
    </message>
    <message>
        <source>Outputs agree</source>
        <translation>输出一致</translation>
    </message>
    <message>
        <source>Outputs are as expected on a sample</source>
        <translation>抽样的输出符合预期</translation>
    </message>
    <message>
        <source>Outputs are as expected</source>
        <translation>输出符合预期</translation>
    </message>
    <message>
        <source>No fault in a sample</source>
        <translation>抽样中没有故障</translation>
    </message>
    <message>
        <source>Runs with no fault</source>
        <translation>运行无故障</translation>
    </message>
    <message>
        <source>The baseline does not run to its end</source>
        <translation>基线未能运行到结束</translation>
    </message>
    <message>
        <source>Outputs differ, and the baseline has a fault</source>
        <translation>输出不一致，且基线有故障</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{0}（{1}）</translation>
    </message>
    <message>
        <source>{}, but {}</source>
        <translation>{0}，但{1}</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{0}，{1}</translation>
    </message>
    <message>
        <source>No difference in time: {}</source>
        <translation>时间没有差别：{0}</translation>
    </message>
    <message>
        <source>{:.2f}× as fast on {}: {}, was {}</source>
        <translation>在 {1} 上速度为 {0} 倍：{2}，原为 {3}</translation>
    </message>
    <message>
        <source>{:.2f}× as slow on {}: {}, was {}</source>
        <translation>在 {1} 上耗时为 {0} 倍：{2}，原为 {3}</translation>
    </message>
    <message>
        <source>{} → {} {}</source>
        <translation>{2} {0} → {1}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{0}，{1}</translation>
    </message>
    <message>
        <source>{} → {} waits ({})</source>
        <translation>等待 {0} → {1} 次（{2}）</translation>
    </message>
    <message>
        <source>{} → {} full drains ({})</source>
        <translation>完全排空 {0} → {1} 次（{2}）</translation>
    </message>
    <message>
        <source>A wait changed ({})</source>
        <translation>有一处等待发生变化（{0}）</translation>
    </message>
    <message>
        <source>from the compiler</source>
        <translation>来自编译器</translation>
    </message>
    <message>
        <source>The machine code is the same as the baseline&apos;s</source>
        <translation>机器码与基线相同</translation>
    </message>
    <message>
        <source>No figure changed</source>
        <translation>各项数据均无变化</translation>
    </message>
    <message>
        <source>counted on the CPU executor, not timed</source>
        <translation>由 CPU 执行器计数，未计时</translation>
    </message>
    <message>
        <source>{}; {}</source>
        <translation>{0}；{1}</translation>
    </message>
    <message>
        <source>timed on the GPU</source>
        <translation>在 GPU 上计时</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{1} 上为 {0}</translation>
    </message>
    <message>
        <source>No count changed</source>
        <translation>各项计数均无变化</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{0}。</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{0}：{1}。</translation>
    </message>
    <message>
        <source>{} {} ({}).</source>
        <translation>{0}{1}（{2}）。</translation>
    </message>
    <message>
        <source>Since “{}”: {}</source>
        <translation>自“{0}”以来：{1}</translation>
    </message>
    <message>
        <source>: no workgroup has ended for {:g} s; if a workgroup needs longer, set a time limit</source>
        <translation>：已有 {0} 秒没有工作组结束；如果确实需要更久，请设置时间限制</translation>
    </message>
    <message>
        <source>{} could not be checked, because only a sample of the workgroups ran.</source>
        <translation>无法检查 {0}，因为只运行了抽样的工作组。</translation>
    </message>
    <message>
        <source>waves per SIMD=warps per scheduler;a SIMD&apos;s=a scheduler&apos;s;waves=warps;wave=warp;workgroups=blocks;workgroup=block;compute units=SMs;a compute unit=an SM;vector registers=registers;VGPRs=registers;scratch memory=local memory;scratch bytes=local-memory bytes;scratch requests=local-memory requests;scratch size=local-memory size;scratch=local memory;an LDS=a shared-memory;LDS passes=shared-memory passes;LDS bytes=shared-memory bytes;LDS array=shared array;LDS=shared memory</source>
        <translation>每 SIMD 的 wave 数=每调度器的 warp 数;SIMD wave=调度器 warp;wave=warp;工作组=线程块;计算单元=SM;向量寄存器=寄存器;VGPR=寄存器;暂存=本地内存;LDS =共享内存;LDS=共享内存</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>the file has no kernel; for a template, choose Instantiate in the list of kernels</source>
        <translation>文件中没有内核；如果是模板，请在内核列表中选择“实例化”</translation>
    </message>
    <message>
        <source>a fat binary</source>
        <translation>fat binary 文件</translation>
    </message>
    <message>
        <source>its device code is only PTX, which the driver compiles when it is loaded; build it for a GPU, or take the PTX out with cuobjdump -ptx and open that</source>
        <translation>其设备代码只有 PTX，由驱动在加载时编译；请为某个 GPU 构建，或用 cuobjdump -ptx 取出 PTX 后打开</translation>
    </message>
    <message>
        <source>is {} with no device code</source>
        <translation>是{0}，其中没有设备代码</translation>
    </message>
    <message>
        <source>has a fat binary that is damaged or cut short, at its byte {}</source>
        <translation>含有的 fat binary 在第 {0} 字节处损坏或被截断</translation>
    </message>
    <message>
        <source>has compressed code for {} that is damaged, or larger than the limit of {} MiB</source>
        <translation>含有的 {0} 压缩代码已损坏，或超过 {1} MiB 的上限</translation>
    </message>
    <message>
        <source>an attribute runs past the end of its section</source>
        <translation>某个属性超出了所在节的末尾</translation>
    </message>
    <message>
        <source>a function, a variable or a directive</source>
        <translation>函数、变量或伪指令</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>带引号的名称</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>line {}: the PTX is nested more than {} deep</source>
        <translation>第 {0} 行：PTX 嵌套超过 {1} 层</translation>
    </message>
    <message>
        <source>an address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>line {}: {} has more than {} elements</source>
        <translation>第 {0} 行：{1} 的元素多于 {2} 个</translation>
    </message>
    <message>
        <source>an instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>line {}: a comment is not closed</source>
        <translation>第 {0} 行：注释未闭合</translation>
    </message>
    <message>
        <source>line {}: a quoted string is not closed</source>
        <translation>第 {0} 行：字符串的引号未闭合</translation>
    </message>
    <message>
        <source>line {}: the PTX ends where {} should follow</source>
        <translation>第 {0} 行：PTX 在应出现{1}的位置结束</translation>
    </message>
    <message>
        <source>line {}: expected {}, and found &apos;{}&apos;</source>
        <translation>第 {0} 行：应为{1}，实为“{2}”</translation>
    </message>
    <message>
        <source>nvdisasm&apos;s listing of {} cannot be read; Heddle reads listings for sm_70 and later</source>
        <translation>无法读取 nvdisasm 对 {0} 的输出；Heddle 支持 sm_70 及更新的目标</translation>
    </message>
    <message>
        <source>the compiler, from {} to {}, which alone may explain any difference</source>
        <translation>编译器（从 {0} 变为 {1}），仅此一项就可能造成任何差异</translation>
    </message>
    <message>
        <source>slow instruction</source>
        <translation>慢速指令</translation>
    </message>
    <message>
        <source>This is clang&apos;s code. The code from nvcc would differ somewhat.</source>
        <translation>这是 clang 生成的代码，nvcc 生成的会略有不同。</translation>
    </message>
    <message>
        <source>Machine code, waits and live registers need NVIDIA&apos;s nvdisasm on PATH. It is part of the full CUDA toolkit, and conda-forge has it as cuda-nvdisasm.</source>
        <translation>查看机器码、等待和存活寄存器需要 PATH 中有 NVIDIA 的 nvdisasm。完整的 CUDA 工具包含有它，conda-forge 中的包名为 cuda-nvdisasm。</translation>
    </message>
    <message>
        <source>; choose the target sm_90a</source>
        <translation>；请选择目标 sm_90a</translation>
    </message>
    <message>
        <source>nvcc refused the source, so it was compiled with clang instead: {}</source>
        <translation>nvcc 拒绝了该源码，因此改用 clang 编译：{0}</translation>
    </message>
    <message>
        <source>{}: PTX runs only on NVIDIA&apos;s targets, and {} is not an NVIDIA target</source>
        <translation>{0}：PTX 只能在 NVIDIA 的目标上运行，而 {1} 不是 NVIDIA 的目标</translation>
    </message>
    <message>
        <source>there is no target {}{}; the suffix a exists from sm_90 on, and the suffix f from sm_100 on</source>
        <translation>没有目标 {0}{1}；后缀 a 从 sm_90 起才有，后缀 f 从 sm_100 起才有</translation>
    </message>
    <message>
        <source>Race at line {}</source>
        <translation>第 {0} 行有竞争</translation>
    </message>
    <message>
        <source>line {}: the label {} is defined twice</source>
        <translation>第 {0} 行：标签 {1} 定义了两次</translation>
    </message>
    <message>
        <source>line {}: there is no label {}</source>
        <translation>第 {0} 行：没有标签 {1}</translation>
    </message>
    <message>
        <source>an exit from a function that is not inlined</source>
        <translation>未内联函数中的 exit</translation>
    </message>
    <message>
        <source>device-side {}</source>
        <translation>设备端的 {0}</translation>
    </message>
    <message>
        <source>line {}: operand {} of {} must have {} registers</source>
        <translation>第 {0} 行：{2} 的第 {1} 个操作数必须有 {3} 个寄存器</translation>
    </message>
    <message>
        <source>ptxas may move whole words, and transpose them in registers</source>
        <translation>ptxas 可能按整字搬运，再在寄存器中转置</translation>
    </message>
    <message>
        <source>ptxas may merge the access with a neighbouring access</source>
        <translation>ptxas 可能把该访问与相邻访问合并</translation>
    </message>
    <message>
        <source>ptxas may turn the access into a loop</source>
        <translation>ptxas 可能把该访问变成循环</translation>
    </message>
    <message>
        <source>a variable that points to {}</source>
        <translation>指向 {0} 的变量</translation>
    </message>
    <message>
        <source>{}, which another file defines</source>
        <translation>在其他文件中定义的 {0}</translation>
    </message>
    <message>
        <source>the PTX has no kernel {}</source>
        <translation>PTX 中没有内核 {0}</translation>
    </message>
    <message>
        <source>the PTX of {}</source>
        <translation>{0} 的 PTX</translation>
    </message>
    <message>
        <source>line {}: the parameters of {} take more than {} bytes</source>
        <translation>第 {0} 行：{1} 的参数超过 {2} 字节</translation>
    </message>
    <message>
        <source>a reduction at a barrier of only some threads</source>
        <translation>仅部分线程参与的屏障上的归约</translation>
    </message>
    <message>
        <source>the PTX instruction {}</source>
        <translation>PTX 指令 {0}</translation>
    </message>
    <message>
        <source>line {}: {} has too few operands</source>
        <translation>第 {0} 行：{1} 的操作数太少</translation>
    </message>
    <message>
        <source>line {}: operand {} of {} must be a number</source>
        <translation>第 {0} 行：{2} 的第 {1} 个操作数必须是数字</translation>
    </message>
    <message>
        <source>line {}: {} has a list or an address where it takes one value</source>
        <translation>第 {0} 行：{1} 在应为单个值的位置给出了列表或地址</translation>
    </message>
    <message>
        <source>line {}: {} writes to &apos;{}&apos;, which is not a declared register</source>
        <translation>第 {0} 行：{1} 写入的“{2}”不是已声明的寄存器</translation>
    </message>
    <message>
        <source>line {}: {} produces {} registers, but its destination lists {}</source>
        <translation>第 {0} 行：{1} 产生 {2} 个寄存器，而目的操作数列出了 {3} 个</translation>
    </message>
    <message>
        <source>the register {}</source>
        <translation>寄存器 {0}</translation>
    </message>
    <message>
        <source>line {}: {} takes an address in brackets</source>
        <translation>第 {0} 行：{1} 需要写在方括号中的地址</translation>
    </message>
    <message>
        <source>a call that passes its arguments in registers</source>
        <translation>通过寄存器传递参数的调用</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so functions such as expf and tanhf are worked out from PTX&apos;s approximate instructions.</source>
        <translation>没有 CUDA 工具包，因此 expf、tanhf 等函数由 PTX 的近似指令算出。</translation>
    </message>
    <message>
        <source>in the LDS of a block that has ended; synchronise the cluster before any block returns</source>
        <translation>位于已结束的线程块的 LDS 中；请在任何线程块返回之前同步集群</translation>
    </message>
    <message>
        <source>the grid must be a multiple of the kernel&apos;s cluster, which is ({}, {}, {})</source>
        <translation>网格必须是内核集群 ({0}, {1}, {2}) 的整数倍</translation>
    </message>
    <message>
        <source>refers to block {} of a cluster whose size is {}</source>
        <translation>引用了线程块 {0}，而集群只有 {1} 个线程块</translation>
    </message>
    <message>
        <source>{} runs in clusters, so it was not searched for races, and the profile leaves out what its blocks do in each other&apos;s LDS.</source>
        <translation>{0} 以集群方式运行，因此没有搜索竞争，剖析也不包含各线程块对彼此 LDS 的访问。</translation>
    </message>
    <message>
        <source>all 32 lanes of a warp must run a matrix instruction together, and lane {} does not</source>
        <translation>一个 warp 的 32 个通道必须一起执行矩阵指令，而通道 {0} 没有</translation>
    </message>
    <message>
        <source>assertion `{}&apos; failed</source>
        <translation>断言 `{0}&apos; 失败</translation>
    </message>
    <message>
        <source>reads {}, and nothing has waited for the asynchronous copy that writes it on line {}</source>
        <translation>读取 {0}，但没有等待第 {1} 行写入它的异步复制</translation>
    </message>
    <message>
        <source>uses an mbarrier that has not been initialised; a barrier must lie between its init and its first use</source>
        <translation>使用了未初始化的 mbarrier；init 与首次使用之间必须有屏障</translation>
    </message>
    <message>
        <source>more threads arrive at an mbarrier than the {} that it expects</source>
        <translation>到达 mbarrier 的线程多于它预期的 {0} 个</translation>
    </message>
    <message>
        <source>a bulk copy has {} bytes, which is not a multiple of 16</source>
        <translation>批量复制有 {0} 字节，不是 16 的倍数</translation>
    </message>
    <message>
        <source>waits at a barrier that can never complete, since all other threads of the block wait too or have returned</source>
        <translation>在一个永远不会完成的屏障处等待，因为线程块中其他线程也都在等待或已返回</translation>
    </message>
    <message>
        <source>Some lanes of a wave spin at line {}, while its other lanes wait for that loop to end. On AMD the lanes of a wave run in step, so a lane that holds a lock never gets to release it. Put the work and the release inside the loop.</source>
        <translation>一个 wave 的部分通道在第 {0} 行自旋，其余通道则在等待该循环结束。在 AMD 上同一 wave 的通道同步执行，持有锁的通道永远无法释放它。请把工作和释放都放进循环内。</translation>
    </message>
    <message>
        <source>the code is for {}, and {} is {}; choose another target ({})</source>
        <translation>代码是为 {0} 编译的，而 {1} 是 {2}；请选择其他目标（{3}）</translation>
    </message>
    <message>
        <source>a whole program runs only on this machine; choose one of its devices</source>
        <translation>完整程序只能在本机运行；请选择本机的设备</translation>
    </message>
    <message>
        <source>the pointers of {}</source>
        <translation>{0} 的指针</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a pointer; write PLACE = BUFFER + OFFSET, with both numbers in bytes</source>
        <translation>“{0}”不是指针；请写成 位置 = 缓冲区 + 偏移，两个数均以字节计</translation>
    </message>
    <message>
        <source>{} bytes are given, but the parameter has {}</source>
        <translation>给出了 {0} 字节，而该参数有 {1} 字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a byte in hexadecimal</source>
        <translation>“{0}”不是十六进制字节</translation>
    </message>
    <message>
        <source>a pointer inside a variable cannot be set here; give it under [pointers] in an experiment</source>
        <translation>此处无法设置变量中的指针；请在实验的 [pointers] 下给出</translation>
    </message>
    <message>
        <source>the device code of the program&apos;s files cannot be linked</source>
        <translation>程序各文件的设备代码无法链接</translation>
    </message>
    <message>
        <source>ptxas has removed the access, or emitted it with several different widths</source>
        <translation>ptxas 已删除该访问，或以多种不同宽度生成了它</translation>
    </message>
    <message>
        <source>A real {} GPU would not run this code: {}</source>
        <translation>真实的 {0} GPU 无法运行此代码：{1}</translation>
    </message>
    <message>
        <source>The executor runs clang&apos;s PTX, because the symbols in nvcc&apos;s PTX do not match.</source>
        <translation>执行器运行 clang 的 PTX，因为 nvcc 的 PTX 中的符号不匹配。</translation>
    </message>
    <message>
        <source>there are no input files</source>
        <translation>没有输入文件</translation>
    </message>
    <message>
        <source>-o names one file, but there are {} sources</source>
        <translation>-o 只指定一个文件，但有 {0} 个源文件</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{0} 需要一个值</translation>
    </message>
    <message>
        <source>{}: is not supported; heddle cc makes only programs, objects and modules</source>
        <translation>{0}：不受支持；heddle cc 只生成程序、目标文件和模块</translation>
    </message>
    <message>
        <source>{}: more than {} files of options are named</source>
        <translation>{0}：指定的选项文件超过 {1} 个</translation>
    </message>
    <message>
        <source>{}: heddle cc makes PTX only with a CUDA toolkit&apos;s nvcc</source>
        <translation>{0}：heddle cc 只能用 CUDA 工具包的 nvcc 生成 PTX</translation>
    </message>
    <message>
        <source>{}: the stand-in runtime, libheddle-runtime.so, is missing</source>
        <translation>{0}：缺少替代运行时 libheddle-runtime.so</translation>
    </message>
    <message>
        <source>{}: nvcc cannot be given a path with a quote or a line break in it</source>
        <translation>{0}：不能向 nvcc 传递含引号或换行的路径</translation>
    </message>
    <message>
        <source>{}: already exists and is not a capture, so Heddle will not replace it</source>
        <translation>{0}：已存在且不是捕获文件，因此 Heddle 不会替换它</translation>
    </message>
    <message>
        <source>There is no machine code for {}, so the runtime assumes that register use does not limit any launch.</source>
        <translation>没有 {0} 的机器码，因此运行时假定寄存器用量不会限制任何启动。</translation>
    </message>
    <message>
        <source>{}: to run on a GPU, device code must lie in one file, and for NVIDIA be built with nvcc</source>
        <translation>{0}：要在 GPU 上运行，设备代码须位于一个文件中，且对 NVIDIA 须用 nvcc 构建</translation>
    </message>
    <message>
        <source>Running: {} launches so far</source>
        <translation>运行中：已启动 {0} 次</translation>
    </message>
    <message>
        <source>Running {}, launch {}: {:.0f}%</source>
        <translation>正在运行 {0}，第 {1} 次启动：{2}%</translation>
    </message>
    <message>
        <source>; it was allocated at {}</source>
        <translation>；它分配于 {0}</translation>
    </message>
    <message>
        <source>, and freed at {}</source>
        <translation>，释放于 {0}</translation>
    </message>
    <message>
        <source>{} was not captured: {}.</source>
        <translation>未捕获 {0}：{1}。</translation>
    </message>
    <message>
        <source>the program was built by Heddle {}, and this is {}; build it again</source>
        <translation>该程序由 Heddle {0} 构建，而当前为 {1}；请重新构建</translation>
    </message>
    <message>
        <source>{}: with no CUDA toolkit, code that needs PTX cannot be linked with other files</source>
        <translation>{0}：没有 CUDA 工具包时，需要 PTX 的代码无法与其他文件链接</translation>
    </message>
    <message>
        <source>the module is machine code, which the executor cannot run; build it with heddle cc</source>
        <translation>该模块是机器码，执行器无法运行；请用 heddle cc 构建</translation>
    </message>
    <message>
        <source>the program&apos;s PTX</source>
        <translation>程序的 PTX</translation>
    </message>
    <message>
        <source>1 launch</source>
        <translation>1 次启动</translation>
    </message>
    <message>
        <source>{} launches</source>
        <translation>{0} 次启动</translation>
    </message>
    <message>
        <source>{} of {} kernels</source>
        <translation>{1} 个内核的 {0}</translation>
    </message>
    <message>
        <source>1 fault</source>
        <translation>1 个故障</translation>
    </message>
    <message>
        <source>{} faults</source>
        <translation>{0} 个故障</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>{} {}, after {}, with {}.</source>
        <translation>{0} {1}，共 {2}，{3}。</translation>
    </message>
    <message>
        <source>was stopped early, as requested</source>
        <translation>已按要求提前停止</translation>
    </message>
    <message>
        <source>was stopped</source>
        <translation>已被停止</translation>
    </message>
    <message>
        <source>Building {}</source>
        <translation>正在构建 {0}</translation>
    </message>
    <message>
        <source>{}: is not a source, object or library; to run a program that is already built, put -- in front of it</source>
        <translation>{0}：不是源文件、目标文件或库；要运行已构建的程序，请在其前面加 --</translation>
    </message>
    <message>
        <source>the program was built by another version of Heddle, or is damaged; build it again</source>
        <translation>该程序由其他版本的 Heddle 构建或已损坏；请重新构建</translation>
    </message>
    <message>
        <source>an experiment cannot set the size of a cluster</source>
        <translation>实验无法设置集群的大小</translation>
    </message>
    <message>
        <source>its data would take the captures past {} MiB; raise --capture-limit, or choose a --kernel</source>
        <translation>其数据会使捕获总量超过 {0} MiB；请提高 --capture-limit，或用 --kernel 选择内核</translation>
    </message>
    <message>
        <source>the launch uses more than {} allocations</source>
        <translation>该启动涉及的分配超过 {0} 个</translation>
    </message>
    <message>
        <source>its data holds more than {} pointers</source>
        <translation>其数据含有的指针超过 {0} 个</translation>
    </message>
    <message>
        <source>{} has more than {} constants of its own</source>
        <translation>{0} 的专用常量超过 {1} 个</translation>
    </message>
    <message>
        <source>the direction of the copy requires device memory, but the pointer is to ordinary memory of the host</source>
        <translation>复制方向要求设备内存，但指针指向主机的普通内存</translation>
    </message>
    <message>
        <source>{} reads &apos;{}&apos;, and nothing has written it</source>
        <translation>{0} 读取“{1}”，但它从未被写入</translation>
    </message>
    <message>
        <source>{} reads parts of &apos;{}&apos; that nothing has written.</source>
        <translation>{0} 读取了“{1}”中从未被写入的部分。</translation>
    </message>
    <message>
        <source>the pointer is to ordinary memory of the host</source>
        <translation>指针指向主机的普通内存</translation>
    </message>
    <message>
        <source>the dependency would make a cycle</source>
        <translation>该依赖会形成环</translation>
    </message>
    <message>
        <source>{}, with the grid {} and the block {}: {}</source>
        <translation>{0}，网格为 {1}，线程块为 {2}：{3}</translation>
    </message>
    <message>
        <source>the grid or the block is empty</source>
        <translation>网格或线程块为空</translation>
    </message>
    <message>
        <source>the block is too large</source>
        <translation>线程块太大</translation>
    </message>
    <message>
        <source>the grid is too large</source>
        <translation>网格太大</translation>
    </message>
    <message>
        <source>the block is larger than the kernel&apos;s launch bounds</source>
        <translation>线程块大于内核的 __launch_bounds__</translation>
    </message>
    <message>
        <source>the launch asks for {} bytes of dynamic LDS, but the limit is {}</source>
        <translation>该启动请求 {0} 字节动态 LDS，而上限为 {1}</translation>
    </message>
    <message>
        <source>the grid is not a multiple of the cluster size</source>
        <translation>网格不是集群大小的整数倍</translation>
    </message>
    <message>
        <source>{} threads of {}, with {} registers each, do not fit on a compute unit</source>
        <translation>{1} 的 {0} 个线程各用 {2} 个寄存器，一个计算单元容纳不下</translation>
    </message>
    <message>
        <source>the GPU holds {} blocks of {} at once, and the grid has {}</source>
        <translation>GPU 可同时容纳 {1} 的 {0} 个线程块，而网格有 {2} 个</translation>
    </message>
    <message>
        <source>{} was computed on the host, in double precision. It ran no kernel, and the last bits of its results may differ from the real library&apos;s.</source>
        <translation>{0} 在主机上以双精度计算。它没有运行内核，结果的末几位可能与真实的库不同。</translation>
    </message>
    <message>
        <source>{} was computed on the host. Its random numbers have the same distribution as the real library&apos;s, but not the same sequence.</source>
        <translation>{0} 在主机上计算。其随机数的分布与真实的库相同，但序列不同。</translation>
    </message>
    <message>
        <source>{} was computed on the host, with a Halton sequence instead of a Sobol sequence.</source>
        <translation>{0} 在主机上计算，用 Halton 序列代替 Sobol 序列。</translation>
    </message>
    <message>
        <source>The program has hundreds of managed or pinned allocations. The later ones lie side by side, so Heddle cannot detect an overrun from one into the next, or a use after free, in those.</source>
        <translation>程序有数百个托管或锁页分配。后面的分配彼此相邻，因此无法发现越界到相邻分配或释放后使用。</translation>
    </message>
    <message>
        <source>the pointer is not the start of an allocation of the kind that this call expects</source>
        <translation>该指针不是此调用所要求的那类分配的起始地址</translation>
    </message>
    <message>
        <source>frees &apos;{}&apos; a second time</source>
        <translation>第二次释放“{0}”</translation>
    </message>
    <message>
        <source>uses &apos;{}&apos;, which has been freed</source>
        <translation>使用了已释放的“{0}”</translation>
    </message>
    <message>
        <source>uses {} bytes from byte {} of &apos;{}&apos;, which has {} bytes</source>
        <translation>从“{2}”的第 {1} 字节起使用 {0} 字节，而它只有 {3} 字节</translation>
    </message>
    <message>
        <source>{} returned {}{}.</source>
        <translation>{0} 返回了 {1}{2}。</translation>
    </message>
    <message>
        <source>A leak: {} bytes were allocated and never freed.</source>
        <translation>泄漏：分配的 {0} 字节从未释放。</translation>
    </message>
    <message>
        <source>A leak: {} bytes in {} allocations were never freed.</source>
        <translation>泄漏：{1} 次分配的 {0} 字节从未释放。</translation>
    </message>
    <message>
        <source>is not in Heddle&apos;s stand-in runtime</source>
        <translation>不在 Heddle 的替代运行时中</translation>
    </message>
    <message>
        <source>with {} is not in Heddle&apos;s stand-in runtime</source>
        <translation>带 {0} 时不在 Heddle 的替代运行时中</translation>
    </message>
    <message>
        <source>an event has not been recorded, or was created with timing disabled</source>
        <translation>某个事件尚未记录，或创建时禁用了计时</translation>
    </message>
    <message>
        <source>Events count the time that the GPU took for each launch alone, and a fixed {:g} µs for each copy and fill.</source>
        <translation>事件计入 GPU 单独执行每次启动的时间，每次复制和填充则固定计 {0} µs。</translation>
    </message>
    <message>
        <source>of &apos;{}&apos;, which has been freed</source>
        <translation>位于已释放的“{0}”</translation>
    </message>
    <message>
        <source>reads {}, and nothing has written it</source>
        <translation>读取 {0}，但它从未被写入</translation>
    </message>
    <message>
        <source>uses a tensor map that has not been encoded for {} dimensions</source>
        <translation>使用了未按 {0} 维编码的张量映射</translation>
    </message>
    <message>
        <source>uses a texture or a surface that has not been created</source>
        <translation>使用了尚未创建的纹理或表面</translation>
    </message>
    <message>
        <source>reaches outside a surface of {} by {} by {} elements</source>
        <translation>访问超出了 {0}×{1}×{2} 个元素的表面</translation>
    </message>
    <message>
        <source>freeing memory</source>
        <translation>释放内存</translation>
    </message>
    <message>
        <source>a program&apos;s result</source>
        <translation>程序的结果</translation>
    </message>
    <message>
        <source>The fields of the structs that {} takes are unknown, so the buffers that they point to are captured as bytes.</source>
        <translation>{0} 所接受的结构体的字段未知，因此它们指向的缓冲区按字节捕获。</translation>
    </message>
    <message>
        <source>{} never used the stand-in runtime; build it with heddle cc</source>
        <translation>{0} 从未使用替代运行时；请用 heddle cc 构建</translation>
    </message>
    <message>
        <source>host code touches memory of the device; copy it first, or make it managed</source>
        <translation>主机代码访问了设备内存；请先复制，或改用托管内存</translation>
    </message>
    <message>
        <source>host code touches &apos;{}&apos;, which has been freed</source>
        <translation>主机代码访问了已释放的“{0}”</translation>
    </message>
    <message>
        <source>host code reaches outside &apos;{}&apos;</source>
        <translation>主机代码越界访问了“{0}”</translation>
    </message>
    <message>
        <source>Host code crashed here.</source>
        <translation>主机代码在此崩溃。</translation>
    </message>
    <message>
        <source>; &apos;{}&apos; points to ordinary memory of the host, which a kernel cannot reach</source>
        <translation>；“{0}”指向主机的普通内存，内核无法访问</translation>
    </message>
    <message>
        <source>All edits that help</source>
        <translation>所有有收益的修改</translation>
    </message>
    <message>
        <source>{}: is a GPU&apos;s calibration; to use it, start Heddle with --gpu and its path</source>
        <translation>{0}：这是 GPU 的校准文件；要使用它，请用 --gpu 加上其路径启动 Heddle</translation>
    </message>
    <message>
        <source>This change {}.</source>
        <translation>此修改{0}。</translation>
    </message>
    <message>
        <source>saves {:.0f}% of the predicted time</source>
        <translation>节省预测时间的 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>saves up to {:.0f}% of the predicted time</source>
        <translation>最多节省预测时间的 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>it is predicted to take {:.0f}% longer</source>
        <translation>预测耗时会增加 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>it would save less than {:.0f}% of the predicted time</source>
        <translation>节省的预测时间不足 {0}%</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the compiler then spills {} registers</source>
        <translation>编译器随后会溢出 {0} 个寄存器</translation>
    </message>
    <message>
        <source> Each thread walks a row of its own here. Give each row to a whole wave instead, and add its lanes&apos; results up with shuffles.</source>
        <translation>这里每个线程各自遍历一行。请改为把每一行交给整个 wave，并用 shuffle 把各通道的结果相加。</translation>
    </message>
    <message>
        <source>Every launch of the edited kernel must have 1/{} as many blocks.</source>
        <translation>修改后的内核每次启动的块数都必须是原来的 1/{0}。</translation>
    </message>
    <message>
        <source>Move {} to LDS</source>
        <translation>把 {0} 移到 LDS</translation>
    </message>
    <message>
        <source> In LDS the array takes {} bytes, for blocks of up to {} threads.</source>
        <translation>该数组在 LDS 中占用 {0} 字节，适用于最多 {1} 个线程的块。</translation>
    </message>
    <message>
        <source>{} has several dimensions, or is declared beside another variable</source>
        <translation>{0} 是多维的，或与另一个变量一起声明</translation>
    </message>
    <message>
        <source>{} is initialised with values other than zero</source>
        <translation>{0} 的初始值不全为零</translation>
    </message>
    <message>
        <source>Use fast intrinsics</source>
        <translation>使用快速内建函数</translation>
    </message>
    <message>
        <source>The kernel is limited by arithmetic, and the maths functions at {} are the precise versions. Intrinsics such as __expf take only a few instructions each, but lose accuracy for large arguments.</source>
        <translation>内核受限于算术运算，而所用的数学函数（{0}）是精确版本。__expf 这类内建函数各只需几条指令，但参数较大时会损失精度。</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Read {} with __ldg</source>
        <translation>用 __ldg 读取 {0}</translation>
    </message>
    <message>
        <source>The loads at {} wait for stores that might change the data they read. __ldg promises that nothing writes that memory during the launch, so the loads can start sooner.</source>
        <translation>{0} 处的加载在等待可能改变所读数据的存储。__ldg 保证内核运行期间不会写入该内存，因此加载可以更早开始。</translation>
    </message>
    <message>
        <source>Each thread handles only one element, so few bytes are in flight for each workgroup that is started. </source>
        <translation>每个线程只处理一个元素，因此每启动一个工作组，在途的字节很少。</translation>
    </message>
    <message>
        <source>Load and store vectors</source>
        <translation>以向量方式加载和存储</translation>
    </message>
    <message>
        <source>Give each thread several elements</source>
        <translation>让每个线程处理多个元素</translation>
    </message>
    <message>
        <source>Give each thread {} neighbouring elements, so that their accesses merge into vectors. The buffers must not overlap, and must start at multiples of 16 bytes.</source>
        <translation>请让每个线程处理 {0} 个相邻元素，使这些访问合并为向量访问。缓冲区不得重叠，且起始地址必须是 16 字节的倍数。</translation>
    </message>
    <message>
        <source>Give each thread {} elements, a block&apos;s width apart, and load them together. The buffers must not overlap.</source>
        <translation>请让每个线程处理 {0} 个相隔一个块宽的元素，并一起加载。缓冲区不得重叠。</translation>
    </message>
    <message>
        <source>workgroups</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>Launch more workgroups</source>
        <translation>启动更多工作组</translation>
    </message>
    <message>
        <source>compute units at work</source>
        <translation>工作中的计算单元</translation>
    </message>
    <message>
        <source>The edited kernel takes {} ({}).</source>
        <translation>修改后的内核耗时 {0}（{1}）。</translation>
    </message>
    <message>
        <source>No edit both saved time and passed the check of its outputs.</source>
        <translation>没有哪项修改既节省了时间又通过了输出检查。</translation>
    </message>
    <message>
        <source>These edits were kept, in this order: {}.</source>
        <translation>按顺序保留了以下修改：{0}。</translation>
    </message>
    <message>
        <source>bound by {}, was {}; {}</source>
        <translation>受限于{0}，此前为{1}；{2}</translation>
    </message>
    <message>
        <source>bound by {}; {}</source>
        <translation>受限于{0}；{1}</translation>
    </message>
    <message>
        <source>the kernel&apos;s machine code is unknown; reading it needs a CUDA toolkit and nvdisasm</source>
        <translation>该内核的机器码未知；读取它需要 CUDA 工具包和 nvdisasm</translation>
    </message>
    <message>
        <source>No time is predicted for {}: {}.</source>
        <translation>无法预测 {0} 的时间：{1}。</translation>
    </message>
    <message>
        <source>it is not a timed result of the job that heddle calibrate makes: {} is missing</source>
        <translation>这不是 heddle calibrate 作业的计时结果：缺少 {0}</translation>
    </message>
    <message>
        <source>{}, {:.2f}× as fast</source>
        <translation>{0}，速度为 {1}×</translation>
    </message>
    <message>
        <source>{}, {:.2f}× as slow</source>
        <translation>{0}，耗时为 {1}×</translation>
    </message>
    <message>
        <source>{}, about the same</source>
        <translation>{0}，大致相同</translation>
    </message>
    <message>
        <source>Events count the predicted time of each launch, and a fixed {:g} µs for each copy and fill, and for a launch with no prediction.</source>
        <translation>事件按每次启动的预测时间计时；每次复制、填充以及没有预测的启动固定计 {0} µs。</translation>
    </message>
    <message>
        <source>there is not enough memory for {}</source>
        <translation>内存不足以容纳 {0}</translation>
    </message>
    <message>
        <source>a workgroup runs too long to simulate, in a loop whose end cannot be foreseen</source>
        <translation>某个工作组在一个无法预知何时结束的循环中运行过久，无法模拟</translation>
    </message>
    <message>
        <source>The prediction assumes that a long loop runs to its limit, though the data may end the loop sooner.</source>
        <translation>预测假定一个长循环运行到其上限，尽管数据可能使它提前结束。</translation>
    </message>
    <message>
        <source>The workgroups differ in their work, and the predicted time is based on a sample of {} of them.</source>
        <translation>各工作组的工作量不同，预测时间依据其中 {0} 个的抽样得出。</translation>
    </message>
    <message>
        <source>the kernel&apos;s machine code is unknown</source>
        <translation>该内核的机器码未知</translation>
    </message>
    <message>
        <source>the kernel runs in clusters, which the time model does not cover</source>
        <translation>该内核以集群方式运行，时间模型不支持集群</translation>
    </message>
    <message>
        <source>the kernel was not prepared for profiling</source>
        <translation>该内核未针对剖析做准备</translation>
    </message>
    <message>
        <source>the kernel&apos;s workgroups wait for each other</source>
        <translation>该内核的工作组相互等待</translation>
    </message>
    <message>
        <source>instruction issue</source>
        <translation>指令发射</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>向量运算</translation>
    </message>
    <message>
        <source>scalar arithmetic</source>
        <translation>标量运算</translation>
    </message>
    <message>
        <source>double arithmetic</source>
        <translation>双精度运算</translation>
    </message>
    <message>
        <source>transcendentals and conversions</source>
        <translation>超越函数与类型转换</translation>
    </message>
    <message>
        <source>matrix instructions</source>
        <translation>矩阵指令</translation>
    </message>
    <message>
        <source>the L1 cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>the L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>the last-level cache</source>
        <translation>末级缓存</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>the start of workgroups</source>
        <translation>工作组的启动</translation>
    </message>
    <message>
        <source>memory latency</source>
        <translation>内存延迟</translation>
    </message>
    <message>
        <source>dependent instructions</source>
        <translation>相互依赖的指令</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>a grid too small for the GPU</source>
        <translation>对 GPU 而言过小的网格</translation>
    </message>
    <message>
        <source>the cost of a launch</source>
        <translation>启动开销</translation>
    </message>
    <message>
        <source>predicted for {}, with a median error of {:.0f}%</source>
        <translation>针对 {0} 的预测，误差中位数为 {1}%</translation>
    </message>
    <message>
        <source>predicted for {}, not validated</source>
        <translation>针对 {0} 的预测，未经验证</translation>
    </message>
    <message>
        <source>a saved prediction</source>
        <translation>已保存的预测</translation>
    </message>
    <message>
        <source>a GPU&apos;s calibration</source>
        <translation>GPU 的校准文件</translation>
    </message>
    <message>
        <source>must be from {:g} to {:g}</source>
        <translation>必须在 {0} 到 {1} 之间</translation>
    </message>
    <message>
        <source>Issue fewer atomics</source>
        <translation>减少原子操作</translation>
    </message>
    <message>
        <source>The atomics at {} queue up in the L2 cache. Combine the values of a wave with shuffles, or those of a workgroup in LDS, and then issue one atomic for each address.</source>
        <translation>{0} 处的原子操作在 L2 缓存中排队。请先用 shuffle 合并一个 wave 的值，或在 LDS 中合并一个工作组的值，再对每个地址执行一次原子操作。</translation>
    </message>
    <message>
        <source>Only about {:.0f} of the kernel&apos;s workgroups do any work.</source>
        <translation>该内核只有约 {0} 个工作组有工作可做。</translation>
    </message>
    <message>
        <source>The first or last workgroup does more work than the others, and holds up the kernel.</source>
        <translation>第一个或最后一个工作组的工作量比其他的大，拖慢了整个内核。</translation>
    </message>
    <message>
        <source>{} could not be compiled for this processor, so it ran more slowly: {}</source>
        <translation>无法为此处理器编译 {0}，因此它运行得较慢：{1}</translation>
    </message>
    <message>
        <source>This format ties with {} in time, so the number of bytes moved decides.</source>
        <translation>此格式的耗时与 {0} 不相上下，因此按移动的字节数决定。</translation>
    </message>
    <message>
        <source>A Triton kernel</source>
        <translation>Triton 内核</translation>
    </message>
    <message>
        <source>A matrix product whose tiles are too small. It opens with no Python; editing and tuning it need Triton.</source>
        <translation>一个分块过小的矩阵乘法。打开它不需要 Python；编辑和调优则需要 Triton。</translation>
    </message>
    <message>
        <source>the Python file has not been run</source>
        <translation>该 Python 文件尚未运行</translation>
    </message>
    <message>
        <source>a cache of Triton kernels</source>
        <translation>Triton 内核缓存</translation>
    </message>
    <message>
        <source>{}: its binary has {} kernels, but should have exactly one</source>
        <translation>{0}：其二进制文件有 {1} 个内核，而应当只有一个</translation>
    </message>
    <message>
        <source>{} is not on this machine or has changed, so lines are shown by their numbers alone.</source>
        <translation>{0} 不在本机上或已被修改，因此只显示行号。</translation>
    </message>
    <message>
        <source>{}. Compiling a Triton kernel needs a Python with Triton: put it first on the PATH, or name it with --python or in the settings. A folder of Triton&apos;s cache opens with no Python</source>
        <translation>{0}。编译 Triton 内核需要装有 Triton 的 Python：请把它放在 PATH 的最前面，或通过 --python 或在设置中指定。打开 Triton 缓存中的文件夹不需要 Python</translation>
    </message>
    <message>
        <source>There is no Python on the PATH</source>
        <translation>PATH 中没有 Python</translation>
    </message>
    <message>
        <source>{}: is damaged: it should be text</source>
        <translation>{0}：已损坏：它应当是文本</translation>
    </message>
    <message>
        <source>{}: has the files of several Triton kernels, {} and {}; give each a folder of its own</source>
        <translation>{0}：含有多个 Triton 内核（{1} 和 {2}）的文件；请把每个内核放入单独的文件夹</translation>
    </message>
    <message>
        <source>{}: is not a folder of a Triton kernel</source>
        <translation>{0}：不是 Triton 内核的文件夹</translation>
    </message>
    <message>
        <source>{}: the folder of this Triton kernel lacks {}; let Triton compile it again, with TRITON_STORE_BINARY_ONLY unset</source>
        <translation>{0}：此 Triton 内核的文件夹缺少 {1}；请取消设置 TRITON_STORE_BINARY_ONLY，让 Triton 重新编译</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <translation>必须在 {0} 到 {1} 之间</translation>
    </message>
    <message>
        <source>a Triton that does not record its version</source>
        <translation>未记录版本的 Triton</translation>
    </message>
    <message>
        <source>is from {}; Heddle reads Triton 3.{} and later 3.x versions</source>
        <translation>来自 {0}；Heddle 可读取 3.{1} 及以后的 Triton 3</translation>
    </message>
    <message>
        <source>is for Triton&apos;s back end &apos;{}&apos;; Heddle reads cuda and hip</source>
        <translation>用于 Triton 的后端“{0}”；Heddle 可读取 cuda 和 hip</translation>
    </message>
    <message>
        <source>{}: is damaged: it should be an ELF binary</source>
        <translation>{0}：已损坏：它应当是 ELF 二进制文件</translation>
    </message>
    <message>
        <source>{}: has more than {} files and folders; open a folder within it</source>
        <translation>{0}：文件和文件夹超过 {1} 个；请打开其中的一个子文件夹</translation>
    </message>
    <message>
        <source>the parameter &apos;{}&apos; has no type</source>
        <translation>参数“{0}”没有类型</translation>
    </message>
    <message>
        <source>the kernel has more than {} parameters</source>
        <translation>内核的参数超过 {0} 个</translation>
    </message>
    <message>
        <source>it has no kernel; the file may be cut short</source>
        <translation>其中没有内核；文件可能被截断</translation>
    </message>
    <message>
        <source>{}: {} {}: {}</source>
        <translation>{0}：{1} {2}：{3}</translation>
    </message>
    <message>
        <source>{} cannot import Triton ({})</source>
        <translation>{0} 无法导入 Triton（{1}）</translation>
    </message>
    <message>
        <source>{}: is compiled already, so its constants cannot change; capture its script with heddle exec to change them</source>
        <translation>{0}：已经编译，因此无法更改其常量；若要更改，请用 heddle exec 捕获其脚本</translation>
    </message>
    <message>
        <source>{}: only a run of this script shows the types and constants of its kernels; run `heddle exec --capture FOLDER -- python {}`, and open an experiment from that folder</source>
        <translation>{0}：只有运行此脚本才能得知其内核的类型和常量；请运行 `heddle exec --capture FOLDER -- python {1}`，再打开该文件夹中的实验</translation>
    </message>
    <message>
        <source>{}: compiling this kernel runs Python code from the file. Allow that with --run-python, or in the window with the button above the file</source>
        <translation>{0}：编译此内核会运行文件中的 Python 代码。请用 --run-python 或窗口中文件上方的按钮予以允许</translation>
    </message>
    <message>
        <source>{}: is compiled for {}, not for {}</source>
        <translation>{0}：是为 {1} 而不是 {2} 编译的</translation>
    </message>
    <message>
        <source>Set {} to {}</source>
        <translation>将 {0} 设为 {1}</translation>
    </message>
    <message>
        <source>Each thread&apos;s part of the tiles does not fit in its registers, so {} registers spill.</source>
        <translation>每个线程所分到的分块放不进其寄存器，因此有 {0} 个寄存器溢出。</translation>
    </message>
    <message>
        <source> With twice as many warps, each thread holds half as much.</source>
        <translation> warp 数加倍后，每个线程要保存的数据减半。</translation>
    </message>
    <message>
        <source> A smaller tile leaves each thread less to hold.</source>
        <translation> 更小的分块可减少每个线程要保存的数据。</translation>
    </message>
    <message>
        <source>Use smaller blocks</source>
        <translation>使用更小的块</translation>
    </message>
    <message>
        <source>Make the offsets into {} contiguous</source>
        <translation>使 {0} 的偏移量连续</translation>
    </message>
    <message>
        <source>At {}, the elements of a block lie far apart in memory, so most of each sector that is moved goes unused. Give the block an axis with a stride of 1, or make that axis longer. If the block has such an axis and Triton cannot see it, declare it with tl.max_contiguous.</source>
        <translation>在{0}，一个块的元素在内存中相距很远，因此传输的每个扇区大部分未被使用。请给该块一个步长为 1 的轴，或加长这个轴。如果已有这样的轴而 Triton 看不出来，请用 tl.max_contiguous 说明。</translation>
    </message>
    <message>
        <source>Change the shape of the block at {}</source>
        <translation>更改{0}处块的形状</translation>
    </message>
    <message>
        <source>Triton passes this block through LDS in a layout that has bank conflicts, which the TTGIR shows as a convert_layout or a local_load. Triton picks the layout from the block&apos;s shape and num_warps, so try another shape, another num_warps, or an operand that needs no transposing.</source>
        <translation>Triton 以存在 bank 冲突的布局让此块经过 LDS，在 TTGIR 中表现为 convert_layout 或 local_load。布局由块的形状和 num_warps 决定，因此请尝试其他形状、其他 num_warps，或改用无需转置的操作数。</translation>
    </message>
    <message>
        <source>Let Triton use wide accesses</source>
        <translation>让 Triton 使用宽访问</translation>
    </message>
    <message>
        <source>At {}, each thread moves its elements one at a time. Triton merges these accesses only where the pointers, strides and bounds are multiples of 16, and these arguments are not: {}. Pad the rows, or use the mask only for the last block.</source>
        <translation>在{0}，每个线程逐个搬运元素。只有指针、步长和边界都是 16 的倍数时 Triton 才会合并访问，而这些参数不是：{1}。请填充各行，或只对最后一个块使用掩码。</translation>
    </message>
    <message>
        <source>Each stage keeps a copy of the tiles in LDS, and that limits how many workgroups are resident. With one stage fewer, another workgroup may fit.</source>
        <translation>每个流水级都在 LDS 中保留一份分块，这限制了可驻留的工作组数。少一级，或许就能多容纳一个工作组。</translation>
    </message>
    <message>
        <source>The loop waits for its tiles to load. With one more stage, Triton starts to load each tile one iteration sooner.</source>
        <translation>循环在等待分块加载。多一个流水级，Triton 就会提前一次迭代开始加载每个分块。</translation>
    </message>
    <message>
        <source>The grid has {} programs, but {} has {} compute units, so some of them stay idle. Smaller tiles give work to more compute units.</source>
        <translation>网格有 {0} 个程序，而 {1} 有 {2} 个计算单元，因此部分单元空闲。更小的分块能让更多计算单元参与工作。</translation>
    </message>
    <message>
        <source>The matrix units wait for their operands. A larger tile does more products for each element that it loads.</source>
        <translation>矩阵单元在等待操作数。更大的分块对每个加载的元素能做更多乘法。</translation>
    </message>
    <message>
        <source>Each program does so little that starting it takes most of the time.</source>
        <translation>每个程序做的事太少，大部分时间都花在启动上。</translation>
    </message>
    <message>
        <source>the kernel has num_ctas = {}, and an experiment cannot launch clusters; run its script with heddle exec</source>
        <translation>该内核的 num_ctas = {0}，而实验无法启动集群；请用 heddle exec 运行其脚本</translation>
    </message>
    <message>
        <source>the kernel was compiled for a multiple of {} here, and is given {}</source>
        <translation>内核编译时假定此处为 {0} 的倍数，而给定的是 {1}</translation>
    </message>
    <message>
        <source>[triton] needs the name of a kernel</source>
        <translation>[triton] 需要内核名称</translation>
    </message>
    <message>
        <source>{} takes a tensor map that was captured on the CPU executor, so it runs only there</source>
        <translation>{0} 使用在 CPU 执行器上捕获的张量映射，因此只能在那里运行</translation>
    </message>
    <message>
        <source>the kernel has {} parameters here, and {} in its TTGIR; {} may pass them in a way that Heddle does not know</source>
        <translation>内核在此处有 {0} 个参数，而在其 TTGIR 中有 {1} 个；{2} 传递参数的方式可能是 Heddle 不了解的</translation>
    </message>
    <message>
        <source>the parameter {} has {} bytes here, which does not match its type in the TTGIR</source>
        <translation>参数 {0} 在此处有 {1} 字节，与其在 TTGIR 中的类型不符</translation>
    </message>
    <message>
        <source>line {}: this LLVM IR of {} cannot be read: {}</source>
        <translation>第 {0} 行：无法读取 {1} 的这份 LLVM IR：{2}</translation>
    </message>
    <message>
        <source>the code has {} kernels, but should have exactly one</source>
        <translation>代码中有 {0} 个内核，而应当只有一个</translation>
    </message>
    <message>
        <source>{} never imported Triton</source>
        <translation>{0} 从未导入 Triton</translation>
    </message>
    <message>
        <source>Within do_bench, the longer launches of {} were not computed, so they did not write their outputs and were not checked.</source>
        <translation>在 do_bench 内，{0} 较长的启动未被计算，因此没有写出结果，也未经检查。</translation>
    </message>
    <message>
        <source>this Triton passes the arguments of {} in a way that Heddle does not know</source>
        <translation>此 Triton 传递 {0} 的参数的方式是 Heddle 不了解的</translation>
    </message>
    <message>
        <source>triton.autotune used times that are predicted for {}, and for {} chose {}.</source>
        <translation>triton.autotune 依据的是针对 {0} 的预测时间，并为 {1} 选择了 {2}。</translation>
    </message>
    <message>
        <source>No time could be predicted for {}, so triton.autotune took the first configuration that fits.</source>
        <translation>无法预测 {0} 的时间，因此 triton.autotune 采用了第一个放得下的配置。</translation>
    </message>
    <message>
        <source>do_bench and torch.cuda.Event give times that are predicted for {}, and are not measured. They count only Triton kernels, and are NaN where none was launched or predicted.</source>
        <translation>do_bench 和 torch.cuda.Event 给出的是针对 {0} 的预测时间，并非实测。它们只统计 Triton 内核；若没有启动或预测任何内核，则为 NaN。</translation>
    </message>
    <message>
        <source>a Python script runs only on the CPU executor; capture its kernels, and run those with --device</source>
        <translation>Python 脚本只能在 CPU 执行器上运行；请捕获其内核，再用 --device 运行它们</translation>
    </message>
    <message>
        <source>a Triton kernel</source>
        <translation>Triton 内核</translation>
    </message>
    <message>
        <source>An ordinary allocator needs {} for these buffers. In one arena, at the offsets that the plan gives, they take {}.</source>
        <translation>普通分配器需要 {0} 来存放这些缓冲区；按规划的偏移放入同一内存池则占用 {1}。</translation>
    </message>
    <message>
        <source>The saving is a share of all the memory needed, compared with a simulated allocator that reuses freed buffers.</source>
        <translation>节省量按占全部所需内存的比例计，对照的是会复用已释放缓冲区的模拟分配器。</translation>
    </message>
    <message>
        <source>In the longest gap, the device waits for {}. </source>
        <translation>在最长的间隙中，设备等待的是：{0}。</translation>
    </message>
    <message>
        <source>Hide communication behind compute, or shrink it</source>
        <translation>用计算掩盖通信，或减少通信</translation>
    </message>
    <message>
        <source>For {} the device only communicates, and does not compute. Start the collectives earlier, send fewer values or a narrower type, or give each rank more work in each step.</source>
        <translation>设备有 {0} 只在通信而没有计算。请提前启动集合通信，减少发送的值或改用位宽更小的类型，或让每个 rank 每步承担更多工作。</translation>
    </message>
    <message>
        <source>Some of this time may be spent waiting for a slower rank. To find out, open the folder with the traces of all ranks.</source>
        <translation>其中一部分可能是在等待较慢的 rank；打开包含所有 rank 跟踪的文件夹即可查看。</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all exposed communication overlapped with compute.</source>
        <translation>这是上界：假定未掩盖的通信全部与计算重叠。</translation>
    </message>
    <message>
        <source>it is communication, which is limited by the interconnect and by the other ranks</source>
        <translation>它是通信，受链路和其他 rank 限制</translation>
    </message>
    <message>
        <source>other waves</source>
        <translation>其他 wave</translation>
    </message>
    <message>
        <source>This Python has no Triton</source>
        <translation>此 Python 没有 Triton</translation>
    </message>
    <message>
        <source>In {}, Triton has several threads load each element at line {}, and one of them then stores it at line {}, with no barrier between. That is harmless unless the loaded value is used for other elements too; if it is, put tl.debug_barrier() ahead of the store.</source>
        <translation>在 {0} 中，Triton 让多个线程在第 {1} 行加载每个元素，随后其中一个线程在第 {2} 行存储它，其间没有屏障。除非加载的值还用于其他元素，否则这是无害的；若是如此，请在存储之前加上 tl.debug_barrier()。</translation>
    </message>
    <message>
        <source>only an ONNX model can be planned in another precision or without fusion</source>
        <translation>只有 ONNX 模型才能以其他精度或不融合的方式规划</translation>
    </message>
    <message>
        <source>the precision, fusion or recomputation of this saved plan can no longer be changed; plan its model again</source>
        <translation>这个已保存规划的精度、融合或重计算设置已无法更改；请重新规划其模型</translation>
    </message>
    <message>
        <source>a key-value cache is planned only for inference, with its attention fused</source>
        <translation>键值缓存只能用于注意力已融合的推理规划</translation>
    </message>
    <message>
        <source>Heddle opens HIP and CUDA source, PTX, Triton&apos;s kernels and caches, binaries with GPU code, experiment files, Loom&apos;s compile reports, counters and measured waits from rocprofv3 or Nsight Compute, ONNX models, tables of lifetimes, graphs of oa and rlx, GPU traces, event logs, sparse matrices, and its own saved results</source>
        <translation>Heddle 可以打开 HIP 和 CUDA 源码、PTX、Triton 的内核和缓存、含 GPU 代码的二进制文件、实验文件、Loom 的编译报告、来自 rocprofv3 或 Nsight Compute 的计数器和实测等待、ONNX 模型、生命周期表、oa 和 rlx 的图、GPU 跟踪、事件日志、稀疏矩阵，以及它自己保存的结果</translation>
    </message>
    <message>
        <source>{}: is a folder, and holds no trace of a GPU and no kernel that Triton has compiled</source>
        <translation>{0}：是文件夹，其中既没有 GPU 跟踪，也没有 Triton 编译过的内核</translation>
    </message>
    <message>
        <source>a profiler&apos;s measured waits</source>
        <translation>性能分析器的实测等待</translation>
    </message>
    <message>
        <source>{}: is {}; measured waits come from the code.json of rocprofv3, or from Nsight Compute&apos;s source page as CSV</source>
        <translation>{0}：是{1}；实测等待来自 rocprofv3 的 code.json，或 Nsight Compute 以 CSV 导出的源码页</translation>
    </message>
    <message>
        <source>{} counts {} and {} counts {}, which cannot be compared</source>
        <translation>{0} 的单位是 {1}，而 {2} 的单位是 {3}，二者无法比较</translation>
    </message>
    <message>
        <source>{}: is {}, not a prediction; save one with `heddle predict -o`, and give that file</source>
        <translation>{0}：是{1}，不是预测；请用 `heddle predict -o` 保存预测，再提供该文件</translation>
    </message>
    <message>
        <source>a timestamp lies too far from the timestamps of the other files</source>
        <translation>有一个时间戳与其他文件的时间戳相差太远</translation>
    </message>
    <message>
        <source>{}: is an event log of cases, and only GPU traces can be joined as ranks</source>
        <translation>{0}：是案例日志，而只有 GPU 跟踪才能作为 rank 合并</translation>
    </message>
    <message>
        <source>{} and {} are both of rank {}; give one file for each rank</source>
        <translation>{0} 和 {1} 都属于 rank {2}；请为每个 rank 提供一个文件</translation>
    </message>
    <message>
        <source>an event of {}</source>
        <translation>{0} 的一个事件</translation>
    </message>
    <message>
        <source>the device itself or an unrecorded dependency: the next event was launched in time</source>
        <translation>设备本身或未记录的依赖：下一个事件已及时启动</translation>
    </message>
    <message>
        <source>unknown: the file has no launch for the next event</source>
        <translation>未知：文件中没有下一个事件的启动记录</translation>
    </message>
    <message>
        <source>the host, which spent {} in {}</source>
        <translation>主机，它有 {0} 花在 {1} 中</translation>
    </message>
    <message>
        <source>, under {}</source>
        <translation>，位于 {0} 之下</translation>
    </message>
    <message>
        <source>the host, which called {} {} into the gap</source>
        <translation>主机，它调用 {0} 时间隙已过去 {1}</translation>
    </message>
    <message>
        <source>the host, which was in {}</source>
        <translation>主机，它当时在 {0} 中</translation>
    </message>
    <message>
        <source>has a frame of no known kind, or one that comes before its parent</source>
        <translation>含有未知类型的帧，或排在其父帧之前的帧</translation>
    </message>
    <message>
        <source>{} would take ≈ {} instead of {} ({:+.1f}%).</source>
        <translation>{0} 将耗时 ≈ {1}，而不是 {2}（{3}%）。</translation>
    </message>
    <message>
        <source>{} on {} devices together</source>
        <translation>{0}（{1} 个设备合计）</translation>
    </message>
    <message>
        <source>Of {}, {:.0f}% is compute, {:.0f}% exposed communication, {:.0f}% exposed copies and {:.0f}% idle.</source>
        <translation>在 {0} 中，计算占 {1}%，未掩盖的通信占 {2}%，未掩盖的复制占 {3}%，空闲占 {4}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>No rank waits for another.</source>
        <translation>没有 rank 在等待其他 rank。</translation>
    </message>
    <message>
        <source>The straggler is {}. It comes last to {} of {} collectives, and others wait {} for it.</source>
        <translation>掉队者是 {0}。在 {2} 次集合通信中它有 {1} 次最后到达，其他 rank 为它等待了 {3}。</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>整个记录</translation>
    </message>
    <message>
        <source>This is predicted from the dependencies, with {} events changed.</source>
        <translation>这是根据依赖关系预测的，其中改变了 {0} 个事件。</translation>
    </message>
    <message>
        <source>The file lacks the waits between streams, so each event is assumed to wait for every event that was launched before it and had ended by the time it started.</source>
        <translation>文件缺少流之间的等待，因此假定每个事件都等待在它之前启动且在它开始时已结束的所有事件。</translation>
    </message>
    <message>
        <source>{} is &apos;{}&apos;, which is not a whole number</source>
        <translation>{0} 是“{1}”，不是整数</translation>
    </message>
    <message>
        <source>{} is {}, which is out of range for a time in nanoseconds</source>
        <translation>{0} 是 {1}，超出了以纳秒计的时间范围</translation>
    </message>
    <message>
        <source>cannot be opened as a database: {}</source>
        <translation>无法作为数据库打开：{0}</translation>
    </message>
    <message>
        <source>{}, row {}: {}</source>
        <translation>{0}，第 {1} 行：{2}</translation>
    </message>
    <message>
        <source>reading {} was stopped, because it takes far more work than a database of this size should need</source>
        <translation>已停止读取 {0}，因为其工作量远超这种大小的数据库应有的水平</translation>
    </message>
    <message>
        <source>the database is damaged or cut short: {}</source>
        <translation>数据库已损坏或被截断：{0}</translation>
    </message>
    <message>
        <source>the table {} does not have the layout that Heddle expects: {}</source>
        <translation>表 {0} 的结构与 Heddle 预期的不同：{1}</translation>
    </message>
    <message>
        <source>its packets are compressed; decompress the trace with Perfetto&apos;s `traceconv decompress_packets`</source>
        <translation>其数据包已压缩；请用 Perfetto 的 `traceconv decompress_packets` 解压</translation>
    </message>
    <message>
        <source>packet {} of this Perfetto trace is damaged</source>
        <translation>此 Perfetto 跟踪的第 {0} 个数据包已损坏</translation>
    </message>
    <message>
        <source>The database has changes in a -wal file beside it, which are not read. Its profiler may still be running.</source>
        <translation>数据库旁的 -wal 文件中有未读取的更改。其性能分析器可能仍在运行。</translation>
    </message>
    <message>
        <source>is an SQLite database, but neither an export of Nsight Systems nor a rocpd database of rocprofv3</source>
        <translation>是 SQLite 数据库，但既不是 Nsight Systems 的导出，也不是 rocprofv3 的 rocpd 数据库</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB for a Perfetto trace</source>
        <translation>它超过了 Perfetto 跟踪 {0} GiB 的上限</translation>
    </message>
    <message>
        <source>{}: is a folder, and holds no trace of a GPU</source>
        <translation>{0}：是文件夹，其中没有 GPU 跟踪</translation>
    </message>
    <message>
        <source>{}: was saved by Heddle, and only a profiler&apos;s own files can be joined as ranks</source>
        <translation>{0}：由 Heddle 保存，而只有性能分析器自己的文件才能作为 rank 合并</translation>
    </message>
    <message>
        <source>{} declares no dependencies, so nothing can be predicted from it</source>
        <translation>{0} 没有声明依赖关系，因此无法据此预测</translation>
    </message>
    <message>
        <source>{} has no kernel or operator named &apos;{}&apos;</source>
        <translation>{0} 中没有名为“{1}”的内核或算子</translation>
    </message>
    <message>
        <source>the dependencies of {} contradict each other, so nothing can be predicted from them</source>
        <translation>{0} 的依赖关系相互矛盾，因此无法据此预测</translation>
    </message>
    <message>
        <source>The backward pass is modelled by Heddle, and does not include dropout masks.</source>
        <translation>反向传播由 Heddle 建模得出，不包含 dropout 掩码。</translation>
    </message>
    <message>
        <source>Recomputing runs {} of the {} forward steps again, which makes {} steps in all.</source>
        <translation>重计算会把 {1} 个前向步骤中的 {0} 个再运行一遍，总共 {2} 步。</translation>
    </message>
    <message>
        <source>Whether it fits in {} is unknown, because the size of a tensor is unknown.</source>
        <translation>由于有张量的大小未知，无法确定 {0} 是否够用。</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all.</source>
        <translation>总共需要 ≈ {0}。</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all, and fits in {} with {} to spare.</source>
        <translation>总共需要 ≈ {0}，{1} 够用，还剩 {2}。</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all, which is {} more than {}.</source>
        <translation>总共需要 ≈ {0}，比 {2} 多 {1}。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Key-value cache</source>
        <translation>键值缓存</translation>
    </message>
    <message>
        <source>its body does not produce all the outputs that the node needs</source>
        <translation>其循环体没有产生该节点所需的全部输出</translation>
    </message>
    <message>
        <source>its body takes {} inputs, and is given {}</source>
        <translation>其循环体需要 {0} 个输入，却得到 {1} 个</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no shape, or no type of a fixed size</source>
        <translation>“{0}”没有形状，或没有固定大小的类型</translation>
    </message>
    <message>
        <source>the shapes of node &apos;{}&apos; ({}) change between iterations, or are known only at run time</source>
        <translation>节点 &apos;{0}&apos;（{1}）的形状随迭代变化，或只在运行时才知道</translation>
    </message>
    <message>
        <source>is not higher than the previous address, or is too far from the first</source>
        <translation>不大于前一个地址，或距第一个地址太远</translation>
    </message>
    <message>
        <source>it has no instruction that was measured; the traced compute unit may have run no wave</source>
        <translation>其中没有被测量的指令；被跟踪的计算单元可能没有运行任何 wave</translation>
    </message>
    <message>
        <source>{} measured cycles</source>
        <translation>{0} 个实测周期</translation>
    </message>
    <message>
        <source>{} samples</source>
        <translation>{0} 个样本</translation>
    </message>
    <message>
        <source>The kernel&apos;s waves wait for memory or for each other in {:.0f}% of {}.</source>
        <translation>在 {1} 中，内核的 wave 有 {0}% 在等待内存或相互等待。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The baseline, {}, has no kernel of this name.</source>
        <translation>基线 {0} 中没有同名内核。</translation>
    </message>
    <message>
        <source> The shares in the predicted column are {}.</source>
        <translation>预测列中的占比是{0}。</translation>
    </message>
    <message>
        <source>the prediction covers none of the kernels of {}, of which the first is {}</source>
        <translation>该预测不包含 {0} 中的任何内核，其中第一个是 {1}</translation>
    </message>
    <message>
        <source>it has no SASS; export it with `ncu --page source --print-source cuda,sass --csv`</source>
        <translation>其中没有 SASS；请用 `ncu --page source --print-source cuda,sass --csv` 导出</translation>
    </message>
    <message>
        <source>line {}: {} is &apos;{}&apos;, which is not a count</source>
        <translation>第 {0} 行：{1} 是“{2}”，不是计数</translation>
    </message>
    <message>
        <source>line {}: there is no column {}; profile with `ncu --set full`</source>
        <translation>第 {0} 行：没有 {1} 列；请用 `ncu --set full` 分析</translation>
    </message>
    <message>
        <source>The changed events do not decide when the recording ends; the host&apos;s launches or other events do.</source>
        <translation>被改变的事件并不决定记录何时结束；起决定作用的是主机的启动或其他事件。</translation>
    </message>
    <message>
        <source> In the baseline, {}, the share is {:.0f}% of {}. Compare shares rather than totals, since the two profiles may cover different numbers of waves.</source>
        <translation>在基线 {0} 中，这一比例是 {2} 的 {1}%。两次测量的 wave 数可能不同，请比较占比。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is not an address</source>
        <translation>第 {0} 行：“{1}”不是地址</translation>
    </message>
    <message>
        <source>a variable refers to itself, or variables are nested more than {} deep</source>
        <translation>某个变量引用了自身，或变量嵌套超过 {0} 层</translation>
    </message>
    <message>
        <source>the device libraries are missing (package rocm-device-libs, or rocm-device-libs-17 on Debian 13)</source>
        <translation>缺少设备库（软件包 rocm-device-libs；Debian 13 上为 rocm-device-libs-17）</translation>
    </message>
    <message>
        <source>A trace of this run holds only its first {} launches and copies.</source>
        <translation>此次运行的跟踪仅包含前 {0} 次启动和复制。</translation>
    </message>
    <message>
        <source>a cluster must have from 1 to {} blocks</source>
        <translation>一个集群必须包含 1 到 {0} 个线程块</translation>
    </message>
    <message>
        <source>the kernel has too many shared arrays for the executor to run it in clusters</source>
        <translation>该内核的共享数组过多，执行器无法以集群方式运行它</translation>
    </message>
    <message>
        <source>job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>Caution: the edit reaches outside the kernels, but the launch and its data are still those that were captured. Run the program again to capture them anew.</source>
        <translation>注意：此修改涉及内核以外的代码，但启动配置及其数据仍是之前捕获的。请重新运行程序以重新捕获。</translation>
    </message>
    <message>
        <source>Caution: all elements of {} are equal, so the outputs would also agree if the kernel read the wrong ones.</source>
        <translation>注意：{0} 的所有元素都相同，因此即使内核读错了元素，输出也会一致。</translation>
    </message>
</context>
<context>
    <name>CounterWords</name>
    <message>
        <source>A hash of the dispatches, which stays the same when buffers move.</source>
        <translation>各次调度的哈希值，缓冲区移动时保持不变。</translation>
    </message>
    <message>
        <source>A hash of the device, its driver and its limits.</source>
        <translation>设备、驱动及其限制的哈希值。</translation>
    </message>
    <message>
        <source>Steps that run after fusion, not counting views.</source>
        <translation>融合后实际运行的步骤，不含视图。</translation>
    </message>
    <message>
        <source>Places where a step must wait for an earlier use of a buffer.</source>
        <translation>步骤必须等待缓冲区先前使用完毕的位置。</translation>
    </message>
    <message>
        <source>Operations of the graph before fusion.</source>
        <translation>融合前图中的运算。</translation>
    </message>
    <message>
        <source>Forward operations that the backward pass refers to.</source>
        <translation>反向传播引用的前向运算。</translation>
    </message>
    <message>
        <source>Forward operations for which all backward operations are present.</source>
        <translation>反向运算齐全的前向运算。</translation>
    </message>
    <message>
        <source>Operations of the backward pass.</source>
        <translation>反向传播的运算。</translation>
    </message>
    <message>
        <source>Steps that come from an operation of the graph.</source>
        <translation>来自图中运算的步骤。</translation>
    </message>
    <message>
        <source>Steps that come from no operation, such as bare dispatches.</source>
        <translation>不对应任何运算的步骤，例如单独的调度。</translation>
    </message>
    <message>
        <source>Operations that lie in a fused step.</source>
        <translation>位于融合步骤中的运算。</translation>
    </message>
    <message>
        <source>Steps that hold two operations or more.</source>
        <translation>包含两个及以上运算的步骤。</translation>
    </message>
    <message>
        <source>The most operations that one step holds.</source>
        <translation>单个步骤包含的最多运算数。</translation>
    </message>
    <message>
        <source>A hash of the operators and shapes, which ignores their names.</source>
        <translation>算子和形状的哈希值，与名称无关。</translation>
    </message>
    <message>
        <source>Tensors whose type and shape are known.</source>
        <translation>类型和形状已知的张量。</translation>
    </message>
    <message>
        <source>Known tensors that come from outside, such as inputs and weights.</source>
        <translation>来自外部的已知张量，例如输入和权重。</translation>
    </message>
    <message>
        <source>Tensors within a fused step, which are never stored.</source>
        <translation>融合步骤内部、从不存储的张量。</translation>
    </message>
    <message>
        <source>Operations whose tensors are all known.</source>
        <translation>所有张量均已知的运算。</translation>
    </message>
    <message>
        <source>Groups formed from the operations whose tensors are known, including groups of one.</source>
        <translation>由张量已知的运算划分成的组，含只有一个运算的组。</translation>
    </message>
    <message>
        <source>Groups that match a fusion pattern, whether fused or not.</source>
        <translation>符合融合模式的组，无论是否已融合。</translation>
    </message>
    <message>
        <source>Groups that match no fusion pattern.</source>
        <translation>不符合任何融合模式的组。</translation>
    </message>
    <message>
        <source>Fusions that the plan makes.</source>
        <translation>规划中进行的融合。</translation>
    </message>
    <message>
        <source>Operators that were fused already, such as Gemm with a bias.</source>
        <translation>本身已融合的算子，例如带偏置的 Gemm。</translation>
    </message>
    <message>
        <source>Fusions that were refused, each with its reason.</source>
        <translation>被拒绝的融合及其原因。</translation>
    </message>
    <message>
        <source>Fusions that failed Heddle&apos;s own check. There should be none.</source>
        <translation>未通过 Heddle 自检的融合，应为零。</translation>
    </message>
    <message>
        <source>Buffers that are read and never written, weights included.</source>
        <translation>只读不写的缓冲区，含权重。</translation>
    </message>
    <message>
        <source>Buffers, counted before any of them share memory.</source>
        <translation>共享内存空间之前的缓冲区数。</translation>
    </message>
    <message>
        <source>Separate pieces of storage that remain after sharing.</source>
        <translation>共享之后剩下的独立存储块。</translation>
    </message>
    <message>
        <source>Inputs that can be given new data when the graph is replayed.</source>
        <translation>重放图时可提供新数据的输入。</translation>
    </message>
    <message>
        <source>Temporary buffers that keep their addresses in every replay.</source>
        <translation>每次重放中地址不变的临时缓冲区。</translation>
    </message>
    <message>
        <source>Tensors that have storage, views included.</source>
        <translation>拥有存储的张量，含视图。</translation>
    </message>
    <message>
        <source>Outputs and kept tensors, which are never overwritten.</source>
        <translation>输出和保留的张量，它们不会被覆盖。</translation>
    </message>
    <message>
        <source>Buffers that may share their bytes.</source>
        <translation>可以共享字节的缓冲区。</translation>
    </message>
    <message>
        <source>Groups of two buffers or more that share bytes.</source>
        <translation>两个及以上缓冲区共享字节的组。</translation>
    </message>
    <message>
        <source>The bytes that sharing saves in the plan.</source>
        <translation>规划中共享所节省的字节数。</translation>
    </message>
    <message>
        <source>Buffers that really shared bytes in the run.</source>
        <translation>运行中实际共享了字节的缓冲区。</translation>
    </message>
    <message>
        <source>The bytes that sharing saved in the run.</source>
        <translation>运行中共享实际节省的字节数。</translation>
    </message>
    <message>
        <source>Times that the launches were recorded as a graph.</source>
        <translation>启动被录制为图的次数。</translation>
    </message>
    <message>
        <source>Times that a recorded graph was used again.</source>
        <translation>已录制的图被重用的次数。</translation>
    </message>
    <message>
        <source>Times that the chain was sent to the device.</source>
        <translation>该链提交到设备的次数。</translation>
    </message>
    <message>
        <source>Times that an input moved to another buffer.</source>
        <translation>输入改用其他缓冲区的次数。</translation>
    </message>
    <message>
        <source>Times that an input was copied from the host.</source>
        <translation>从主机复制输入的次数。</translation>
    </message>
    <message>
        <source>Refused fusions, plus one if sharing memory failed in the run.</source>
        <translation>被拒绝的融合数；运行中共享失败则再加一。</translation>
    </message>
</context>
<context>
    <name>OrderWords</name>
    <message>
        <source>Events: %1. Traces: %2, of average width %3. Total orders: %4. With a cycle: %5. Variants: %6. Derived in %7 on %8.</source>
        <translation>事件：%1。跟踪：%2，平均宽度 %3。全序：%4。含环：%5。变体：%6。在 %8 上用 %7 推导完成。</translation>
    </message>
    <message>
        <source>Events: %1. Width %2, depth %3. Busy %4, idle %5.</source>
        <translation>事件：%1。宽度 %2，深度 %3。忙碌 %4，空闲 %5。</translation>
    </message>
    <message>
        <source>The file declares no dependencies, so the order comes from the timestamps alone.</source>
        <translation>文件未声明依赖关系，因此顺序仅由时间戳得出。</translation>
    </message>
    <message>
        <source>The critical path (amber) takes %1.</source>
        <translation>关键路径（琥珀色）耗时 %1。</translation>
    </message>
    <message>
        <source>Events that overlap on one stream (red): %1.</source>
        <translation>同一流上重叠的事件（红色）：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s dependencies contradict its timestamps, and form a cycle of %1 events (red).</source>
        <translation>文件中的依赖关系与时间戳矛盾，构成含 %1 个事件的环（红色）。</translation>
    </message>
    <message>
        <source>It takes %1, starting at %2.</source>
        <translation>耗时 %1，始于 %2。</translation>
    </message>
    <message>
        <source>The host called %1 %2 earlier.</source>
        <translation>主机在此前 %2 调用了 %1。</translation>
    </message>
    <message>
        <source>It is on the critical path.</source>
        <translation>它位于关键路径上。</translation>
    </message>
    <message>
        <source>Slack: %1.</source>
        <translation>松弛时间：%1。</translation>
    </message>
    <message>
        <source>It lies on a cycle.</source>
        <translation>它位于环上。</translation>
    </message>
    <message>
        <source>It overlaps another event on its stream.</source>
        <translation>它与同一流上的另一事件重叠。</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Largest width</source>
        <translation>最大宽度</translation>
    </message>
    <message>
        <source>Largest depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>The file does not record waits between streams, so the critical path may be longer, and slack is unknown.</source>
        <translation>文件未记录流之间的等待关系，因此关键路径可能更长，松弛时间未知。</translation>
    </message>
    <message>
        <source>The file gives a duration of %1, which cannot be true: later events on the same stream had ended by then.</source>
        <translation>文件记录的时长为 %1，这不可能成立：同一流上较晚的事件在此之前已经结束。</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>算子：%1</translation>
    </message>
    <message>
        <source>In the backward pass of: %1</source>
        <translation>属于以下范围的反向传播：%1</translation>
    </message>
    <message>
        <source>In: %1</source>
        <translation>位于：%1</translation>
    </message>
    <message>
        <source>Python: %1</source>
        <translation>Python：%1</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 个事件</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未掩盖的通信</translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation>未掩盖的复制</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>保存图片(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>The arena is one allocation that holds the inputs, the outputs and all intermediate tensors. It holds no weights.</source>
        <translation>内存池是容纳输入、输出及所有中间张量的一整块内存，不含权重。</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>The most bytes that are in use at any one step. No arena can be smaller.</source>
        <translation>单个步骤中同时使用的最大字节数。内存池不可能比它更小。</translation>
    </message>
    <message>
        <source>Aligned lower bound</source>
        <translation>对齐后的下界</translation>
    </message>
    <message>
        <source>The lower bound, including the padding that alignment needs.</source>
        <translation>包含对齐所需填充的下界。</translation>
    </message>
    <message>
        <source>Placed largest first</source>
        <translation>按从大到小放置</translation>
    </message>
    <message>
        <source>The size of the arena under the usual greedy rule, which places the largest buffer first.</source>
        <translation>按常用贪心规则（先放最大的缓冲区）得到的内存池大小。</translation>
    </message>
    <message>
        <source>With nothing shared</source>
        <translation>完全不共享</translation>
    </message>
    <message>
        <source>The memory needed if every buffer has its own allocation.</source>
        <translation>每个缓冲区单独分配时所需的内存。</translation>
    </message>
    <message>
        <source>What the plan saves by letting buffers that are never live together share bytes.</source>
        <translation>让从不同时存活的缓冲区共享字节所节省的空间。</translation>
    </message>
    <message>
        <source>Saved by views</source>
        <translation>视图节省</translation>
    </message>
    <message>
        <source>The bytes saved because reshapes and slices need no storage of their own.</source>
        <translation>因变形和切片无需独立存储而节省的字节数。</translation>
    </message>
    <message>
        <source>Saved by fusion</source>
        <translation>融合节省</translation>
    </message>
    <message>
        <source>The total size of the tensors that never leave a fused step, and so are never stored.</source>
        <translation>从不离开融合步骤、因而无需存储的张量的总大小。</translation>
    </message>
    <message>
        <source>Weights, separate</source>
        <translation>权重（另计）</translation>
    </message>
    <message>
        <source>Parameters and constants, which lie outside the arena.</source>
        <translation>位于内存池之外的参数和常量。</translation>
    </message>
    <message>
        <source>Gradients, separate</source>
        <translation>权重梯度（另计）</translation>
    </message>
    <message>
        <source>The gradients of the weights, which also lie outside the arena.</source>
        <translation>权重的梯度，同样位于内存池之外。</translation>
    </message>
    <message>
        <source>Matmul with epilogue</source>
        <translation>带尾处理的矩阵乘</translation>
    </message>
    <message>
        <source>Convolution with epilogue</source>
        <translation>带尾处理的卷积</translation>
    </message>
    <message>
        <source>Residual and LayerNorm</source>
        <translation>残差与 LayerNorm</translation>
    </message>
    <message>
        <source>Residual and RMSNorm</source>
        <translation>残差与 RMSNorm</translation>
    </message>
    <message>
        <source>LayerNorm</source>
        <translation>LayerNorm</translation>
    </message>
    <message>
        <source>RMSNorm</source>
        <translation>RMSNorm</translation>
    </message>
    <message>
        <source>SwiGLU</source>
        <translation>SwiGLU</translation>
    </message>
    <message>
        <source>Matmuls sharing an input</source>
        <translation>共用输入的矩阵乘</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Elementwise region</source>
        <translation>逐元素区域</translation>
    </message>
    <message>
        <source>Used more than once</source>
        <translation>被多次使用</translation>
    </message>
    <message>
        <source>Bias is not a vector</source>
        <translation>偏置不是向量</translation>
    </message>
    <message>
        <source>Activation cannot be fused</source>
        <translation>激活函数无法融合</translation>
    </message>
    <message>
        <source>Different inputs</source>
        <translation>输入不同</translation>
    </message>
    <message>
        <source>Operand is not a weight</source>
        <translation>操作数不是权重</translation>
    </message>
    <message>
        <source>Region too large</source>
        <translation>区域过大</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Step %1, %2: %3
Reads %4
Writes %5</source>
        <translation>步骤 %1，%2：%3
读取 %4
写入 %5</translation>
    </message>
    <message>
        <source>These nodes were not fused as %1, which costs %2 of memory traffic: %3.
%4</source>
        <translation>以下节点未融合为 %1，多出 %2 的访存量：%3。
%4</translation>
    </message>
    <message>
        <source>The arena takes %1, which is the smallest possible for this order of steps.</source>
        <translation>内存池占用 %1，这是此步骤顺序下的最小值。</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>内存池占用 %1。</translation>
    </message>
    <message>
        <source>The arena fits in %1.</source>
        <translation>内存池可以放入 %1。</translation>
    </message>
    <message>
        <source>The arena does not fit in %1.</source>
        <translation>内存池无法放入 %1。</translation>
    </message>
    <message>
        <source>Heddle has not determined whether the arena can fit in %1.</source>
        <translation>Heddle 尚未确定内存池能否放入 %1。</translation>
    </message>
    <message>
        <source>The chain ran on %1 with its buffers in the arena, and gave the same outputs as with separate buffers.</source>
        <translation>内核链已在 %1 上使用内存池中的缓冲区运行，输出与使用独立缓冲区时一致。</translation>
    </message>
    <message>
        <source>The bytes saved when the kernels really ran with their buffers in the arena. Only a chain of kernels can be run.</source>
        <translation>内核实际使用内存池中的缓冲区运行时节省的字节数。只有内核链可以运行。</translation>
    </message>
    <message>
        <source>Barriers from the data</source>
        <translation>数据引起的屏障</translation>
    </message>
    <message>
        <source>How many times a step must wait for an earlier step to finish with a buffer.</source>
        <translation>某步骤必须等待先前步骤用完缓冲区的次数。</translation>
    </message>
    <message>
        <source>Added by aliasing</source>
        <translation>别名增加的屏障</translation>
    </message>
    <message>
        <source>Extra barriers, needed where a step overwrites bytes that another buffer used before.</source>
        <translation>步骤覆盖其他缓冲区原有字节时增加的屏障。</translation>
    </message>
    <message>
        <source>The weights take another %1.</source>
        <translation>权重另占 %1。</translation>
    </message>
    <message>
        <source>The arena fits in %1, but not together with the weights.</source>
        <translation>内存池可以放入 %1，但加上权重则放不下。</translation>
    </message>
    <message>
        <source>Saved by sharing bytes</source>
        <translation>共享字节所节省</translation>
    </message>
    <message>
        <source>In all, at the peak</source>
        <translation>峰值时总计</translation>
    </message>
    <message>
        <source>With an ordinary allocator</source>
        <translation>使用普通分配器</translation>
    </message>
    <message>
        <source>The memory that a modelled allocator needs. It reuses the freed block that fits best, and asks for more memory if none fits.</source>
        <translation>模拟的分配器所需的内存。它重用最合适的已释放内存块，没有合适的才申请更多内存。</translation>
    </message>
    <message>
        <source>Saved in a real run</source>
        <translation>实际运行中节省</translation>
    </message>
</context>
<context>
    <name>ProfileTables</name>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>stores</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS 轮次</translation>
    </message>
    <message>
        <source>How many passes LDS needs to serve the kernel&apos;s requests. A bank conflict makes a request take extra passes.</source>
        <translation>LDS 处理该内核的请求所需的轮次。bank 冲突会使请求多用几轮。</translation>
    </message>
    <message>
        <source>   from conflicts</source>
        <translation>   由冲突引起</translation>
    </message>
    <message>
        <source>Passes beyond those that the same requests would take with no bank conflict.</source>
        <translation>相比无 bank 冲突时多出的轮次。</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>Blocks of 32 bytes that requests touch, whether or not a cache holds them.</source>
        <translation>请求触及的 32 字节块，无论是否在缓存中。</translation>
    </message>
    <message>
        <source>   bytes used, %</source>
        <translation>   已用字节，%</translation>
    </message>
    <message>
        <source>The share of those sectors&apos; bytes that some lane asked for.</source>
        <translation>这些扇区中被某个通道请求的字节比例。</translation>
    </message>
    <message>
        <source>A fused multiply-add counts as two.</source>
        <translation>一次融合乘加计为两次运算。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Float operations</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>   for each byte</source>
        <translation>   每字节</translation>
    </message>
    <message>
        <source>Arithmetic intensity: operations for each byte of the global sectors touched.</source>
        <translation>算术强度：所触及全局扇区中每字节对应的运算数。</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型值</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>The cost is counted in passes for LDS, in sectors for global memory, and in requests for other memory. ≈ marks an estimate.</source>
        <translation>开销的单位：LDS 为轮次，全局内存为扇区，其他内存为请求数。≈ 表示估计值。</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>For LDS: the passes taken, as a multiple of the passes needed with no bank conflict. For global memory: the share of the fetched sectors&apos; bytes that is used.</source>
        <translation>对 LDS：实际轮次是无 bank 冲突时的多少倍。对全局内存：所取扇区中被用到的字节比例。</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Active lanes in a request, on average.</source>
        <translation>每个请求的平均活动通道数。</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 个请求</translation>
    </message>
    <message>
        <source>Heddle does not model passes or sectors for these requests.</source>
        <translation>Heddle 未对这些请求的轮次或扇区建模。</translation>
    </message>
    <message>
        <source>%1 requests, %2 LDS passes (ideal %3), %4 sectors</source>
        <translation>%1 个请求，%2 个 LDS 轮次（理想值 %3），%4 个扇区</translation>
    </message>
    <message>
        <source>%1× passes</source>
        <translation>%1× 轮次</translation>
    </message>
    <message>
        <source>%1% used</source>
        <translation>已用 %1%</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This access was matched to an instruction in the machine code.</source>
        <translation>此访问已与机器码中的指令对应。</translation>
    </message>
    <message>
        <source>The width of this access comes from Heddle&apos;s model of nvcc and ptxas.</source>
        <translation>此访问的宽度来自 Heddle 对 nvcc 和 ptxas 的建模。</translation>
    </message>
    <message>
        <source>An estimate: %1.</source>
        <translation>估计值：%1。</translation>
    </message>
    <message>
        <source>The bank model is documented.</source>
        <translation>bank 模型有文档依据。</translation>
    </message>
    <message>
        <source>The bank model is measured.</source>
        <translation>bank 模型来自实测。</translation>
    </message>
    <message>
        <source>The bank model is what a compiler assumes.</source>
        <translation>bank 模型来自编译器的假设。</translation>
    </message>
    <message>
        <source>The bank model is LLVM&apos;s.</source>
        <translation>bank 模型来自 LLVM。</translation>
    </message>
    <message>
        <source>The bank model is a guess: nothing is published for this kind of access.</source>
        <translation>bank 模型是猜测：此类访问没有公开资料。</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>建模</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>有文档</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>%1× %2</source>
        <translation>%1× %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Instructions share a row if they come from the same source line, do the same thing and cost the same.</source>
        <translation>来自同一源码行、作用和开销都相同的指令合并为一行显示。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What the cost is based on. For LDS, this is the source of Heddle&apos;s model of the target&apos;s banks.</source>
        <translation>开销数值的依据。对 LDS，指 Heddle 所用的目标 bank 模型的来源。</translation>
    </message>
    <message>
        <source>%1 %2 matrix</source>
        <translation>%1 %2 矩阵</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Arithmetic operations in the optimised IR, counted over all active lanes.</source>
        <translation>优化后 IR 中的算术运算，按所有活动通道统计。</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>The mean of %1 dispatches</source>
        <translation>%1 次调度的平均值</translation>
    </message>
    <message>
        <source>Open a counter CSV from rocprofv3 or Nsight Compute (File &gt; Open).</source>
        <translation>请打开 rocprofv3 或 Nsight Compute 的计数器 CSV（文件 &gt; 打开）。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>%1 LDS passes; %2 with no conflict</source>
        <translation>%1 个 LDS 轮次；无冲突时为 %2</translation>
    </message>
    <message>
        <source>%1 global sectors, %2% used</source>
        <translation>%1 个全局扇区，已用 %2%</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>The bank model or the width of an access is not known.</source>
        <translation>bank 模型或某次访问的宽度未知。</translation>
    </message>
    <message>
        <source>Bank conflict: %1× the passes</source>
        <translation>bank 冲突：轮次为 %1 倍</translation>
    </message>
    <message>
        <source>Uncoalesced: %1% of the bytes are used</source>
        <translation>未合并：只用到 %1% 的字节</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>A trace</source>
        <translation>跟踪记录</translation>
    </message>
    <message>
        <source>Three made-up training steps, in which the GPU idles while the host loads a batch.</source>
        <translation>三个虚构的训练步骤，主机加载数据时 GPU 处于空闲。</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A small image classifier in ONNX, with its tensors packed into one allocation, the arena.</source>
        <translation>一个小型 ONNX 图像分类器，其张量被排布在同一块内存（内存池）中。</translation>
    </message>
    <message>
        <source>A sparse matrix</source>
        <translation>稀疏矩阵</translation>
    </message>
    <message>
        <source>The five-point Laplacian, and its size in six storage formats.</source>
        <translation>五点拉普拉斯矩阵及其在六种存储格式下的大小。</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>VGPRs for each thread. Using more costs nothing until it lowers the number of waves that fit.</source>
        <translation>每个线程的 VGPR 数。只有在可容纳的 wave 变少时才有代价。</translation>
    </message>
    <message>
        <source>Accumulator registers</source>
        <translation>累加寄存器</translation>
    </message>
    <message>
        <source>AGPRs for each thread. They share one register file with the vector registers.</source>
        <translation>每个线程的 AGPR 数。它们与向量寄存器共用一个寄存器堆。</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>SGPRs for each wave.</source>
        <translation>每个 wave 的 SGPR 数。</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS 字节数</translation>
    </message>
    <message>
        <source>Static shared memory for each block. Dynamic LDS comes from the launch.</source>
        <translation>每个线程块的静态共享内存。动态 LDS 由启动配置给出。</translation>
    </message>
    <message>
        <source>Scratch bytes</source>
        <translation>暂存字节数</translation>
    </message>
    <message>
        <source>Memory for each thread&apos;s spills and indexed arrays. It is as slow as global memory.</source>
        <translation>每个线程用于溢出和索引数组的内存，与全局内存一样慢。</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Scalar and vector registers whose values the compiler had to store elsewhere, because it ran out of registers.</source>
        <translation>因寄存器不足，编译器不得不将其值存到别处的标量和向量寄存器。</translation>
    </message>
    <message>
        <source>   vector</source>
        <translation>   向量</translation>
    </message>
    <message>
        <source>Vector registers spilled, to scratch or to accumulator registers.</source>
        <translation>溢出到暂存区或累加寄存器的向量寄存器。</translation>
    </message>
    <message>
        <source>   scalar</source>
        <translation>   标量</translation>
    </message>
    <message>
        <source>Scalar registers spilled, usually to lanes of a vector register.</source>
        <translation>溢出的标量寄存器，通常放入向量寄存器的通道。</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>The share of a SIMD&apos;s wave slots that this kernel can fill. It is modelled, not measured.</source>
        <translation>该内核可填满的 SIMD wave 槽位比例。为模型值，并非实测。</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>每 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>How many waves can be resident at once to hide each other&apos;s waits.</source>
        <translation>可同时驻留、互相掩盖等待的 wave 数。</translation>
    </message>
    <message>
        <source>Code bytes</source>
        <translation>代码字节数</translation>
    </message>
    <message>
        <source>The size of the kernel&apos;s instructions.</source>
        <translation>内核指令的大小。</translation>
    </message>
    <message>
        <source>LDS instructions modelled</source>
        <translation>已建模的 LDS 指令</translation>
    </message>
    <message>
        <source>LDS instructions for which the compiler has a bank model.</source>
        <translation>编译器有 bank 模型的 LDS 指令。</translation>
    </message>
    <message>
        <source>LDS instructions not modelled</source>
        <translation>未建模的 LDS 指令</translation>
    </message>
    <message>
        <source>LDS instructions for which the compiler has no bank model, so their bank conflicts are unknown.</source>
        <translation>编译器没有 bank 模型的 LDS 指令，因此其 bank 冲突情况未知。</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>有冲突的 LDS 指令</translation>
    </message>
    <message>
        <source>LDS instructions in which the compiler found bank conflicts.</source>
        <translation>编译器发现存在 bank 冲突的 LDS 指令。</translation>
    </message>
    <message>
        <source>Extra LDS rounds</source>
        <translation>额外的 LDS 轮数</translation>
    </message>
    <message>
        <source>How many more rounds LDS needs to serve these instructions than it would with no bank conflicts.</source>
        <translation>与没有 bank 冲突时相比，LDS 处理这些指令多用的轮数。</translation>
    </message>
    <message>
        <source>An instruction needs a value that is still being loaded.</source>
        <translation>某条指令需要仍在加载的值。</translation>
    </message>
    <message>
        <source>Memory accesses must finish before the block&apos;s threads meet at a barrier.</source>
        <translation>线程块在屏障处同步之前必须完成内存访问。</translation>
    </message>
    <message>
        <source>A register is about to be written while a load into it is in flight.</source>
        <translation>即将写入的寄存器仍有未完成的加载。</translation>
    </message>
    <message>
        <source>A fence or a later memory access has to wait for an earlier access to finish.</source>
        <translation>栅栏或后续的内存访问必须等待先前的访问完成。</translation>
    </message>
    <message>
        <source>Accesses must finish before the kernel ends.</source>
        <translation>内核结束前必须完成访问。</translation>
    </message>
    <message>
        <source>The source asks for this wait.</source>
        <translation>源码要求此处等待。</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded before the loop. Later loads stay in flight.</source>
        <translation>循环需要一个在循环之前加载的值。之后的加载继续进行。</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded before the loop. The wait lasts until every access in flight has finished.</source>
        <translation>循环需要一个在循环之前加载的值。此处会等到所有未完成的访问结束。</translation>
    </message>
    <message>
        <source>A loop needs a value from an earlier iteration. Later loads stay in flight.</source>
        <translation>循环需要先前迭代的值。之后的加载继续进行。</translation>
    </message>
    <message>
        <source>A loop needs a value from an earlier iteration. The wait lasts until every access in flight has finished.</source>
        <translation>循环需要先前迭代的值。此处会等到所有未完成的访问结束。</translation>
    </message>
    <message>
        <source>The cause lies outside this function. An example is a wait at the start of a called function.</source>
        <translation>原因在此函数之外，例如被调函数开头的等待。</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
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
        <source>the block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>registers reserved by a waves-per-EU limit</source>
        <translation>waves-per-EU 限制所保留的寄存器</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ArenaMap</name>
    <message>
        <source>Map of the arena</source>
        <translation>内存池分布图</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation>存活字节</translation>
    </message>
    <message>
        <source>Live bytes that are known</source>
        <translation>已知的存活字节</translation>
    </message>
    <message>
        <source>Peak: %1 at %2</source>
        <translation>峰值：%1，位于 %2</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Inputs are green, outputs purple and gradients amber. Scroll to zoom, and drag to move.</source>
        <translation>输入为绿色，输出为紫色，梯度为琥珀色。滚动可缩放，拖动可平移。</translation>
    </message>
    <message>
        <source>%1
%2 at offset %3, from %4 to %5</source>
        <translation>%1
%2，偏移 %3，从 %4 到 %5</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::BreakdownPage</name>
    <message>
        <source>Breakdown</source>
        <translation>时间分解</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Time by origin</source>
        <translation>按来源的时间</translation>
    </message>
    <message>
        <source>What the time is grouped by</source>
        <translation>时间的分组依据</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>By operator and shapes</source>
        <translation>按算子和形状</translation>
    </message>
    <message>
        <source>By kind of module</source>
        <translation>按模块类型</translation>
    </message>
    <message>
        <source>By Python function</source>
        <translation>按 Python 函数</translation>
    </message>
    <message>
        <source>By the operator that the model calls</source>
        <translation>按模型调用的算子</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未掩盖的通信</translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation>未掩盖的复制</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>The time in which a kernel or a memory fill ran.</source>
        <translation>有内核或内存填充在运行的时间。</translation>
    </message>
    <message>
        <source>The time in which a collective, such as an all-reduce, ran while no compute did.</source>
        <translation>有集合通信（如 all-reduce）而没有计算的时间。</translation>
    </message>
    <message>
        <source>The time in which only copies ran.</source>
        <translation>只有复制在运行的时间。</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>所有流上都没有任何运行的时间。</translation>
    </message>
    <message>
        <source>Hidden communication</source>
        <translation>被掩盖的通信</translation>
    </message>
    <message>
        <source>The time in which a collective, such as an all-reduce, overlapped with compute.</source>
        <translation>集合通信（如 all-reduce）与计算同时运行的时间。</translation>
    </message>
    <message>
        <source>The trace does not record what this grouping needs. PyTorch&apos;s profiler records it with record_shapes=True and with_stack=True.</source>
        <translation>跟踪中没有记录此分组所需的信息。PyTorch 的分析器在 record_shapes=True 和 with_stack=True 时会记录。</translation>
    </message>
    <message>
        <source>Double-click a row to show its longest kernel.</source>
        <translation>双击可显示该行最长的内核。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>The row&apos;s share of the summed time of all events.</source>
        <translation>该行占所有事件时间之和的比例。</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>The part of the total that is in a backward pass.</source>
        <translation>总计中属于反向传播的部分。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核数</translation>
    </message>
    <message>
        <source>Longest kernel</source>
        <translation>最长的内核</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::BufferView</name>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Go to element</source>
        <translation>转到元素</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Only elements %1 to %2 were kept. To get all of them, use heddle run --save.</source>
        <translation>只保留了第 %1 至 %2 个元素。要获得全部元素，请使用 heddle run --save。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ColumnsDialog</name>
    <message>
        <source>Columns and dates</source>
        <translation>列与日期</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Column title, or empty to guess</source>
        <translation>列标题，留空则自动判断</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动判断</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Unit of numbers</source>
        <translation>数值单位</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::CostRow</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>most at line %1</source>
        <translation>主要在第 %1 行</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::DiffTable</name>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Source changes</source>
        <translation>源码变更</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>This report has no machine code.</source>
        <translation>此报告没有机器码。</translation>
    </message>
    <message>
        <source>These reports have no source.</source>
        <translation>这些报告没有源码。</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>新增 %1，删除 %2，更改 %3。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>%1 differ only in registers (~).</source>
        <translation>%1 条仅寄存器不同（~）。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ExpansionsPage</name>
    <message>
        <source>Expansions</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>The table shows how many machine instructions each kind of operation in the optimised code was compiled into.</source>
        <translation>下表显示优化后代码中每类操作生成了多少条机器指令。</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many operations of this kind the optimised code has</source>
        <translation>优化后代码中此类操作的数量</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>How many machine instructions these operations became in total, not counting waits</source>
        <translation>这些操作总共生成的机器指令数，不含等待</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>The most machine instructions that a single operation of this kind became</source>
        <translation>单个此类操作生成的最多机器指令数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The source line of the operation that became the most instructions</source>
        <translation>生成指令最多的那个操作所在的源码行</translation>
    </message>
    <message>
        <source>Expansions are not available here. Heddle finds them by compiling again with a line number for each operation, which needs the source and must give the same machine code.</source>
        <translation>此处无法给出展开情况。Heddle 通过给每个操作标上行号并重新编译来得出展开情况，这需要源码，且生成的机器码必须相同。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>已替换：%1</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FlowGraph</name>
    <message>
        <source>Control-flow graph</source>
        <translation>控制流图</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>loop L%1</source>
        <translation>循环 L%1</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 条指令</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>第 %1–%2 行</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>%1 个存活</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FlowPage</name>
    <message>
        <source>Instruction mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>Blocks: %1. Loops: %2. Double-click a block for its instructions.</source>
        <translation>基本块：%1。循环：%2。双击基本块可查看其指令。</translation>
    </message>
    <message>
        <source>Vector arithmetic</source>
        <translation>向量运算</translation>
    </message>
    <message>
        <source>Transcendental</source>
        <translation>超越函数</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Scalar arithmetic</source>
        <translation>标量运算</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Scalar memory</source>
        <translation>标量内存</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>No-ops and hints</source>
        <translation>空操作与提示</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Each instruction in the code counts once, however often it runs.</source>
        <translation>代码中的每条指令只计一次，与执行次数无关。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>In loops</source>
        <translation>循环内</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Control flow cannot be shown, because there is no machine code.</source>
        <translation>没有机器码，因此无法显示控制流。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FoldView</name>
    <message>
        <source>Click to unfold this box. Its longest event:</source>
        <translation>单击可展开此方框。其中最长的事件：</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GrowthPage</name>
    <message>
        <source>Use that value</source>
        <translation>使用该值</translation>
    </message>
    <message>
        <source>The dimension to vary</source>
        <translation>要改变的维度</translation>
    </message>
    <message>
        <source>Memory as the dimension grows</source>
        <translation>内存随维度的变化</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Give a budget to find the largest value that fits.</source>
        <translation>给出预算即可找到能容纳的最大值。</translation>
    </message>
    <message>
        <source>The size of the arena is unknown for every value of this dimension.</source>
        <translation>此维度取任何值时，内存池大小均未知。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source> The model allows no larger value.</source>
        <translation> 模型不允许更大的值。</translation>
    </message>
    <message>
        <source> No larger value was tried.</source>
        <translation> 未尝试更大的值。</translation>
    </message>
    <message>
        <source>The largest value that fits in %1 is %2.</source>
        <translation>%1 可容纳的最大值为 %2。</translation>
    </message>
    <message>
        <source>No value fits in %1.</source>
        <translation>没有任何取值能放入 %1。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GuidanceCards</name>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Trying it… %1</source>
        <translation>正在试用… %1</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>接下来可以尝试</translation>
    </message>
    <message>
        <source>No suggestions: no rule finds anything to change in this kernel.</source>
        <translation>没有建议：各规则均未在此内核中发现可改之处。</translation>
    </message>
    <message>
        <source>Not suggested (%1)</source>
        <translation>未建议（%1）</translation>
    </message>
    <message>
        <source>Try every suggested edit, keep the edit that gains most, and repeat with the edited code</source>
        <translation>试用每项建议的修改，保留收益最大的一项，再对修改后的代码重复此过程</translation>
    </message>
    <message>
        <source>Trying all…</source>
        <translation>正在全部试用…</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>全部试用</translation>
    </message>
    <message>
        <source>“%1”, since %2.</source>
        <translation>“%1”，因为%2。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::KernelsPage</name>
    <message>
        <source>All kernels</source>
        <translation>所有内核</translation>
    </message>
    <message>
        <source>Filter by words in the name</source>
        <translation>按名称中的词筛选</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, the worst first</source>
        <translation>%1，最差的在前</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Occ. %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>trade-off</source>
        <translation>权衡</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LanePicture</name>
    <message>
        <source>The bank that each lane accesses</source>
        <translation>各通道访问的 bank</translation>
    </message>
    <message>
        <source>This access has no banks or sectors to show.</source>
        <translation>此访问没有可显示的 bank 或扇区。</translation>
    </message>
    <message>
        <source>No conflict: each group of lanes that is served together takes one pass.</source>
        <translation>无冲突：同时处理的每组通道只需一轮。</translation>
    </message>
    <message>
        <source>This request takes %1 passes instead of %2, because lanes that change the same address take turns.</source>
        <translation>此请求需要 %1 轮而不是 %2 轮，因为修改同一地址的通道要轮流进行。</translation>
    </message>
    <message>
        <source>This request takes %1 passes instead of %2, because lanes that are served together access %3 different words in bank %4.</source>
        <translation>此请求需要 %1 轮而不是 %2 轮，因为同时处理的通道访问了 bank %4 中 %3 个不同的字。</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>bank</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Lane %1: byte %2 of %3, in bank %4</source>
        <translation>通道 %1：%3 的第 %2 字节，位于 bank %4</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LaunchFields</name>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>LDS bytes at launch</source>
        <translation>启动时的 LDS 字节数</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LaunchForm</name>
    <message>
        <source>Save experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Which launch of the chain to edit</source>
        <translation>要编辑链中的哪次启动</translation>
    </message>
    <message>
        <source>Heddle guessed this launch of %1. Check the sizes, then run it.</source>
        <translation>%1 的启动配置是 Heddle 猜测的。请检查大小后再运行。</translation>
    </message>
    <message>
        <source>The launch of %1</source>
        <translation>%1 的启动配置</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Named values that every other field can use, such as N = 1024, TILE = 16</source>
        <translation>其他字段都可使用的命名值，例如 N = 1024, TILE = 16</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Blocks in x, y and z, such as ceil_div(N, 256)</source>
        <translation>x、y、z 方向的线程块数，例如 ceil_div(N, 256)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Threads in x, y and z, such as 32, 8</source>
        <translation>x、y、z 方向的线程数，例如 32, 8</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>动态 LDS</translation>
    </message>
    <message>
        <source>Bytes of extern __shared__ memory</source>
        <translation>extern __shared__ 内存的字节数</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>实参</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>TYPE[COUNT]:FILL. The fill is zero, iota, random, random(LOW,HIGH), a constant or @file.npy</source>
        <translation>类型[数量]:填充。填充可为 zero、iota、random、random(LOW,HIGH)、常量或 @file.npy</translation>
    </message>
    <message>
        <source>Device variables</source>
        <translation>设备变量</translation>
    </message>
    <message>
        <source>Leave empty to keep the source&apos;s value, or give a value, values in braces, or TYPE[COUNT]:FILL</source>
        <translation>留空则使用源码中的值；也可给出一个值、花括号中的多个值，或 类型[数量]:填充</translation>
    </message>
    <message>
        <source>Agreement with the baseline</source>
        <translation>与基线的一致性</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相对容差</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>A number or an expression</source>
        <translation>数字或表达式</translation>
    </message>
    <message>
        <source>A buffer&apos;s name, NAME + ELEMENTS, null, or a new buffer such as f32[N]:random</source>
        <translation>缓冲区名称、名称 + 元素数、null，或新缓冲区（如 f32[N]:random）</translation>
    </message>
    <message>
        <source>The struct&apos;s fields in braces, such as {x = 1, y = 2}</source>
        <translation>用花括号括起的结构体各字段，例如 {x = 1, y = 2}</translation>
    </message>
    <message>
        <source>Two elements agree if they differ by at most absolute + relative × |baseline|</source>
        <translation>两元素之差不超过 绝对容差 + 相对容差 × |基线| 即视为一致</translation>
    </message>
    <message>
        <source>the default for each type</source>
        <translation>各类型的默认值</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MatrixPage</name>
    <message>
        <source>Size in each format</source>
        <translation>各格式的大小</translation>
    </message>
    <message>
        <source>Time in each format</source>
        <translation>各格式的耗时</translation>
    </message>
    <message>
        <source>Open a GPU kernel</source>
        <translation>打开 GPU 内核</translation>
    </message>
    <message>
        <source>Open one of the bundled kernels for tuning, with this matrix as its input</source>
        <translation>打开一个内置内核进行调优，并以此矩阵为输入</translation>
    </message>
    <message>
        <source>Smallest format: %1.</source>
        <translation>最省内存的格式：%1。</translation>
    </message>
    <message>
        <source>Best for speed on %1: %2. Each product saves %3 against CSR, so converting pays off after %4 products.</source>
        <translation>在 %1 上速度最佳：%2。每次乘法比 CSR 节省 %3，%4 次乘法即可抵消转换开销。</translation>
    </message>
    <message>
        <source>To time the GPU kernels too, choose a GPU as the device and press Run.</source>
        <translation>若还要为 GPU 内核计时，请选择一个 GPU 设备并点击“运行”。</translation>
    </message>
    <message>
        <source>%1 × %2, %3, %4. Non-zeros: %5. Explicit zeros among them: %6. Duplicates summed: %7. Rows have from %8 to %9 entries.</source>
        <translation>%1 × %2，%3，%4。非零元：%5，其中显式零：%6。已合并的重复项：%7。每行有 %8 到 %9 个元素。</translation>
    </message>
    <message>
        <source>Stores a row, a column and a value for each entry.</source>
        <translation>每个元素各存行号、列号和值。</translation>
    </message>
    <message>
        <source>Stores the entries row by row, and where each row starts.</source>
        <translation>逐行存放元素，并记录每行的起点。</translation>
    </message>
    <message>
        <source>Stores the entries column by column, and where each column starts.</source>
        <translation>逐列存放元素，并记录每列的起点。</translation>
    </message>
    <message>
        <source>Stores every row padded to the length of the longest row.</source>
        <translation>每行都填充到最长行的长度。</translation>
    </message>
    <message>
        <source>Stores in full every diagonal that has an entry.</source>
        <translation>完整存放每条含元素的对角线。</translation>
    </message>
    <message>
        <source>Stores in full every block that has an entry. Heddle picks the block size that takes the fewest bytes.</source>
        <translation>完整存放每个含元素的块，块大小取最省空间者。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩比</translation>
    </message>
    <message>
        <source>The size of the dense matrix divided by the size in this format.</source>
        <translation>稠密矩阵的大小除以此格式下的大小。</translation>
    </message>
    <message>
        <source>Bytes per non-zero</source>
        <translation>每非零元字节数</translation>
    </message>
    <message>
        <source>CPU executor</source>
        <translation>CPU 执行器</translation>
    </message>
    <message>
        <source>CPU, threads: %1</source>
        <translation>CPU，线程：%1</translation>
    </message>
    <message>
        <source>agrees with Eigen</source>
        <translation>与 Eigen 一致</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘法</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>95% of the samples took this long or less.</source>
        <translation>95% 的样本不超过此时间。</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>The time to build this format from sorted coordinates, on the CPU.</source>
        <translation>在 CPU 上由已排序的坐标构建该格式所需的时间。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Best for speed on %1: %2. No format is clearly faster than CSR.</source>
        <translation>在 %1 上速度最佳：%2。没有格式明显快于 CSR。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MeasuredWaitsPage</name>
    <message>
        <source>Wait reasons</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>What the selected wait waits for</source>
        <translation>所选等待在等什么</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Stall cycles</source>
        <translation>停顿周期</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>等待对象</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Times run</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Measured share</source>
        <translation>实测占比</translation>
    </message>
    <message>
        <source>Predicted share</source>
        <translation>预测占比</translation>
    </message>
    <message>
        <source>The predicted share is known only if the prediction was made for the same machine code.</source>
        <translation>只有当预测针对相同的机器码时，才能得知预测占比。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline&apos;s share</source>
        <translation>基线的占比</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MemoryPage</name>
    <message>
        <source>Memory totals</source>
        <translation>访存总计</translation>
    </message>
    <message>
        <source>Memory profile</source>
        <translation>访存剖析</translation>
    </message>
    <message>
        <source>What the table lists</source>
        <translation>表格所列内容</translation>
    </message>
    <message>
        <source>By access</source>
        <translation>按访问</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>By array</source>
        <translation>按数组</translation>
    </message>
    <message>
        <source>Measured counters</source>
        <translation>实测计数器</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Version that is listed</source>
        <translation>所列版本</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>This run has no memory profile. The Output page says why.</source>
        <translation>此次运行没有访存剖析。原因见“输出”页。</translation>
    </message>
    <message>
        <source>The counts are scaled up from a sample of %1 of the %2 workgroups.</source>
        <translation>这些计数由 %2 个工作组中抽样的 %1 个推算得出。</translation>
    </message>
    <message>
        <source>Bank conflicts, sectors and arithmetic appear here once the kernel has run.</source>
        <translation>内核运行后，这里会显示 bank 冲突、扇区和运算量。</translation>
    </message>
    <message>
        <source>These figures are from before your last change.</source>
        <translation>这些数值来自您上次修改之前。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OccupancyPlot</name>
    <message>
        <source>Occupancy plot</source>
        <translation>占用率图</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>LDS for each block, KiB</source>
        <translation>每块 LDS，KiB</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>每 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OptionsDialog</name>
    <message>
        <source>One on each line, such as TILE=16</source>
        <translation>每行一个，例如 TILE=16</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>One on each line, such as gemm&lt;64&gt;</source>
        <translation>每行一个，例如 gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>Compile options</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>The project&apos;s, or -O3</source>
        <translation>项目设置，否则为 -O3</translation>
    </message>
    <message>
        <source>The target&apos;s default</source>
        <translation>目标默认值</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 个通道</translation>
    </message>
    <message>
        <source>Compute unit (CU)</source>
        <translation>计算单元（CU）</translation>
    </message>
    <message>
        <source>Workgroup processor (WGP)</source>
        <translation>工作组处理器（WGP）</translation>
    </message>
    <message>
        <source>Automatic; or rocm, llvm, or a path</source>
        <translation>自动；或 rocm、llvm、某个路径</translation>
    </message>
    <message>
        <source>&amp;Macros (-D)</source>
        <translation>宏（-D）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Include folders (-I)</source>
        <translation>头文件目录（-I）(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Template kernels</source>
        <translation>模板内核(&amp;T)</translation>
    </message>
    <message>
        <source>Optimi&amp;sation</source>
        <translation>优化(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wave size</source>
        <translation>wave 大小(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Processor mode</source>
        <translation>处理器模式(&amp;P)</translation>
    </message>
    <message>
        <source>Toolchain, for &amp;all files</source>
        <translation>工具链（用于所有文件）(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fast math, which may change results</source>
        <translation>快速数学运算，可能改变结果(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation>GPU(&amp;G)</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OrderPages</name>
    <message>
        <source>Traces</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Time by name</source>
        <translation>按名称的耗时</translation>
    </message>
    <message>
        <source>Concurrency matrix</source>
        <translation>并发矩阵</translation>
    </message>
    <message>
        <source>Concurrent pairs</source>
        <translation>并发对</translation>
    </message>
    <message>
        <source>Use File &gt; Open as baseline to put another trace or log beside this one.</source>
        <translation>使用“文件 &gt; 作为基线打开”可并排比较另一个跟踪或日志。</translation>
    </message>
    <message>
        <source>Figures of both traces</source>
        <translation>两个跟踪的指标</translation>
    </message>
    <message>
        <source>Changes by name</source>
        <translation>按名称列出的变化</translation>
    </message>
    <message>
        <source>Timeline of the baseline</source>
        <translation>基线的时间线</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Show the longest</source>
        <translation>显示最长的一个</translation>
    </message>
    <message>
        <source>Kernel report</source>
        <translation>内核报告</translation>
    </message>
    <message>
        <source>Double-click a kernel to see its report. Its source or binary must be open.</source>
        <translation>若内核的源码或二进制文件已打开，双击即可转到其报告。</translation>
    </message>
    <message>
        <source>For each two names, Heddle takes every pair of events with those names in the same trace. The tables show what share of those pairs ran at the same time.</source>
        <translation>对每两个名称，Heddle 取同一跟踪中具有这两个名称的所有事件对。表中显示这些事件对中同时运行的比例。</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>A double click opens a trace.</source>
        <translation>双击可打开跟踪。</translation>
    </message>
    <message>
        <source>total</source>
        <translation>全序</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>偏序</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The largest number of events that are concurrent, so that none of them precedes another.</source>
        <translation>并发（互无先后关系）事件的最大数量。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The number of events in the longest chain in which each event precedes the next.</source>
        <translation>事件依次先后发生的最长链中的事件数。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>In a total order no two events run at once.</source>
        <translation>全序中不会有两个事件同时运行。</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>The time in which at least one event ran.</source>
        <translation>至少有一个事件在运行的时间。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>所有流上都没有任何运行的时间。</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>The time of the longest chain of dependencies that the file declares, not counting the gaps between its events.</source>
        <translation>文件声明的最长依赖链的耗时，不含其事件之间的间隙。</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>变体代表</translation>
    </message>
    <message>
        <source>Traces whose events have the same names in the same order count as one variant.</source>
        <translation>事件的名称和顺序都相同的跟踪属于同一变体。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>The row&apos;s share of the summed time of all events.</source>
        <translation>该行占所有事件时间之和的比例。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>And</source>
        <translation>与</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>总对数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>No two events ran at once.</source>
        <translation>没有任何两个事件同时运行。</translation>
    </message>
    <message>
        <source>The names that most often ran beside others</source>
        <translation>最常与其他事件并行的名称</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A row counts as slower or faster if its total time changed by 3% or more.</source>
        <translation>总耗时变化达到 3% 的行才算更慢或更快。</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Changes by operator</source>
        <translation>按算子的变化</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>时间分解</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>The upper timeline is the baseline, %1. The lower timeline is %2, on the same scale.</source>
        <translation>上方的时间线是基线 %1，下方是 %2，二者比例相同。</translation>
    </message>
    <message>
        <source>The lower timeline holds %1 times as many steps or cases. The Status column allows for that.</source>
        <translation>下方时间线的步骤或案例数是上方的 %1 倍，“状态”列已考虑这一点。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OutputPage</name>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>What the kernel printed</source>
        <translation>内核打印的内容</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Thread %1 of block %2: %3</source>
        <translation>线程块 %2 的线程 %1：%3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Fault. %1</source>
        <translation>故障。%1</translation>
    </message>
    <message>
        <source>Fault at line %1. %2</source>
        <translation>第 %1 行发生故障。%2</translation>
    </message>
    <message>
        <source>The baseline faulted at its line %1. %2</source>
        <translation>基线在其第 %1 行发生故障。%2</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree: %1 %2.</source>
        <translation>GPU 与 CPU 执行器不一致：%1 %2。</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree on the baseline: %1 %2.</source>
        <translation>GPU 与 CPU 执行器在基线上不一致：%1 %2。</translation>
    </message>
    <message>
        <source>Not as expected: %1 %2.</source>
        <translation>与预期不符：%1 %2。</translation>
    </message>
    <message>
        <source>The outputs differ from the baseline&apos;s: %1 %2.</source>
        <translation>输出与基线不同：%1 %2。</translation>
    </message>
    <message>
        <source>The outputs agree with the baseline&apos;s.</source>
        <translation>输出与基线一致。</translation>
    </message>
    <message>
        <source>The kernel ran without a fault. There was no other version to compare with.</source>
        <translation>内核运行无故障。没有其他版本可供比较。</translation>
    </message>
    <message>
        <source>The outputs are as expected.</source>
        <translation>输出符合预期。</translation>
    </message>
    <message>
        <source>%1, grid %2, block %3</source>
        <translation>%1，网格 %2，线程块 %3</translation>
    </message>
    <message>
        <source>Ran %1 on %2.</source>
        <translation>已在 %2 上运行 %1。</translation>
    </message>
    <message>
        <source>Ran %1 on the CPU executor, which does not measure GPU time.</source>
        <translation>已在 CPU 执行器上运行 %1，执行器不测量 GPU 时间。</translation>
    </message>
    <message>
        <source>The CPU executor&apos;s outputs agree with the GPU&apos;s.</source>
        <translation>CPU 执行器的输出与 GPU 一致。</translation>
    </message>
    <message>
        <source>The baseline ran %1.</source>
        <translation>基线运行了 %1。</translation>
    </message>
    <message>
        <source>cannot be compared: %1</source>
        <translation>无法比较：%1</translation>
    </message>
    <message>
        <source>Relative tolerance %1, absolute tolerance %2</source>
        <translation>相对容差 %1，绝对容差 %2</translation>
    </message>
    <message>
        <source>differs first at element %1 (%2 in all)</source>
        <translation>首个差异位于元素 %1（共 %2 处）</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>agrees within %1</source>
        <translation>在 %1 以内一致</translation>
    </message>
    <message>
        <source>Nothing has run yet. Run (F5) runs the kernel and its baseline on the chosen device, on equal inputs, and compares what they write.</source>
        <translation>尚未运行。运行（F5）会在所选设备上以相同输入运行内核及其基线，并比较写出的内容。</translation>
    </message>
    <message>
        <source>The kernel could not run: %1</source>
        <translation>内核无法运行：%1</translation>
    </message>
    <message>
        <source>Before your last change: %1</source>
        <translation>上次修改之前：%1</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>对比基线</translation>
    </message>
    <message>
        <source>Against expected values</source>
        <translation>对比预期值</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 NaN</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 of the %2 workgroups of %3 were searched for races.</source>
        <translation>已在 %3 的 %2 个工作组中的 %1 个里搜索竞争。</translation>
    </message>
    <message>
        <source>Only a sample of the workgroups ran, which is not enough to compare these outputs. Run (F5) runs all workgroups.</source>
        <translation>只运行了抽样的工作组，不足以比较这些输出。“运行”（F5）会执行全部工作组。</translation>
    </message>
    <message>
        <source>The outputs agree with the baseline&apos;s on a sample of the workgroups. Run (F5) checks all workgroups.</source>
        <translation>在抽样的工作组上，输出与基线一致。“运行”（F5）会检查全部工作组。</translation>
    </message>
    <message>
        <source>Only %1 of the launch&apos;s workgroups ran, so the buffers are incomplete.</source>
        <translation>只运行了 %1 个工作组，因此缓冲区不完整。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OverviewPages</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Impact against effort</source>
        <translation>影响与工作量</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>No sparse matrix is part of this analysis.</source>
        <translation>此分析不包含稀疏矩阵。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation>待改进项</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Open kernels, runs, models, traces or matrices. This page then ranks what to fix in them.</source>
        <translation>打开内核、运行结果、模型、跟踪或矩阵后，待改进项将在此排序。</translation>
    </message>
    <message>
        <source>Heddle found nothing to recommend for these files.</source>
        <translation>Heddle 对这些文件没有可提的建议。</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The top five are in bold.</source>
        <translation>前五项以粗体显示。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>How much the recommendation would save, as a share of the time or memory of the whole that it belongs to.</source>
        <translation>该建议可节省的时间或内存占其所属整体的比例。</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>20% or more</source>
        <translation>20% 以上</translation>
    </message>
    <message>
        <source>5% to 20%</source>
        <translation>5% 至 20%</translation>
    </message>
    <message>
        <source>Under 5%</source>
        <translation>低于 5%</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Low effort</source>
        <translation>工作量低</translation>
    </message>
    <message>
        <source>Medium effort</source>
        <translation>工作量中</translation>
    </message>
    <message>
        <source>High effort</source>
        <translation>工作量高</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Double-click a row to open its evidence.</source>
        <translation>双击某行可查看其证据。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The operation&apos;s share of the total time in its file.</source>
        <translation>该操作占其所在文件总时间的比例。</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>An operation is bound by memory or arithmetic if it reaches 60% of the machine&apos;s limit for that resource. If it reaches neither, it is bound by latency.</source>
        <translation>操作达到机器内存或运算上限的 60%，即受该项限制；两者均未达到则受延迟限制。</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Timed on</source>
        <translation>计时设备</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>95% of the samples took this long or less.</source>
        <translation>95% 的样本不超过此时间。</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The standard deviation of the samples.</source>
        <translation>样本的标准差。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>The operation&apos;s bandwidth, as a share of the machine&apos;s measured memory bandwidth. Cache hits can take it over 100%.</source>
        <translation>该操作的带宽占机器实测内存带宽的比例。缓存命中可使其超过 100%。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>The operation&apos;s arithmetic rate, as a share of the machine&apos;s measured peak for that data type.</source>
        <translation>该操作的运算速率占机器在此数据类型上实测峰值的比例。</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Measured, as the best of several tries.</source>
        <translation>实测值，取多次中的最好结果。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Hardware threads of a CPU, or compute units of a GPU.</source>
        <translation>CPU 的硬件线程数，或 GPU 的计算单元数。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Vector bits</source>
        <translation>向量位宽</translation>
    </message>
    <message>
        <source>The width of a vector. For a GPU, this is one wave of 32-bit lanes.</source>
        <translation>向量的宽度。对 GPU 而言，指由 32 位通道组成的一个 wave。</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>%1 峰值</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>(idle)</source>
        <translation>（空闲）</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益类型</translation>
    </message>
    <message>
        <source>Recommendations that save time are listed before those that save memory.</source>
        <translation>节省时间的建议排在节省内存的建议之前。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PatternPlot</name>
    <message>
        <source>Pattern of the entries</source>
        <translation>元素分布</translation>
    </message>
    <message>
        <source>Zoom with the wheel, + or −. Pan by dragging or with the arrow keys. Home shows everything.</source>
        <translation>滚轮、+ 和 − 可缩放，Home 显示全部。拖动或方向键可平移。</translation>
    </message>
    <message>
        <source>Lengths of the rows</source>
        <translation>各行长度</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Entries in a row (at least)</source>
        <translation>每行元素数（下限）</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PlanControls</name>
    <message>
        <source>Training: add the backward pass</source>
        <translation>训练：加入反向传播</translation>
    </message>
    <message>
        <source>such as 512 MiB</source>
        <translation>例如 512 MiB</translation>
    </message>
    <message>
        <source>Bud&amp;get</source>
        <translation>预算(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Alignment</source>
        <translation>对齐(&amp;A)</translation>
    </message>
    <message>
        <source>The budget is a number of bytes, such as 1048576 or 512 MiB.</source>
        <translation>预算是字节数，例如 1048576 或 512 MiB。</translation>
    </message>
    <message>
        <source>Recompute activations</source>
        <translation>重计算激活</translation>
    </message>
    <message>
        <source>Fuse operators</source>
        <translation>融合算子</translation>
    </message>
    <message>
        <source>Keep a key-value cache</source>
        <translation>保留键值缓存</translation>
    </message>
    <message>
        <source>The memory for everything: weights, activations, gradients, the optimiser and the key-value cache.</source>
        <translation>用于全部内容的内存：权重、激活、梯度、优化器和键值缓存。</translation>
    </message>
    <message>
        <source>Use a GPU&apos;s memory</source>
        <translation>采用某 GPU 的内存</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件相同</translation>
    </message>
    <message>
        <source>Mixed (autocast)</source>
        <translation>混合（autocast）</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>带动量的 SGD</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Add a key-value cache to a model that has no inputs for one. If the model has such inputs, its cache is always counted.</source>
        <translation>为没有缓存输入的模型加上键值缓存。若模型有此类输入，其缓存总会被计入。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>A card that is sold as 24 GB has 24 GiB, so type GiB. Here, 24 GB means 22.35 GiB.</source>
        <translation>标称 24 GB 的显卡实际有 24 GiB，因此请输入 GiB。此处的 24 GB 表示 22.35 GiB。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PlanPages</name>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Fused graph</source>
        <translation>融合后的图</translation>
    </message>
    <message>
        <source>Missed fusions</source>
        <translation>错失的融合</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>What the counter counts</source>
        <translation>计数器的统计对象</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末次</translation>
    </message>
    <message>
        <source>Fusion reduces %1 nodes to %2. This is Heddle&apos;s own plan, and a runtime may fuse differently. Fused groups are blue, and missed fusions (%3) are amber.</source>
        <translation>融合将 %1 个节点减为 %2 个。这是 Heddle 自己的规划，运行时的融合方式可能不同。融合组为蓝色，错失的融合（%3）为琥珀色。</translation>
    </message>
    <message>
        <source>These steps are shown as they are in the file, because Heddle fuses only ONNX graphs.</source>
        <translation>这些步骤与文件一致：Heddle 只融合 ONNX 图。</translation>
    </message>
    <message>
        <source>Missed after</source>
        <translation>错失位置</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>访存量</translation>
    </message>
    <message>
        <source>The bytes of reads and writes that this fusion would save</source>
        <translation>融合后无需读写的字节数</translation>
    </message>
    <message>
        <source>Select a step or a missed fusion.</source>
        <translation>请选择一个步骤或错失的融合。</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Select a counter to list what it counts</source>
        <translation>选择计数器以查看其明细</translation>
    </message>
    <message>
        <source>%1 in all; double-click one to go to it</source>
        <translation>共 %1 项；双击可跳转</translation>
    </message>
    <message>
        <source>Not available: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>Set a baseline (Ctrl+B) and change something, or use File &gt; Open as baseline.</source>
        <translation>请设置基线（Ctrl+B）后做些修改，或使用“文件 &gt; 作为基线打开”。</translation>
    </message>
    <message>
        <source>⚑ Baseline: %1</source>
        <translation>⚑ 基线：%1</translation>
    </message>
    <message>
        <source>● Current: %1</source>
        <translation>● 当前：%1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Missed fusion</source>
        <translation>错失的融合</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化内容</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>What it counts</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Memory in all</source>
        <translation>内存总计</translation>
    </message>
    <message>
        <source>With nothing shared, the buffers take %1.</source>
        <translation>完全不共享时，缓冲区占用 %1。</translation>
    </message>
    <message>
        <source>Packed into the arena, the buffers take %1.</source>
        <translation>排布到内存池后，缓冲区占用 %1。</translation>
    </message>
    <message>
        <source>Select a buffer to see which others use its bytes.</source>
        <translation>选择一个缓冲区，查看还有哪些缓冲区使用它的字节。</translation>
    </message>
    <message>
        <source>In the optimiser&apos;s step</source>
        <translation>在优化器步骤中</translation>
    </message>
    <message>
        <source>At the peak</source>
        <translation>峰值时</translation>
    </message>
    <message>
        <source>No other buffer uses the bytes of %1.</source>
        <translation>没有其他缓冲区使用 %1 的字节。</translation>
    </message>
    <message>
        <source>The bytes of %1 are also used by %2 other buffers, shown in red: %3</source>
        <translation>%1 的字节还被另外 %2 个缓冲区使用，以红色显示：%3</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PredictionsPage</name>
    <message>
        <source>Predicted times</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>These times are predicted by Heddle&apos;s model of each GPU. None of them is measured.</source>
        <translation>这些时间由 Heddle 对各 GPU 的模型预测得出，均非实测。</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>未经验证</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>受限于</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ProgramPage</name>
    <message>
        <source>Streams and events</source>
        <translation>流与事件</translation>
    </message>
    <message>
        <source>Kernels by cost</source>
        <translation>按开销排列的内核</translation>
    </message>
    <message>
        <source>Faults and notes</source>
        <translation>故障与说明</translation>
    </message>
    <message>
        <source>Open the launches and copies as a graph of what waits for what</source>
        <translation>以等待关系图的形式打开启动和复制</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>The program&apos;s output appears here.</source>
        <translation>程序的输出将显示在这里。</translation>
    </message>
    <message>
        <source>The kernels ran on the CPU executor, which stood in for %1.</source>
        <translation>内核在代替 %1 的 CPU 执行器上运行。</translation>
    </message>
    <message>
        <source>The kernels ran on %1.</source>
        <translation>内核在 %1 上运行。</translation>
    </message>
    <message>
        <source>Click a kernel to edit it, with the data that the program gave it.</source>
        <translation>单击内核即可用程序传给它的数据进行编辑。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The total for all launches, each measured separately by the GPU&apos;s timer</source>
        <translation>所有启动的总和，每次启动均由 GPU 计时器单独计时</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>The instructions that the CPU executor ran, over all launches. This is a count, not a time.</source>
        <translation>CPU 执行器在所有启动中执行的指令数。这是计数，不是时间。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Launches that were not computed again, because an earlier launch had the same arguments and input</source>
        <translation>参数和输入与先前相同、因而未重新计算的启动</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Shared passes</source>
        <translation>共享内存轮次</translation>
    </message>
    <message>
        <source>Counted for one launch</source>
        <translation>按单次启动计数</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Click a kernel to edit it, with the data that the program gave it. Any times that the program reads from GPU events are predicted, not measured.</source>
        <translation>单击内核即可用程序传给它的数据进行编辑。程序从 GPU 事件读到的时间是预测值，并非实测。</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>The predicted total for all launches of this kernel. It is not measured.</source>
        <translation>此内核所有启动的预测总时间，并非实测。</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS 轮次</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RanksPage</name>
    <message>
        <source>Ranks</source>
        <translation>各 rank</translation>
    </message>
    <message>
        <source>Critical path through the ranks</source>
        <translation>穿过各 rank 的关键路径</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>This trace is from a single rank. To see which rank the others wait for, open the folder that holds the traces of all ranks.</source>
        <translation>此跟踪只来自一个 rank。要查看其他 rank 在等谁，请打开包含所有 rank 跟踪的文件夹。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Came last</source>
        <translation>最后到达次数</translation>
    </message>
    <message>
        <source>Made others wait</source>
        <translation>让其他 rank 等待</translation>
    </message>
    <message>
        <source>The sum of the longest waits in the collectives at which this rank arrived last.</source>
        <translation>在此 rank 最后到达的各次集合通信中，最长等待时间之和。</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>已等待</translation>
    </message>
    <message>
        <source>The critical path runs on</source>
        <translation>关键路径所在</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最后的事件</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>The collective&apos;s time on the rank that arrived last, which did not have to wait for any other rank.</source>
        <translation>该集合通信在最后到达的 rank 上的耗时，该 rank 无需等待其他 rank。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Last to come</source>
        <translation>最后到达者</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RegistersPage</name>
    <message>
        <source>Live registers</source>
        <translation>存活寄存器</translation>
    </message>
    <message>
        <source>Go to peak</source>
        <translation>转到峰值</translation>
    </message>
    <message>
        <source>Plot of live registers</source>
        <translation>存活寄存器图</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Vector and accumulator registers that hold a value which may yet be read.</source>
        <translation>所存的值之后仍可能被读取的向量和累加寄存器。</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>At most %1 registers are live at once.</source>
        <translation>最多同时存活 %1 个寄存器。</translation>
    </message>
    <message>
        <source>At most %1 registers are live at once, on line %2.</source>
        <translation>最多同时存活 %1 个寄存器，位于第 %2 行。</translation>
    </message>
    <message>
        <source>The compiler gave the kernel %1 vector registers.</source>
        <translation>编译器为该内核分配了 %1 个向量寄存器。</translation>
    </message>
    <message>
        <source>The baseline&apos;s peak is %1.</source>
        <translation>基线的峰值为 %1。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Instruction. Loops are shaded, and the baseline is dotted.</source>
        <translation>指令。阴影为循环，虚线为基线。</translation>
    </message>
    <message>
        <source>Instruction. Loops are shaded.</source>
        <translation>指令。阴影为循环。</translation>
    </message>
    <message>
        <source>Live registers cannot be shown, because there is no machine code.</source>
        <translation>没有机器码，因此无法显示存活寄存器。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ResourcesPage</name>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>The baseline has no kernel of this name. Choose one to compare with in the toolbar.</source>
        <translation>基线中没有同名内核。请在工具栏中选择要比较的内核。</translation>
    </message>
    <message>
        <source>This is a function that kernels call. Its registers and scratch count towards each kernel that calls it.</source>
        <translation>这是被内核调用的函数，其寄存器和暂存计入调用它的内核。</translation>
    </message>
    <message>
        <source>same occupancy</source>
        <translation>占用率不变</translation>
    </message>
    <message>
        <source>From the compiler</source>
        <translation>来自编译器</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>All %1 wave slots can be filled.</source>
        <translation>全部 %1 个 wave 槽位均可填满。</translation>
    </message>
    <message>
        <source>%1 of %2 waves, limited by %3.</source>
        <translation>%2 个 wave 中的 %1 个，受限于%3。</translation>
    </message>
    <message>
        <source>To reach %1 waves, cut %2.</source>
        <translation>要达到 %1 个 wave，需将%2。</translation>
    </message>
    <message>
        <source>No launch is set, so Heddle assumes %1 threads a block, the most that the kernel allows.</source>
        <translation>没有启动配置，因此假定每块 %1 个线程，即内核允许的上限。</translation>
    </message>
    <message>
        <source>The launch has %1 threads a block.</source>
        <translation>启动配置为每块 %1 个线程。</translation>
    </message>
    <message>
        <source>The kernel uses dynamic LDS, but the amount is unknown and taken as zero, so this occupancy is an upper bound.</source>
        <translation>内核使用了动态 LDS，但用量未知，按零计算，因此该占用率是上界。</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds, so this occupancy is an upper bound.</source>
        <translation>二进制文件不记录启动时增加的 LDS，因此该占用率是上界。</translation>
    </message>
    <message>
        <source>That launch would fail: not even one block fits.</source>
        <translation>该启动会失败：连一个线程块都放不下。</translation>
    </message>
    <message>
        <source>That launch would fail: the kernel allows at most %1 threads a block.</source>
        <translation>该启动会失败：内核最多允许每块 %1 个线程。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 bytes</source>
        <translation>%1从 %2 减至 %3 字节</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1从 %2 减至 %3</translation>
    </message>
    <message>
        <source>The launch adds %1 bytes of dynamic LDS.</source>
        <translation>启动配置增加了 %1 字节的动态 LDS。</translation>
    </message>
    <message>
        <source>trade-off</source>
        <translation>权衡</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RooflinePlot</name>
    <message>
        <source>Roofline</source>
        <translation>Roofline 图</translation>
    </message>
    <message>
        <source>Operations for each byte touched</source>
        <translation>每触及字节的运算数</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>%1 peak, %2</source>
        <translation>%1 峰值，%2</translation>
    </message>
    <message>
        <source>copy, %1 GB/s</source>
        <translation>复制，%1 GB/s</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>GB/s touched (with no arithmetic, the roof is the bandwidth)</source>
        <translation>触及的 GB/s（没有运算时，上限即带宽）</translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SamplesPlot</name>
    <message>
        <source>Distribution of times</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Time of each sample, ms</source>
        <translation>每个样本的耗时，ms</translation>
    </message>
    <message>
        <source>Time of each sample, µs</source>
        <translation>每个样本的耗时，µs</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SectorPicture</name>
    <message>
        <source>Sectors and their used bytes</source>
        <translation>扇区及其中用到的字节</translation>
    </message>
    <message>
        <source>In the costliest request of this access, %1 lanes of %2 bytes each touch %3 sectors of 32 bytes, and use %4 of those %5 bytes.</source>
        <translation>在开销最大的请求中，%1 个通道各访问 %2 字节，涉及 %3 个 32 字节的扇区，用到这 %5 字节中的 %4 字节。</translation>
    </message>
    <message>
        <source>used</source>
        <translation>用到</translation>
    </message>
    <message>
        <source>fetched and not used</source>
        <translation>取回但未用到</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SideBySidePage</name>
    <message>
        <source>Whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Give the source and the machine code the whole window (F11)</source>
        <translation>让源码和机器码占满整个窗口（F11）</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>%1% of the memory work</source>
        <translation>占访存工作的 %1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% of the predicted time</source>
        <translation>预测时间的 %1%</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SuggestionCard</name>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Make the edit on a copy, run both versions and compare them (F9)</source>
        <translation>在副本上修改，运行两个版本并比较（F9）</translation>
    </message>
    <message>
        <source>Put the edit that was tried into the editor. The file changes only when you save (Ctrl+F9)</source>
        <translation>把试过的修改放入编辑器。保存后文件才会改变（Ctrl+F9）</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The effort is low.</source>
        <translation>工作量小。</translation>
    </message>
    <message>
        <source>The effort is medium.</source>
        <translation>工作量中等。</translation>
    </message>
    <message>
        <source>The effort is high.</source>
        <translation>工作量大。</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>预计：%1</translation>
    </message>
    <message>
        <source>Passes for one request now: %1</source>
        <translation>目前每个请求的轮次：%1</translation>
    </message>
    <message>
        <source>After the edit: %1</source>
        <translation>修改后：%1</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Cheaper (outputs still wrong or in doubt)</source>
        <translation>开销更低（输出仍错误或存疑）</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>有好有坏</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1, by the device&apos;s timing.</source>
        <translation>%1，依据设备计时。</translation>
    </message>
    <message>
        <source>%1, by the executor&apos;s counts (not timed).</source>
        <translation>%1，依据执行器计数（未计时）。</translation>
    </message>
    <message>
        <source>%1, by the compiler&apos;s report alone (not timed).</source>
        <translation>%1，仅依据编译器报告（未计时）。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>After Try, the Code page shows the other %1 lines.</source>
        <translation>试用之后，“代码”页会显示其余 %1 行。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>%1, by the predicted time.</source>
        <translation>%1，依据预测时间。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SummaryPage</name>
    <message>
        <source>Set the launch</source>
        <translation>设置启动配置</translation>
    </message>
    <message>
        <source>Show the outputs</source>
        <translation>显示输出</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The launch is a guess.</source>
        <translation>启动配置是猜测的。</translation>
    </message>
    <message>
        <source>What the kernel costs</source>
        <translation>内核的开销</translation>
    </message>
    <message>
        <source>Why this version is better</source>
        <translation>此版本为何更好</translation>
    </message>
    <message>
        <source>Why this version is worse</source>
        <translation>此版本为何更差</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化内容</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, as before</source>
        <translation>%1，与之前相同</translation>
    </message>
    <message>
        <source>Waits that changed</source>
        <translation>发生变化的等待</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, %2: waits %3, full drains %4</source>
        <translation>%1，%2：等待 %3，完全排空 %4</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>From the compiler</source>
        <translation>来自编译器</translation>
    </message>
    <message>
        <source>These figures come from the compiler. They do not show which version is faster: a faster kernel often has more registers and a lower occupancy.</source>
        <translation>这些数值来自编译器，并不能说明哪个版本更快：更快的内核往往寄存器更多、占用率更低。</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Predicted time in these waits: %1 → %2</source>
        <translation>这些等待的预测时间：%1 → %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SweepPlot</name>
    <message>
        <source>Candidates</source>
        <translation>候选项</translation>
    </message>
    <message>
        <source>What the horizontal axis shows</source>
        <translation>横轴内容</translation>
    </message>
    <message>
        <source>Click a candidate, and Ctrl+click another to compare the two. The ring marks the baseline.</source>
        <translation>单击一个候选项，再按住 Ctrl 单击另一个即可比较。圆环为基线。</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS 字节数</translation>
    </message>
    <message>
        <source>Time, µs</source>
        <translation>时间，µs</translation>
    </message>
    <message>
        <source>Passes + sectors</source>
        <translation>轮次 + 扇区</translation>
    </message>
    <message>
        <source>Predicted time, µs</source>
        <translation>预测时间，µs</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::Table</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show only rows with these words. Esc shows all rows.</source>
        <translation>只显示包含这些词的行。按 Esc 显示所有行。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;all, with the titles</source>
        <translation>全部复制（含标题）(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filter…</source>
        <translation>筛选(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序依据(&amp;S)</translation>
    </message>
    <message>
        <source>No sorting</source>
        <translation>不排序</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Arranging the rows… %1%</source>
        <translation>正在整理各行… %1%</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TargetsPage</name>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Working on each target… The first time takes longer, because it also prepares each target&apos;s headers.</source>
        <translation>正在处理各个目标… 首次还需准备各目标的头文件，因此耗时较长。</translation>
    </message>
    <message>
        <source>Double-click a target to change to it.</source>
        <translation>双击目标即可切换。</translation>
    </message>
    <message>
        <source>Comparing targets needs source that compiles, or a binary.</source>
        <translation>比较各目标需要可编译的源码或二进制文件。</translation>
    </message>
    <message>
        <source>the kernel does not exist for this target</source>
        <translation>此目标下没有该内核</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimeSection</name>
    <message>
        <source>%1% of its peak</source>
        <translation>峰值的 %1%</translation>
    </message>
    <message>
        <source>%1%, was %2%</source>
        <translation>%1%，此前 %2%</translation>
    </message>
    <message>
        <source>≈ %1, bound by %2</source>
        <translation>≈ %1，受限于%2</translation>
    </message>
    <message>
        <source>The range is %1 to %2 (%3).</source>
        <translation>范围为 %1 至 %2（%3）。</translation>
    </message>
    <message>
        <source>The baseline takes ≈ %1, bound by %2.</source>
        <translation>基线耗时 ≈ %1，受限于%2。</translation>
    </message>
    <message>
        <source>%1% at line %2</source>
        <translation>第 %2 行占 %1%</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimelineView</name>
    <message>
        <source>Zoom with the wheel, + or −. Pan by dragging or with Shift and an arrow key. The arrow keys select events, and Home shows everything.</source>
        <translation>滚轮、+ 和 − 可缩放，Home 显示全部。拖动或 Shift 加方向键可平移。方向键用于选择。</translation>
    </message>
    <message>
        <source>at once, up to %1</source>
        <translation>并发数，最多 %1</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>host calls</source>
        <translation>主机调用</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimingPage</name>
    <message>
        <source>Times</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Launch on the roofline</source>
        <translation>Roofline 图中的启动</translation>
    </message>
    <message>
        <source>Measuring times needs a GPU. Choose a local or remote GPU under Device, then press Run (F5).</source>
        <translation>测量时间需要 GPU。请在“设备”中选择本机或远程 GPU，然后点击“运行”（F5）。</translation>
    </message>
    <message>
        <source>This run was not timed. The Output page says why.</source>
        <translation>此次运行未计时。原因见“输出”页。</translation>
    </message>
    <message>
        <source>%1 on %2. There was no other version to compare with.</source>
        <translation>在 %2 上耗时 %1。没有其他版本可供比较。</translation>
    </message>
    <message>
        <source>%1: the time changed by %2 (95% interval %3 to %4).</source>
        <translation>%1：时间变化 %2（95% 区间 %3 至 %4）。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>无差别</translation>
    </message>
    <message>
        <source>%1 The code and the launches are the same.</source>
        <translation>%1 代码和启动配置均相同。</translation>
    </message>
    <message>
        <source>%1 (%2). %3 samples of %4 dispatches each, with the cache %5. Cache hits can put a kernel above the roofline.</source>
        <translation>%1（%2）。%3 个样本，每个 %4 次调度，缓存%5。缓存命中可使内核高于 Roofline 上限。</translation>
    </message>
    <message>
        <source>flushed</source>
        <translation>已清空</translation>
    </message>
    <message>
        <source>warm</source>
        <translation>已预热</translation>
    </message>
    <message>
        <source>Before your last change: %1</source>
        <translation>上次修改之前：%1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>整条链</translation>
    </message>
    <message>
        <source>   %1. %2, alone</source>
        <translation>   %1. %2，单独</translation>
    </message>
    <message>
        <source>Median, by the GPU&apos;s timer</source>
        <translation>中位数，按 GPU 计时器</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>This version takes less time, but it does not count as faster until its outputs are right.</source>
        <translation>此版本耗时更少，但输出正确之后才算更快。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TracePage</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Order graph</source>
        <translation>顺序图</translation>
    </message>
    <message>
        <source>Fold again</source>
        <translation>重新折叠</translation>
    </message>
    <message>
        <source>Idle gaps</source>
        <translation>空闲间隙</translation>
    </message>
    <message>
        <source>Kernel report</source>
        <translation>内核报告</translation>
    </message>
    <message>
        <source>Events around the selected one</source>
        <translation>所选事件周围的事件</translation>
    </message>
    <message>
        <source>Go to this kernel in a source file or binary that is already open</source>
        <translation>在已打开的源码或二进制文件中转到此内核</translation>
    </message>
    <message>
        <source>Largest idle gaps</source>
        <translation>最大的空闲间隙</translation>
    </message>
    <message>
        <source>Selected event</source>
        <translation>所选事件</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>所有流上都没有任何运行的时间。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始于</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>等待对象</translation>
    </message>
    <message>
        <source>Then ran</source>
        <translation>随后运行</translation>
    </message>
    <message>
        <source>Select an event to see what precedes it, follows it and runs beside it.</source>
        <translation>选择一个事件，查看在它之前、之后及与它并行的事件。</translation>
    </message>
    <message>
        <source>Events before it (grey): %1. After it (green): %2. At the same time (purple): %3.</source>
        <translation>之前的事件（灰色）：%1。之后（绿色）：%2。并行（紫色）：%3。</translation>
    </message>
    <message>
        <source>precedes it</source>
        <translation>在它之前</translation>
    </message>
    <message>
        <source>follows it</source>
        <translation>在它之后</translation>
    </message>
    <message>
        <source>beside it</source>
        <translation>与它并行</translation>
    </message>
    <message>
        <source>event wait</source>
        <translation>事件等待</translation>
    </message>
    <message>
        <source>stream order</source>
        <translation>流顺序</translation>
    </message>
    <message>
        <source>only observed</source>
        <translation>仅观测</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Whether the file declares this order as a dependency, or only the timestamps show it.</source>
        <translation>此顺序是文件声明的依赖，还是仅由时间戳得出。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Find a kernel, operator or module</source>
        <translation>查找内核、算子或模块</translation>
    </message>
    <message>
        <source>Compute is blue, communication purple, and copies green. An amber line marks the critical path.</source>
        <translation>计算为蓝色，通信为紫色，复制为绿色。琥珀色线标出关键路径。</translation>
    </message>
    <message>
        <source>Click a box to unfold it. Amber marks the critical path. Green arrows are waits, and dashed arrows are an order seen only in the timestamps.</source>
        <translation>单击可展开方框。琥珀色是关键路径，绿色箭头是等待，虚线箭头是仅由时间戳得出的顺序。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TtgirPage</name>
    <message>
        <source>TTGIR</source>
        <translation>TTGIR</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>TTGIR is Triton&apos;s intermediate code after it has chosen the layouts and the pipeline. This kernel has num_warps = %1 and num_stages = %2.</source>
        <translation>TTGIR 是 Triton 选定布局和流水线之后的中间代码。此内核的 num_warps = %1，num_stages = %2。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TunePage</name>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选项</translation>
    </message>
    <message>
        <source>Values and constraints</source>
        <translation>取值与约束</translation>
    </message>
    <message>
        <source>The most candidates to try. If there are more combinations than this, Heddle searches among them instead of trying them all.</source>
        <translation>最多尝试的候选项数。组合数超过此值时，Heddle 会在其中搜索，而不是逐一尝试。</translation>
    </message>
    <message>
        <source>How many copies of heddle-runner to start at once on a remote device</source>
        <translation>在远程设备上同时启动的 heddle-runner 数量</translation>
    </message>
    <message>
        <source>Open the two selected candidates side by side. If only one is selected, open it beside the baseline</source>
        <translation>并排打开所选的两个候选项。若只选了一个，则与基线并排</translation>
    </message>
    <message>
        <source>Copy the selected candidate&apos;s values into the experiment</source>
        <translation>将所选候选项的取值用于实验</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>并行数</translation>
    </message>
    <message>
        <source>Stop tuning</source>
        <translation>停止调优</translation>
    </message>
    <message>
        <source>Start tuning</source>
        <translation>开始调优</translation>
    </message>
    <message>
        <source>Running the baseline…</source>
        <translation>正在运行基线…</translation>
    </message>
    <message>
        <source>List the values to try for each parameter of the launch, one parameter to a line, and any constraints. To pass a parameter to the code, write ${NAME} in a macro&apos;s definition or in the kernel&apos;s name.</source>
        <translation>列出各启动参数要尝试的取值（每行一个参数）及约束。要把参数传入代码，请在宏定义或内核名称中写 ${NAME}。</translation>
    </message>
    <message>
        <source>Only source can be tuned.</source>
        <translation>只有源码可以调优。</translation>
    </message>
    <message>
        <source>%1 of %2 candidates…</source>
        <translation>%1 / %2 个候选项…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 candidates. Start tuning again to continue.</source>
        <translation>已在 %1 / %2 个候选项处停止。再次开始将从此处继续。</translation>
    </message>
    <message>
        <source>Nothing was timed. ★ marks the best trade-offs between spills, memory work and occupancy, which may not be the fastest candidates.</source>
        <translation>未进行计时。★ 标出在溢出、访存工作和占用率之间权衡最佳的候选项，它们未必最快。</translation>
    </message>
    <message>
        <source>%1 is the fastest on %2. Timed again beside the baseline, it saves %3%.</source>
        <translation>%1 在 %2 上最快。与基线一同复测，节省 %3%。</translation>
    </message>
    <message>
        <source>No candidate is faster than the baseline on %1.</source>
        <translation>在 %1 上没有比基线更快的候选项。</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>已编译</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已校验</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>cannot launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Saved %</source>
        <translation>节省 %</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Nothing was timed. ★ marks %1, which has the shortest predicted time (%2).</source>
        <translation>未进行计时。★ 标出预测时间最短的 %1（%2）。</translation>
    </message>
    <message>
        <source>Occ.</source>
        <translation>占用率</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::VariantsPage</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比较这两个</translation>
    </message>
    <message>
        <source>Ctrl+click to select two variants. Double-click a variant to go to it.</source>
        <translation>按住 Ctrl 单击可选择两个变体。双击可转到该变体。</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>可运行</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, guessed</source>
        <translation>%1，猜测</translation>
    </message>
    <message>
        <source>Each variant ran on the CPU executor with the first variant&apos;s inputs, and its outputs were compared with the first variant&apos;s. The figures are counts, not times.</source>
        <translation>每个变体都在 CPU 执行器上使用第一个变体的输入运行，其输出与第一个变体的输出比较。表中数值是计数，不是时间。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>全局扇区</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS 轮次</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Occ. %</source>
        <translation>占用率 %</translation>
    </message>
    <message>
        <source>Grid × block</source>
        <translation>网格 × 线程块</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::VerdictStrip</name>
    <message>
        <source>It does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>The errors are under Problems</source>
        <translation>错误列在“问题”中</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>from the last check</source>
        <translation>来自上次检查</translation>
    </message>
    <message>
        <source>1 suggestion</source>
        <translation>1 条建议</translation>
    </message>
    <message>
        <source>%1 suggestions</source>
        <translation>%1 条建议</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>没有建议</translation>
    </message>
    <message>
        <source>See the caution under Summary</source>
        <translation>请查看“摘要”中的注意事项</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WaitPicture</name>
    <message>
        <source>A wait and what it waits for</source>
        <translation>一处等待及其等待的对象</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>no wait on this counter</source>
        <translation>此计数器上没有等待</translation>
    </message>
    <message>
        <source>waits for all</source>
        <translation>等待全部</translation>
    </message>
    <message>
        <source>%1 stay in flight</source>
        <translation>%1 个仍在进行</translation>
    </message>
    <message>
        <source>%1 instructions later, %2</source>
        <translation>%1 条指令之后，%2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WaitsPage</name>
    <message>
        <source>Wait reasons</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Code around the wait</source>
        <translation>等待附近的代码</translation>
    </message>
    <message>
        <source>Version whose waits are listed</source>
        <translation>列出其等待的版本</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Full drains in the code: %1</source>
        <translation>代码中的完全排空：%1</translation>
    </message>
    <message>
        <source>≈ Runs</source>
        <translation>≈ 次数</translation>
    </message>
    <message>
        <source>About how many times waves reached waits of this kind in the last run. The estimate comes from how often the CPU executor ran the code around them.</source>
        <translation>上次运行中 wave 执行到此类等待的大致次数，根据 CPU 执行器执行其周围代码的次数估计。</translation>
    </message>
    <message>
        <source>The number of wait instructions in the code. Unrolling a loop adds waits, so a higher number is not always worse.</source>
        <translation>代码中等待指令的数量。循环展开会增加等待，因此数量多不一定更差。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Full drains</source>
        <translation>完全排空</translation>
    </message>
    <message>
        <source>Waits that last until every operation on their counter has finished.</source>
        <translation>要等到其计数器上所有操作都完成的等待。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>None: this code never waits for memory</source>
        <translation>无：此代码从不等待内存</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>未收集</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>full</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Loops that contain this wait: %1.</source>
        <translation>此等待位于 %1 层循环中。</translation>
    </message>
    <message>
        <source>Every wait, the most frequent first</source>
        <translation>所有等待，最频繁的在前</translation>
    </message>
    <message>
        <source>Every wait, in the order of the code</source>
        <translation>所有等待，按代码顺序</translation>
    </message>
    <message>
        <source>Waits with the selected reason. Click the reason again to list all waits.</source>
        <translation>所选原因的等待。再次单击该原因可显示全部。</translation>
    </message>
    <message>
        <source>Waits are not collected for this target.</source>
        <translation>此目标不收集等待信息。</translation>
    </message>
    <message>
        <source>This report has no machine code, so its waits cannot be listed.</source>
        <translation>此报告没有机器码，无法列出等待。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待对象</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The number of instructions between this wait and the nearest operation that it waits for. A short distance hides little latency.</source>
        <translation>此等待与其所等待的最近操作之间相隔的指令数。距离越短，掩盖的延迟越少。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>About how many times waves reached this wait in the last run.</source>
        <translation>上次运行中 wave 执行到此等待的大致次数。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>How many nested loops contain this wait.</source>
        <translation>此等待位于几层循环中。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>This wait has no line in the source.</source>
        <translation>此等待没有对应的源码行。</translation>
    </message>
    <message>
        <source>Line %1:  %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>waited for</source>
        <translation>被等待</translation>
    </message>
    <message>
        <source>needs result</source>
        <translation>需要结果</translation>
    </message>
    <message>
        <source>… %1 other instructions</source>
        <translation>… 其他 %1 条指令</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>演示内容</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>新建内核</translation>
    </message>
    <message>
        <source>Heddle</source>
        <translation>Heddle</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>You can also open binaries, ONNX models, GPU traces, event logs and sparse matrices.</source>
        <translation>也可打开二进制文件、ONNX 模型、GPU 跟踪、事件日志和稀疏矩阵。</translation>
    </message>
    <message>
        <source>Edit a HIP or CUDA kernel, and see at once whether it is still right, whether it is better, and why. No GPU is needed.</source>
        <translation>编辑 HIP 或 CUDA 内核，立即看到它是否仍然正确、是否更好以及原因。无需 GPU。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WhatIfPanel</name>
    <message>
        <source>and waits for no other stream</source>
        <translation>且不等待其他流</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>The kernel or operator to change</source>
        <translation>要更改的内核或算子</translation>
    </message>
    <message>
        <source>How many times as fast</source>
        <translation>速度的倍数</translation>
    </message>
    <message>
        <source>× as fast</source>
        <translation>× 速度</translation>
    </message>
    <message>
        <source>Add change</source>
        <translation>添加更改</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已去除</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Choose a kernel or an operator, or select an event, to see how long the step would take if that were faster.</source>
        <translation>选择内核、算子或事件，查看它变快后该步骤需要多久。</translation>
    </message>
</context>
<context>
    <name>heddle::window::DeviceList</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1（经由 %2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>heddle::window::DevicesDialog</name>
    <message>
        <source>Remote devices</source>
        <translation>远程设备</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Heddle compiles on this machine, and uses the launcher command to start heddle-runner on the other machine. Copy heddle-runner to that machine first. With ssh, log in by key.</source>
        <translation>Heddle 在本机编译，并用启动器命令在另一台机器上启动 heddle-runner。请先把 heddle-runner 复制到那台机器。使用 ssh 时请用密钥登录。</translation>
    </message>
    <message>
        <source>ssh HOST, or srun --gpus=1</source>
        <translation>ssh HOST，或 srun --gpus=1</translation>
    </message>
    <message>
        <source>The same path as here, or else on the PATH</source>
        <translation>与本机路径相同，否则在 PATH 中查找</translation>
    </message>
    <message>
        <source>cuda:1 or hip:1 is the second GPU.</source>
        <translation>cuda:1 或 hip:1 表示第二个 GPU。</translation>
    </message>
    <message>
        <source>Same as the open file</source>
        <translation>与打开的文件相同</translation>
    </message>
    <message>
        <source>&amp;Connect and find its GPU</source>
        <translation>连接并查找 GPU(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>启动器(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Runner path</source>
        <translation>运行器路径(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>Remote GPU</source>
        <translation>远程 GPU</translation>
    </message>
    <message>
        <source>Enter a launcher first: the command that reaches the other machine, such as ssh HOST.</source>
        <translation>请先填写启动器，即用于连接另一台机器的命令，例如 ssh HOST。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>已连接。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>heddle::window::Document</name>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>executor</source>
        <translation>执行器</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The array that was read is declared here</source>
        <translation>被读取的数组在此声明</translation>
    </message>
    <message>
        <source>the source does not compile.</source>
        <translation>源码无法编译。</translation>
    </message>
    <message>
        <source>no kernel is selected.</source>
        <translation>未选择内核。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The other access in this race</source>
        <translation>此竞争中的另一次访问</translation>
    </message>
    <message>
        <source>With the guessed launch: %1</source>
        <translation>使用猜测的启动配置时：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>heddle::window::FileOpener</name>
    <message>
        <source>%1 holds measured counters. First open the kernel or run result that they belong to, then open this file again.</source>
        <translation>%1 包含实测计数器。请先打开它们所属的内核或运行结果，再重新打开此文件。</translation>
    </message>
    <message>
        <source>A backup of unsaved edits is damaged and could not be restored. Heddle has kept the backup so that you can copy text from it. Delete it to stop this message. %1</source>
        <translation>未保存修改的备份已损坏，无法恢复。Heddle 保留了该备份，以便您从中复制文本。删除备份后将不再显示此消息。%1</translation>
    </message>
    <message>
        <source>Plan of %1</source>
        <translation>%1 的规划</translation>
    </message>
    <message>
        <source>%1 cannot be planned: %2</source>
        <translation>无法规划 %1：%2</translation>
    </message>
    <message>
        <source>Run of %1</source>
        <translation>%1 的运行</translation>
    </message>
    <message>
        <source>All files (*);;Source (*.hip *.cu *.py *.ptx *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb *.cubin *.fatbin);;Models (*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx *.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)</source>
        <translation>所有文件 (*);;源代码 (*.hip *.cu *.py *.ptx *.cuh *.cpp *.cc *.cxx *.h *.hpp);;二进制文件 (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb *.cubin *.fatbin);;模型 (*.onnx);;跟踪和日志 (*.json *.gz *.xes *.csv);;矩阵 (*.mtx *.mtx.gz *.npz);;实验、结果和表格 (*.toml *.json *.csv)</translation>
    </message>
    <message>
        <source>The launch of this kernel was captured in %1. To open that capture, save your edits and choose the kernel again.</source>
        <translation>此内核的启动已捕获在 %1 中。要打开该捕获，请先保存修改，再重新选择此内核。</translation>
    </message>
</context>
<context>
    <name>heddle::window::FileSaver</name>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program changed %1 after you opened it. Replace that version with yours?</source>
        <translation>在您打开之后，另一个程序修改了 %1。要用您的版本替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>%1 is open in Heddle, so it was not replaced. Choose another name.</source>
        <translation>%1 已在 Heddle 中打开，因此未被替换。请选择其他名称。</translation>
    </message>
    <message>
        <source>Save source</source>
        <translation>保存源码</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Save the launch of %1 as an experiment?</source>
        <translation>是否将 %1 的启动配置保存为实验？</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it again?</source>
        <translation>%1 已不在磁盘上。要重新保存吗？</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Save comparison</source>
        <translation>保存比较</translation>
    </message>
    <message>
        <source>Save run result</source>
        <translation>保存运行结果</translation>
    </message>
    <message>
        <source>Save advice</source>
        <translation>保存建议</translation>
    </message>
    <message>
        <source>Save sweep</source>
        <translation>保存扫描</translation>
    </message>
    <message>
        <source>Pack a job for heddle-runner</source>
        <translation>为 heddle-runner 打包作业</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>heddle::window::Guide</name>
    <message>
        <source>Trial of “%1”, compared with the current source</source>
        <translation>试用“%1”，与当前源码对比</translation>
    </message>
</context>
<context>
    <name>heddle::window::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1[*] – Heddle</source>
        <translation>%1[*] – Heddle</translation>
    </message>
    <message>
        <source>Heddle[*]</source>
        <translation>Heddle[*]</translation>
    </message>
    <message>
        <source>◌ Working…</source>
        <translation>◌ 正在处理…</translation>
    </message>
    <message>
        <source>◌ Compiling…</source>
        <translation>◌ 正在编译…</translation>
    </message>
    <message>
        <source>◌ Running…</source>
        <translation>◌ 正在运行…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open as baseline</source>
        <translation>作为基线打开</translation>
    </message>
    <message>
        <source>Open as &amp;baseline…</source>
        <translation>作为基线打开(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Baseline from &amp;git…</source>
        <translation>从 git 获取基线(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Open &amp;header</source>
        <translation>打开头文件(&amp;H)</translation>
    </message>
    <message>
        <source>At the cursor</source>
        <translation>光标处</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>打开最近的文件(&amp;C)</translation>
    </message>
    <message>
        <source>Reopen the last files</source>
        <translation>重新打开上次的文件</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save &amp;experiment as…</source>
        <translation>实验另存为(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save &amp;report…</source>
        <translation>保存报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Save co&amp;mparison…</source>
        <translation>保存比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Save r&amp;un result…</source>
        <translation>保存运行结果(&amp;U)…</translation>
    </message>
    <message>
        <source>Save a&amp;dvice…</source>
        <translation>保存建议(&amp;D)…</translation>
    </message>
    <message>
        <source>Save s&amp;weep…</source>
        <translation>保存扫描(&amp;W)…</translation>
    </message>
    <message>
        <source>Save wor&amp;kspace…</source>
        <translation>保存工作区(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Expor&amp;t</source>
        <translation>导出(&amp;T)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>关闭(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Overview of all open files</source>
        <translation>所有已打开文件的概览(&amp;O)</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>下一个文件</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Switch between editor and results</source>
        <translation>在编辑器与结果之间切换</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Toggle line &amp;wrapping</source>
        <translation>切换自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>P&amp;lan the buffers</source>
        <translation>规划缓冲区(&amp;L)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Show the run as a &amp;trace</source>
        <translation>以跟踪形式显示运行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pack as a job…</source>
        <translation>打包为作业(&amp;P)…</translation>
    </message>
    <message>
        <source>Remote &amp;devices…</source>
        <translation>远程设备(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Flush the GPU&apos;s cache when timing</source>
        <translation>计时时清空 GPU 缓存(&amp;F)</translation>
    </message>
    <message>
        <source>Dis&amp;patches in a sample…</source>
        <translation>每个样本的调度次数(&amp;P)…</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Dispatches in each sample (0 lets Heddle choose):</source>
        <translation>每个样本的调度次数（0 表示由 Heddle 决定）：</translation>
    </message>
    <message>
        <source>Check the &amp;GPU against the CPU executor</source>
        <translation>用 CPU 执行器校验 GPU(&amp;G)</translation>
    </message>
    <message>
        <source>Set &amp;baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>&amp;Keep this version</source>
        <translation>保留此版本(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>&amp;Compile again</source>
        <translation>重新编译(&amp;C)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Compile &amp;options…</source>
        <translation>编译选项(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Run the kernel and its baseline on equal inputs: compare their outputs and memory profiles, and on a GPU their times (F5)</source>
        <translation>以相同输入运行内核及其基线：比较输出和访存剖析，在 GPU 上还比较耗时（F5）</translation>
    </message>
    <message>
        <source>Compare further edits with the code as it is now (Ctrl+B)</source>
        <translation>将之后的修改与当前代码比较（Ctrl+B）</translation>
    </message>
    <message>
        <source>&amp;Guidance</source>
        <translation>指导(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next suggestion</source>
        <translation>下一条建议(&amp;N)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Previous suggestion</source>
        <translation>上一条建议(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>&amp;Try suggestion</source>
        <translation>试用建议(&amp;T)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Apply suggestion</source>
        <translation>应用建议(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Start or stop t&amp;uning</source>
        <translation>开始或停止调优(&amp;U)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Heddle</source>
        <translation>关于 Heddle(&amp;A)</translation>
    </message>
    <message>
        <source>About Heddle</source>
        <translation>关于 Heddle</translation>
    </message>
    <message>
        <source>Heddle %1, a workbench for tuning GPU kernels.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Heddle %1，用于调优 GPU 内核的工作台。

本软件是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>The translations are model-made.</source>
        <translation>译文由模型生成。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Save workspace</source>
        <translation>保存工作区</translation>
    </message>
    <message>
        <source>Heddle changed the target to match the device. You can try a suggestion or pack a job once the source has compiled for the new target.</source>
        <translation>Heddle 已将目标改为与设备一致。源码针对新目标编译完成后，即可试用建议或打包作业。</translation>
    </message>
    <message>
        <source>Search e&amp;very workgroup for races</source>
        <translation>在所有工作组中搜索竞争(&amp;V)</translation>
    </message>
    <message>
        <source>Toggle side by side in the whole window</source>
        <translation>切换整个窗口并排显示</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Kernels and versions</source>
        <translation>内核和版本(&amp;K)</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>程序 %1</translation>
    </message>
    <message>
        <source>Run pr&amp;ogram…</source>
        <translation>运行程序(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Build and run the whole program, to get each kernel&apos;s real launch and data</source>
        <translation>构建并运行完整程序，以获得每个内核真实的启动配置和数据</translation>
    </message>
    <message>
        <source>Predict on &amp;every GPU</source>
        <translation>在每个 GPU 上预测(&amp;E)</translation>
    </message>
    <message>
        <source>GPUs for %1</source>
        <translation>%1 的各 GPU 预测</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a folder, such as Triton&apos;s cache</source>
        <translation>打开文件夹，例如 Triton 的缓存</translation>
    </message>
</context>
<context>
    <name>heddle::window::MatrixPane</name>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Timing each format…</source>
        <translation>正在为各格式计时…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
</context>
<context>
    <name>heddle::window::OpenFiles</name>
    <message>
        <source>Open files</source>
        <translation>已打开的文件</translation>
    </message>
    <message>
        <source>No open file contains the kernel %1. Open its source or its binary, and try again.</source>
        <translation>已打开的文件中没有内核 %1。请打开其源码或二进制文件后重试。</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
</context>
<context>
    <name>heddle::window::OrderPane</name>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>How to split the events into traces</source>
        <translation>如何将事件划分为跟踪</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>A trace for each device</source>
        <translation>每个设备一个跟踪</translation>
    </message>
    <message>
        <source>For each %1</source>
        <translation>按 %1 划分</translation>
    </message>
    <message>
        <source>The order of events was worked out on the CPU instead, because %1.</source>
        <translation>事件顺序已改在 CPU 上推导，原因：%1。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Working out the order of events on the device…</source>
        <translation>正在设备上推导事件顺序…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Partial orders</source>
        <translation>偏序</translation>
    </message>
    <message>
        <source>Timeline and graph as SVG</source>
        <translation>时间线和图（SVG）</translation>
    </message>
    <message>
        <source>Timeline and graph as PNG</source>
        <translation>时间线和图（PNG）</translation>
    </message>
    <message>
        <source>Graph as DOT</source>
        <translation>图（DOT）</translation>
    </message>
    <message>
        <source>Comparison of traces</source>
        <translation>跟踪比较</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>heddle::window::OverviewKeeper</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>%1 is not open, and was not found on this machine.</source>
        <translation>%1 未打开，在本机上也未找到。</translation>
    </message>
</context>
<context>
    <name>heddle::window::OverviewPane</name>
    <message>
        <source>Whether matrix formats are chosen for speed or for memory</source>
        <translation>按速度还是按内存选择矩阵格式</translation>
    </message>
    <message>
        <source>Fastest formats</source>
        <translation>最快的格式</translation>
    </message>
    <message>
        <source>Smallest formats</source>
        <translation>最省内存的格式</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>heddle::window::PlanPane</name>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Search for a smaller arena</source>
        <translation>搜索更小的内存池</translation>
    </message>
    <message>
        <source>Search for up to a minute for a plan that fits the budget. With no budget, search for the smallest plan. Stop keeps the best plan found so far.</source>
        <translation>最多用一分钟搜索符合预算的规划。没有预算时则搜索最小的规划。“停止”会保留目前最好的结果。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1. The figures shown are from the previous plan.</source>
        <translation>%1。所示数值来自上一次规划。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Comparison of plans</source>
        <translation>规划比较</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Running the chain of kernels with its buffers in the arena…</source>
        <translation>正在使用内存池中的缓冲区运行内核链…</translation>
    </message>
</context>
<context>
    <name>heddle::window::PredictionsPane</name>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Predicting for each GPU…</source>
        <translation>正在为每个 GPU 预测…</translation>
    </message>
    <message>
        <source>Predicted times</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProgramPane</name>
    <message>
        <source>Small sizes finish sooner</source>
        <translation>规模越小，运行越快</translation>
    </message>
    <message>
        <source>Such as kernels.cu -I../common</source>
        <translation>例如 kernels.cu -I../common</translation>
    </message>
    <message>
        <source>Default for the runtime</source>
        <translation>运行时的默认型号</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>实参</translation>
    </message>
    <message>
        <source>Other files and flags</source>
        <translation>其他文件和选项</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Run builds the saved version of %1 and runs it on this machine. Its kernels run on the CPU executor, with all checks on.</source>
        <translation>“运行”会按已保存的内容构建 %1，并在本机运行。其内核在 CPU 执行器上运行，并进行所有检查。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The program could not be built or started.</source>
        <translation>无法构建或启动该程序。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>No launch of %1 was captured, so the kernel cannot be opened with its data.</source>
        <translation>未捕获到 %1 的启动，因此无法连同数据打开该内核。</translation>
    </message>
    <message>
        <source>The program&apos;s result</source>
        <translation>程序的结果</translation>
    </message>
    <message>
        <source>Run starts the saved version of %1 with your Python. Its Triton kernels run on the CPU executor, with all checks on.</source>
        <translation>“运行”会用您的 Python 启动已保存的 %1。其 Triton 内核在 CPU 执行器上运行，并进行全部检查。</translation>
    </message>
    <message>
        <source>These fields were filled in from the capture. Check them before you run the program on this machine.</source>
        <translation>这些字段是根据捕获填写的。在本机运行该程序之前，请先检查。</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProgressBanner</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProjectFiles</name>
    <message>
        <source>The suggestion was tried on the saved version of this header. Save your changes, then try the suggestion again.</source>
        <translation>该建议是在此头文件已保存的版本上试用的。请先保存您的更改，再重新试用该建议。</translation>
    </message>
    <message>
        <source>The edit has been applied to this header. Save the header to compile with the edit.</source>
        <translation>修改已应用到此头文件。保存后即可用修改后的内容编译。</translation>
    </message>
    <message>
        <source>Put the cursor on an #include.</source>
        <translation>请将光标放在 #include 上。</translation>
    </message>
    <message>
        <source>%1 is not one of your own headers.</source>
        <translation>%1 不是您自己的头文件。</translation>
    </message>
    <message>
        <source>Baseline from git</source>
        <translation>从 git 获取基线</translation>
    </message>
    <message>
        <source>Choose a commit, or type a revision such as main or HEAD~1:</source>
        <translation>选择一个提交，或输入 main、HEAD~1 等修订版本：</translation>
    </message>
</context>
<context>
    <name>heddle::window::Rail</name>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 spills</source>
        <translation>%1 次溢出</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 个 VGPR</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 is the baseline.</source>
        <translation>%1 是基线。</translation>
    </message>
    <message>
        <source>Click to make %1 the baseline.</source>
        <translation>单击可将 %1 设为基线。</translation>
    </message>
    <message>
        <source>Make it the &amp;baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Restore its text</source>
        <translation>恢复其文本(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Rename version</source>
        <translation>重命名版本</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>heddle::window::ResultPages</name>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>Source alone, side by side</source>
        <translation>仅并排显示源码</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>TTGIR</source>
        <translation>TTGIR</translation>
    </message>
    <message>
        <source>Alt+7</source>
        <translation>Alt+7</translation>
    </message>
</context>
<context>
    <name>heddle::window::ResultsPane</name>
    <message>
        <source>The launch settings appear here once a kernel has compiled and is selected.</source>
        <translation>内核编译完成并被选中后，这里将显示启动配置。</translation>
    </message>
    <message>
        <source>Only source can be run.</source>
        <translation>只有源码可以运行。</translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation>%1 针对 %2 的运行</translation>
    </message>
    <message>
        <source>A sweep of %1 for %2</source>
        <translation>%1 针对 %2 的扫描</translation>
    </message>
    <message>
        <source>Compiling… The first compile takes longer, because it also prepares the headers.</source>
        <translation>正在编译… 首次编译还需准备头文件，因此耗时较长。</translation>
    </message>
    <message>
        <source>No kernel to show</source>
        <translation>没有可显示的内核</translation>
    </message>
    <message>
        <source>%1, against the baseline “%2”</source>
        <translation>%1，对比基线“%2”</translation>
    </message>
    <message>
        <source>The source does not compile. These figures are from the last version that compiled.</source>
        <translation>源码无法编译。这些数值来自上次成功编译的版本。</translation>
    </message>
    <message>
        <source>The source does not compile. The errors are under Problems.</source>
        <translation>源码无法编译。错误见“问题”。</translation>
    </message>
    <message>
        <source>This version was not compared with the baseline, because the two differ in %1.</source>
        <translation>此版本未与基线比较，因为两者在以下方面不同：%1。</translation>
    </message>
    <message>
        <source>Compare anyway</source>
        <translation>仍然比较</translation>
    </message>
    <message>
        <source>Take care: this comparison is not like for like. The two versions differ in %1.</source>
        <translation>注意：两个版本的条件不同，差异在于：%1。</translation>
    </message>
    <message>
        <source>Heddle could not check that these match the baseline, because they were not recorded: %1.</source>
        <translation>以下各项未被记录，因此 Heddle 无法核对它们是否与基线相同：%1。</translation>
    </message>
    <message>
        <source>Before a suggestion</source>
        <translation>应用建议之前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Guessing a launch…</source>
        <translation>正在猜测启动配置…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>%1, against %2 of the baseline “%3”</source>
        <translation>%1，对比基线“%3”中的 %2</translation>
    </message>
    <message>
        <source>%1. Your edits will be compared with the baseline “%2”.</source>
        <translation>%1。您的修改将与基线“%2”比较。</translation>
    </message>
    <message>
        <source>This Python file has not been compiled yet. Use the button above the editor to compile it.</source>
        <translation>此 Python 文件尚未编译。请用编辑器上方的按钮编译它。</translation>
    </message>
</context>
<context>
    <name>heddle::window::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Chosen for each target</source>
        <translation>按目标自动选择</translation>
    </message>
    <message>
        <source>Enter rocm, llvm, or the path to a ROCm installation, a CUDA toolkit or clang</source>
        <translation>填写 rocm、llvm，或 ROCm、CUDA 工具包、clang 的路径</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Remote &amp;devices…</source>
        <translation>远程设备(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Toolchain</source>
        <translation>工具链(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>The language changes at the next start. The translations are model-made.</source>
        <translation>语言在下次启动时更改。译文由模型生成。</translation>
    </message>
    <message>
        <source>The Python on the PATH</source>
        <translation>PATH 中的 Python</translation>
    </message>
    <message>
        <source>The Python interpreter that has Triton and PyTorch installed. Only Triton kernels need Python.</source>
        <translation>装有 Triton 和 PyTorch 的 Python 解释器。只有 Triton 内核需要 Python。</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>Python(&amp;P)</translation>
    </message>
</context>
<context>
    <name>heddle::window::SourcePane</name>
    <message>
        <source>This is a header of %1. Saving the header compiles that file again.</source>
        <translation>这是 %1 的头文件。保存头文件后将重新编译该文件。</translation>
    </message>
    <message>
        <source>This is a source file of %1. It may have changed since the build.</source>
        <translation>这是 %1 的源文件。构建之后它可能已被修改。</translation>
    </message>
    <message>
        <source>This is a saved result. You can read it, but not edit it.</source>
        <translation>这是已保存的结果，可查看但不可编辑。</translation>
    </message>
    <message>
        <source>This is a saved report. You can read it, but not edit it.</source>
        <translation>这是已保存的报告，可查看但不可编辑。</translation>
    </message>
    <message>
        <source>This is %1, with code for:</source>
        <translation>这是 %1，包含以下目标的代码：</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>生成工具：%1</translation>
    </message>
    <message>
        <source>Choose a kernel under Kernels. To compare two builds, open the other build with File &gt; Open as baseline.</source>
        <translation>请在“内核”页选择内核。要比较两个构建，请用“文件 &gt; 作为基线打开”打开另一个。</translation>
    </message>
    <message>
        <source>If the binary has debug information and its source is on this machine, click an instruction to open the source.</source>
        <translation>若二进制文件带有调试信息且源码在本机，单击指令即可打开源码。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Another program changed this file, and you have edits that are not saved.</source>
        <translation>其他程序修改了此文件，而您有未保存的更改。</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>从磁盘加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>已重新加载</translation>
    </message>
    <message>
        <source>Another program changed the experiment file, and you have changed the launch here.</source>
        <translation>其他程序修改了实验文件，而您在此修改了启动配置。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Heddle closed unexpectedly. These are your unsaved edits; Undo goes back to the saved file.</source>
        <translation>Heddle 意外关闭。这些是您未保存的更改；撤销可回到已保存的文件。</translation>
    </message>
    <message>
        <source>This file was deleted or moved. Save to keep its text.</source>
        <translation>此文件已被删除或移动。保存即可保留其文本。</translation>
    </message>
    <message>
        <source>This file is not UTF-8. Its original bytes are unchanged, but the characters that you added from outside Latin-1 are saved as UTF-8.</source>
        <translation>此文件不是 UTF-8 编码。其原有字节保持不变，您添加的 Latin-1 以外的字符以 UTF-8 保存。</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>This kernel is from Triton&apos;s cache, and runs as it was compiled. To edit the kernel, open its Python script and run the script.</source>
        <translation>此内核来自 Triton 缓存，按编译时的样子运行。若要编辑，请打开并运行其 Python 脚本。</translation>
    </message>
    <message>
        <source>Heddle has to run this script to learn the types and constants of its Triton kernels. No GPU is needed.</source>
        <translation>Heddle 需要运行此脚本，才能得知其中 Triton 内核的类型和常量。无需 GPU。</translation>
    </message>
    <message>
        <source>Run the script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>To compile your edits, Heddle has to run Python code from this file. Allow this only if you trust the file.</source>
        <translation>要编译您的修改，Heddle 必须运行此文件中的 Python 代码。请仅在信任此文件时允许。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>%1 has its own folder in Triton&apos;s cache. Open that folder to run the kernel.</source>
        <translation>%1 在 Triton 缓存中有单独的文件夹。打开该文件夹即可运行此内核。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>heddle::window::StudyPane</name>
    <message>
        <source>%1 as CSV</source>
        <translation>%1（CSV）</translation>
    </message>
    <message>
        <source>%1 as Markdown</source>
        <translation>%1（Markdown）</translation>
    </message>
    <message>
        <source>%1 as HTML</source>
        <translation>%1（HTML）</translation>
    </message>
</context>
<context>
    <name>heddle::window::Sweeper</name>
    <message>
        <source>Two candidates of the sweep</source>
        <translation>扫描中的两个候选项</translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation>之前：%1
之后：%2</translation>
    </message>
    <message>
        <source>The two candidates could not be run: %1</source>
        <translation>无法运行这两个候选项：%1</translation>
    </message>
</context>
<context>
    <name>heddle::window::VariantKeeper</name>
    <message>
        <source>Running %1 variants on equal inputs… %2</source>
        <translation>正在用相同的输入运行 %1 个变体… %2</translation>
    </message>
    <message>
        <source>Waiting until the kernel has been compiled and checked…</source>
        <translation>正在等待内核编译和检查完成…</translation>
    </message>
    <message>
        <source>The selected kernel has no variants. Variants are kernels of one file that have the same parameter names, or the same name apart from digits.</source>
        <translation>所选内核没有变体。变体是指同一文件中参数名相同，或除数字外名称相同的内核。</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>Two variants: %1.</source>
        <translation>两个变体：%1。</translation>
    </message>
</context>
<context>
    <name>heddle::window::WaitsPane</name>
    <message>
        <source>Compare with a prediction…</source>
        <translation>与预测比较…</translation>
    </message>
    <message>
        <source>Choose a saved prediction or run result of the same kernel.</source>
        <translation>请选择同一内核已保存的预测或运行结果。</translation>
    </message>
    <message>
        <source>Measured waits</source>
        <translation>实测等待</translation>
    </message>
    <message>
        <source>Open a prediction</source>
        <translation>打开预测</translation>
    </message>
</context>
<context>
    <name>heddle::window::WorkbenchBar</name>
    <message>
        <source>Workbench</source>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The GPU to compile for</source>
        <translation>编译所针对的 GPU</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Where kernels run</source>
        <translation>内核的运行位置</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The kernel to show and to run</source>
        <translation>要显示和运行的内核</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The kernel of the baseline to compare with</source>
        <translation>用于比较的基线内核</translation>
    </message>
    <message>
        <source>Instantiate a template…</source>
        <translation>实例化模板…</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>同名内核</translation>
    </message>
    <message>
        <source>Remote devices…</source>
        <translation>远程设备…</translation>
    </message>
    <message>
        <source>Instantiate a template</source>
        <translation>实例化模板</translation>
    </message>
    <message>
        <source>The kernel with its template arguments, such as gemm&lt;32&gt;:</source>
        <translation>带模板实参的内核，例如 gemm&lt;32&gt;：</translation>
    </message>
    <message>
        <source>A called function…</source>
        <translation>被调用的函数…</translation>
    </message>
    <message>
        <source>Called function</source>
        <translation>被调用的函数</translation>
    </message>
    <message>
        <source>Show the machine code and waits of:</source>
        <translation>显示以下函数的机器码和等待：</translation>
    </message>
    <message>
        <source>Edit the launch and its inputs (Ctrl+8)</source>
        <translation>编辑启动配置及其输入（Ctrl+8）</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
</context>
</TS>
