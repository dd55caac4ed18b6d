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
        <source>{}: is {}, and the baseline of a plan is a plan or a graph</source>
        <translation>{0}：是{1}，而规划的基线必须是规划或图</translation>
    </message>
    <message>
        <source>{}: a workspace cannot hold another</source>
        <translation>{0}：工作区不能包含另一个工作区</translation>
    </message>
    <message>
        <source>Look into </source>
        <translation>检查 </translation>
    </message>
    <message>
        <source>It takes {:.0f}% of the trace. Analyse its source or its binary together with the trace, for advice that is weighted by that.</source>
        <translation>它占跟踪的 {0}%。将其源码或二进制文件与跟踪一起分析，可得到按此加权的建议。</translation>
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
        <source>Tried on a GPU, it saved {:.0f}% of the kernel&apos;s time.</source>
        <translation>在 GPU 上试用，节省了内核时间的 {0}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> from </source>
        <translation> 依据 </translation>
    </message>
    <message>
        <source>By a rule of thumb{}, {:.0f}% of the kernel&apos;s time.</source>
        <translation>按经验估计{0}，为内核时间的 {1}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The kernel is in no open trace, so what that is worth is unknown.</source>
        <translation> 该内核不在任何已打开的跟踪中，因此收益未知。</translation>
    </message>
    <message>
        <source> The kernel is {:.1f}% of {}.</source>
        <translation> 该内核占 {1} 的 {0}%。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>it has no profile, or its device no roof</source>
        <translation>没有剖析数据，或其设备没有 Roofline</translation>
    </message>
    <message>
        <source>, and the peak of {} was not measured</source>
        <translation>，且未测量 {0} 的峰值</translation>
    </message>
    <message>
        <source> It faulted: {}.</source>
        <translation> 发生故障：{0}。</translation>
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
        <source>Give {} more workgroups</source>
        <translation>为 {0} 增加工作组</translation>
    </message>
    <message>
        <source>Its grid has {}, and {} has {} compute units, so the others stay idle. Share the work out more finely, or run it beside other kernels.</source>
        <translation>其网格有 {0} 个，而 {1} 有 {2} 个计算单元，其余单元空闲。请更细地划分工作，或让它与其他内核并行运行。</translation>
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
        <source>It gives the same outputs, and takes {} where this takes {}.</source>
        <translation>基线的输出相同，耗时 {0}，而当前版本耗时 {1}。</translation>
    </message>
    <message>
        <source>Both were timed in one run.</source>
        <translation>两者在同一次运行中计时。</translation>
    </message>
    <message>
        <source>It takes {} on {}.{}</source>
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
        <source>it fits in the cache, so the memory&apos;s bandwidth is not its limit</source>
        <translation>它能放入缓存，因此不受内存带宽限制</translation>
    </message>
    <message>
        <source>Multiply {} as {} on {}</source>
        <translation>将 {0} 以 {1} 格式相乘，设备为 {2}</translation>
    </message>
    <message>
        <source>A product takes {}, and with CSR {}. Converting takes {}, which {} products repay.</source>
        <translation>一次乘积耗时 {0}，CSR 为 {1}。转换耗时 {2}，{3} 次乘积即可抵消。</translation>
    </message>
    <message>
        <source>For each product, with both results checked against Eigen&apos;s.</source>
        <translation>按每次乘积计，两个结果均已与 Eigen 核对。</translation>
    </message>
    <message>
        <source>Multiply {} on {}</source>
        <translation>将 {0} 的乘法交给 {1}</translation>
    </message>
    <message>
        <source>{} takes {} there, and the best on the CPU {}. The matrix and the vectors must stay on the device.</source>
        <translation>{0} 在该设备上耗时 {1}，CPU 上最快为 {2}。矩阵和向量必须留在设备上。</translation>
    </message>
    <message>
        <source>For each product, without transfers.</source>
        <translation>按每次乘积计，不含传输。</translation>
    </message>
    <message>
        <source>Store {} as {}</source>
        <translation>将 {0} 存储为 {1}</translation>
    </message>
    <message>
        <source>It takes {}, and as CSR {}.</source>
        <translation>占用 {0}，CSR 为 {1}。</translation>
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
        <source>Its arena is unknown, since a size is.</source>
        <translation>有大小未知，因此内存池大小未知。</translation>
    </message>
    <message>
        <source>Its arena is unknown until {} is bound.</source>
        <translation>绑定 {0} 之前，内存池大小未知。</translation>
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
        <source>Bytes of traffic, against writing and reading each buffer once.</source>
        <translation>流量字节数，与每个缓冲区各读写一次相比。</translation>
    </message>
    <message>
        <source>Buffers: {}, in an arena of {}.</source>
        <translation>缓冲区：{0}，位于 {1} 的内存池中。</translation>
    </message>
    <message>
        <source>It does not fit its capacity.</source>
        <translation>它超出了容量。</translation>
    </message>
    <message>
        <source>a trace does not say; add a timed run of this kernel</source>
        <translation>跟踪无法说明；请添加该内核的一次计时运行</translation>
    </message>
    <message>
        <source>in its run on {}, {}</source>
        <translation>在 {0} 上的运行中，{1}</translation>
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
        <source>The device is idle for {} {}. Gaps: {}, the longest {}. {}{}</source>
        <translation>设备空闲 {0}，{1}。间隙数：{2}，最长 {3}。{4}{5}</translation>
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
        <source>For {} the device only copies from or to the host. Copy from pinned memory on a stream of its own, or keep the data on the device.</source>
        <translation>有 {0} 的时间设备只在与主机之间复制。请在单独的流上从锁页内存复制，或把数据留在设备上。</translation>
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
        <source>it expands to more than the limit of {} times its size; unpack it first if that is right</source>
        <translation>解压后超过原大小 {0} 倍的上限；如果确实如此，请先解压</translation>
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
        <translation>未知的模式：{0}，schema_version 为 {1}；此版本的 Heddle 最高可读取版本 {2}</translation>
    </message>
    <message>
        <source>must be an array as long as those beside it</source>
        <translation>必须是与相邻数组等长的数组</translation>
    </message>
    <message>
        <source>has no possible value at {}</source>
        <translation>含有不可能的值，位置 {0}</translation>
    </message>
    <message>
        <source>is not a name that this version knows</source>
        <translation>不是此版本已知的名称</translation>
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
        <source>must be a whole number within 2^62</source>
        <translation>必须是 2^62 以内的整数</translation>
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
        <translation>必须是 {0}</translation>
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
        <translation>含有版本为 {0}、方法为 {1} 的压缩包；Heddle 可读取使用 zlib 或 zstd 的版本 1 至 3</translation>
    </message>
    <message>
        <source>has a compressed bundle of {} MiB; the limit is {} MiB</source>
        <translation>含有 {0} MiB 的压缩包；上限为 {1} MiB</translation>
    </message>
    <message>
        <source>the size is more than its data can hold</source>
        <translation>声明的大小超出其数据所能容纳的范围</translation>
    </message>
    <message>
        <source>has a compressed bundle that is damaged: {}</source>
        <translation>含有损坏的压缩包：{0}</translation>
    </message>
    <message>
        <source>has a compressed bundle, and {}</source>
        <translation>含有压缩包，且 {0}</translation>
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
        <source>has an offload bundle that is damaged: it does not start as one</source>
        <translation>含有损坏的 offload 包：开头不正确</translation>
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
        <translation>未知的模式：kind {0}，schema_version {1}；Heddle 读取 schema_version 为 0 的 {2}</translation>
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
        <source>names no function of /isa</source>
        <translation>未指向 /isa 中的函数</translation>
    </message>
    <message>
        <source>names an instruction or a block that the function does not have</source>
        <translation>指向函数中不存在的指令或基本块</translation>
    </message>
    <message>
        <source>This is its code for {}. It has {}.</source>
        <translation>这是针对 {0} 的代码。现有 {1}。</translation>
    </message>
    <message>
        <source>It has no kernel for this target, or none that was asked for.</source>
        <translation>没有针对此目标的内核，或没有所要求的内核。</translation>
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
        <translation>二进制文件不记录启动时添加的 LDS。在给出之前它是未知的，占用率只是上限。</translation>
    </message>
    <message>
        <source>The machine code and waits of {} of its {} kernels have been analysed.</source>
        <translation>已分析 {1} 个内核中 {0} 个的机器码和等待。</translation>
    </message>
    <message>
        <source>Assumed {} threads a block, the most that the kernel allows.</source>
        <translation>假定每块 {0} 个线程，即内核允许的最大值。</translation>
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
        <source>The launch would fail: it has {} threads a block, and the kernel allows {}.</source>
        <translation>启动会失败：每块有 {0} 个线程，而内核只允许 {1} 个。</translation>
    </message>
    <message>
        <source>The compilation failed with {}, so a 0 in this report proves nothing.</source>
        <translation>编译因 {0} 失败，因此报告中的 0 说明不了什么。</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles on the CPU executor need none.</source>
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
        <source> So have {} more.</source>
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
        <translation>不是有效的 IR，LLVM 版本为 </translation>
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
        <source>there is no kernel &apos;{}&apos;, nor any other; name a template kernel with its arguments, such as gemm&lt;64&gt;</source>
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
        <translation>编译时未使用 {0} 中的参数：{1}</translation>
    </message>
    <message>
        <source>compiled with the flags {}in {}</source>
        <translation>编译参数{0}来自 {1}</translation>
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
        <source>; that build is for {}, and this is for {}</source>
        <translation>；该构建面向 {0}，而本次面向 {1}</translation>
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
        <source>a variable refers to itself</source>
        <translation>某个变量引用了自身</translation>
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
        <source>it includes more than {} of the repository&apos;s files</source>
        <translation>它包含的仓库文件超过 {0} 个</translation>
    </message>
    <message>
        <source>its repository has no revision &apos;{}&apos;</source>
        <translation>其仓库没有修订版本 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not one revision</source>
        <translation>&apos;{0}&apos; 不是单个修订版本</translation>
    </message>
    <message>
        <source>there was no such file in the revision {}</source>
        <translation>该文件不存在于修订版本 {0}</translation>
    </message>
    <message>
        <source>it was not source in the revision {}</source>
        <translation>它不是源码，修订版本为 {0}</translation>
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
        <source>{}: {}, and a wave of this target has 64 lanes</source>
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
        <source>a missing header cannot be left empty here, because it may define {}, which an #if tests; give its folder with -I</source>
        <translation>缺失的头文件在此不能留空，因为它可能定义了某个 #if 所检测的 {0}；请用 -I 指定其目录</translation>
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
        <source>a launch was left out with the host code around it, so a template kernel that only it instantiates is missing; name that kernel with its arguments to compile it</source>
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
        <source> These were left empty: {}.</source>
        <translation> 以下头文件已留空：{0}。</translation>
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
        <source>these headers were not found, and were left empty: {}</source>
        <translation>未找到以下头文件，已将其留空：{0}</translation>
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
        <source>machine code for {} needs a CUDA toolkit, and {}; set CUDA_PATH. Runs and memory profiles on the CPU executor need none</source>
        <translation>{0} 的机器码需要 CUDA 工具包，但{1}；请设置 CUDA_PATH。在 CPU 执行器上运行和剖析内存则不需要</translation>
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
        <source>the device libraries are missing (package rocm-device-libs)</source>
        <translation>缺少设备库（软件包 rocm-device-libs）</translation>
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
        <source>Bank conflicts and coalescing are seen only in a run, which needs source and a launch.</source>
        <translation>bank 冲突和合并访问只能在运行中观察，这需要源码和启动配置。</translation>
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
        <source>{} At line {}: {}.</source>
        <translation>{0}第 {1} 行：{2}。</translation>
    </message>
    <message>
        <source>Registers and occupancy are unknown, so spills, scratch and residency are not looked at.</source>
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
        <source>Every turn of the loop at line {} waits until all its loads are back, with only {} in flight, so each pays the whole latency of memory. Unroll it by {}, so that several turns load together.</source>
        <translation>第 {0} 行的循环每轮都等待所有加载返回，而同时进行的加载只有 {1} 个，因此每轮都承担完整的内存延迟。请展开 {2} 次，让多轮一起加载。</translation>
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
        <source>__restrict__ would free {}, but would be a false promise: the launch passes {}.</source>
        <translation>__restrict__ 可以解除限制（{0}），但这是错误的承诺：启动时传入 {1}。</translation>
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
        <source>{} must stay behind earlier stores, because {} may point to the same memory. If no caller lets them overlap, mark them __restrict__, and the loads can go out together.</source>
        <translation>{0}：必须排在之前的存储之后，因为 {1} 可能指向同一内存。如果调用方不会让它们重叠，请标记 __restrict__，加载即可一起发出。</translation>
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
        <source>A GPU has no instruction for integer division. That by a variable at {}{} takes {} instructions. Make the divisor a constant or a template argument, take rows and columns from a two-dimensional grid, or shift if it is a power of two.</source>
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
        <source>Flat accesses at {} ({} in all) do not know whether they reach LDS or global memory, so each is waited for as both. That comes of a pointer that is volatile, is read from memory, or may point to either: use the array or the parameter itself.</source>
        <translation>flat 访问（{0}，共 {1} 处）不知道访问的是 LDS 还是全局内存，因此两者都要等待。原因是指针为 volatile、从内存读出或可能指向任一者：请直接使用数组或参数本身。</translation>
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
        <source>has no name, or that of another limiting resource</source>
        <translation>没有名称，或与另一个限制资源同名</translation>
    </message>
    <message>
        <source>{} by {} {} per {}, to {}</source>
        <translation>{0} 减少 {1} {2}（每 {3}），降至 {4}</translation>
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
        <source>Loom&apos;s rules are for reports of AMD GPUs that compiled.</source>
        <translation>Loom 的规则只适用于编译成功的 AMD GPU 报告。</translation>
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
        <source>keep {} at i ^ (i / {} % {}{}), which needs no more LDS but some arithmetic in every access</source>
        <translation>把{0} 放在 i ^ (i / {1} % {2}{3})，这不需要更多 LDS，但每次访问要多做一些运算</translation>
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
        <source>occupancy, from {} to {} waves per SIMD</source>
        <translation>占用率（每 SIMD 的 wave 数从 {0} 降到 {1}）</translation>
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
        <source>keep {} at i + i / {}{}, a pitch of {}</source>
        <translation>把{0} 放在 i + i / {1}{2}，行距为 {3}</translation>
    </message>
    <message>
        <source>{}, which costs {} bytes of LDS and {}</source>
        <translation>{0}，代价是 {1} 字节 LDS 和{2}</translation>
    </message>
    <message>
        <source>{} has bank conflicts at {}, but no pitch or swizzle that fits removes even half of them.</source>
        <translation>{0} 有 bank 冲突（{1}），但放得下的行距或 swizzle 连一半都无法消除。</translation>
    </message>
    <message>
        <source>Swizzle {}</source>
        <translation>swizzle {0}</translation>
    </message>
    <message>
        <source>Pad {}</source>
        <translation>填充 {0}</translation>
    </message>
    <message>
        <source>them over all its accesses</source>
        <translation>所有访问中的这些冲突</translation>
    </message>
    <message>
        <source>{:.0f}% of them, the most that any layout tried does</source>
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
        <source> It is the second of these that can be tried.</source>
        <translation> 可以尝试的是其中第二项。</translation>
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
        <source>{} has bank conflicts at {}, but its addresses were too many to replay, or had none in the workgroups that were recorded.</source>
        <translation>{0} 有 bank 冲突（{1}），但地址太多无法重放，或所记录的工作组中没有冲突。</translation>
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
        <source>Each access to {} at {} touches {} sectors of 32 bytes and uses {:.0f}% of them. </source>
        <translation>在 {1} 处对 {0} 的每次访问涉及 {2} 个 32 字节扇区，仅使用其中 {3}%。</translation>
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
        <source>It is a gather or a scatter: each lane takes its place from an index array, so the data decides how well it coalesces. Sort or renumber the indices so that neighbouring threads get nearby ones, or let a whole wave work on one run of them.</source>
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
        <source>The launch has {}, and</source>
        <translation>启动时有 {0} 个，</translation>
    </message>
    <message>
        <source>If no launch has more than {},</source>
        <translation>如果启动时都不超过 {0} 个，</translation>
    </message>
    <message>
        <source>The compiler allows for {} threads a block, which leaves each too few. {} __launch_bounds__({}) lets it use more, at some cost in occupancy.</source>
        <translation>编译器按每块 {0} 个线程分配，每个线程的寄存器太少。{1}__launch_bounds__({2}) 可让它使用更多寄存器，但占用率会有所下降。</translation>
    </message>
    <message>
        <source> at </source>
        <translation>，位于 </translation>
    </message>
    <message>
        <source>Keep fewer values live{}: use a smaller tile or unroll less, or ask for fewer waves if launch bounds ask for any.</source>
        <translation>请减少同时存活的值{0}：使用更小的分块、减少展开，或在 launch bounds 中要求更少的 wave。</translation>
    </message>
    <message>
        <source>Keep {} in registers</source>
        <translation>把 {0} 留在寄存器中</translation>
    </message>
    <message>
        <source>Unroll the loops over it in full ({}), so that every index is a constant.</source>
        <translation>请完全展开遍历它的循环（{0}），使每个下标都是常量。</translation>
    </message>
    <message>
        <source>Index it only by constants and unrolled counters, or move it to LDS.</source>
        <translation>只用常量和已展开的计数器作下标，或把它移到 LDS。</translation>
    </message>
    <message>
        <source>The array {} ({} bytes a thread) is in scratch memory, because its index at {} is not known when compiling. {}</source>
        <translation>数组 {0}（每线程 {1} 字节）位于暂存内存中，因为其下标（{2}）在编译时未知。{3}</translation>
    </message>
    <message>
        <source>Its dynamic LDS is not known without a launch, so neither is what limits its occupancy.</source>
        <translation>没有启动配置时动态 LDS 未知，因此也不知道什么限制了占用率。</translation>
    </message>
    <message>
        <source>The limit that {} put on occupancy is not known for this target.</source>
        <translation>此目标上{0}对占用率的限制未知。</translation>
    </message>
    <message>
        <source>Its occupancy is limited by {}, which cannot be cut.</source>
        <translation>其占用率受{0}限制，无法减少。</translation>
    </message>
    <message>
        <source>It spills already, so fewer registers would cost more than more waves bring.</source>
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
        <source> Launch bounds can ask the compiler for it, but it may then spill.</source>
        <translation> 可以用 launch bounds 要求编译器做到，但可能导致溢出。</translation>
    </message>
    <message>
        <source>Its block leaves lanes idle, but it never reads its thread&apos;s index, so more threads would all do the same work, and race. Divide the work among threads first.</source>
        <translation>它的块使部分通道空闲，但它从不读取线程索引，因此增加的线程只会做同样的工作并产生竞争。请先在线程之间划分工作。</translation>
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
        <source>the loop has a hint that is no plain #pragma</source>
        <translation>循环带有并非普通 #pragma 的提示</translation>
    </message>
    <message>
        <source>the array is used inside a macro, where its index cannot be edited</source>
        <translation>该数组在宏内使用，无法修改其下标</translation>
    </message>
    <message>
        <source>the index at line {} changes a variable, so it cannot be repeated</source>
        <translation>第 {0} 行的下标会修改变量，因此不能重复求值</translation>
    </message>
    <message>
        <source>line {} uses {} other than as an array</source>
        <translation>第 {0} 行未将 {1} 作为数组使用</translation>
    </message>
    <message>
        <source>Line {} uses {} other than by its subscripts, so the edit may change which elements it means.</source>
        <translation>第 {0} 行未通过下标使用 {1}，因此修改可能改变它所指的元素。</translation>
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
        <source>It saves {:.1f}% of the time (95% interval {:.1f}% to {:.1f}%).</source>
        <translation>节省 {0}% 的时间（95% 区间为 {1}% 到 {2}%）。</translation>
    </message>
    <message>
        <source>the version as it is does not run to its end{}</source>
        <translation>当前版本无法运行到结束{0}</translation>
    </message>
    <message>
        <source>the run stopped: {}</source>
        <translation>运行已中止：{0}</translation>
    </message>
    <message>
        <source>It has a new fault at line {}: {}.</source>
        <translation>第 {0} 行出现新故障：{1}。</translation>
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
        <source>The outputs agree.</source>
        <translation>输出一致。</translation>
    </message>
    <message>
        <source>The edit does not compile: </source>
        <translation>修改后无法编译：</translation>
    </message>
    <message>
        <source>It could not be tried: {}.</source>
        <translation>无法试用：{0}。</translation>
    </message>
    <message>
        <source>Keep a tile of {} in LDS</source>
        <translation>把 {0} 的分块保存在 LDS 中</translation>
    </message>
    <message>
        <source>A workgroup loads each byte of {} about {} times, at {}. Caches serve the repeats, but each is still a trip to them. Load a tile into LDS once, wait at a barrier, and read it from there.</source>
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
        <source>lacks one that is referred to, or has one without a value for each tuned parameter</source>
        <translation>缺少被引用的项，或有项未给出每个调优参数的值</translation>
    </message>
    <message>
        <source>the block has {} threads, and {} allows {}</source>
        <translation>线程块有 {0} 个线程，而 {1} 只允许 {2}</translation>
    </message>
    <message>
        <source>{} bytes of LDS are more than the {} of a workgroup</source>
        <translation>{0} 字节 LDS 超过工作组的 {1} 字节</translation>
    </message>
    <message>
        <source>not even one block fits</source>
        <translation>连一个线程块都放不下</translation>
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
        <source>the baseline did not run to its end beside it</source>
        <translation>与之对比的基线未运行到结束</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The baseline has a finding, which comes before any tuning: {}. Candidates may have it too.</source>
        <translation>基线存在问题，应在调优之前解决：{0}。候选项可能也有此问题。</translation>
    </message>
    <message>
        <source>The baseline changes no buffer, so the candidates&apos; agreement with it shows nothing.</source>
        <translation>基线不改变任何缓冲区，因此候选与它一致说明不了什么。</translation>
    </message>
    <message>
        <source>{}; what is done is kept, so run the sweep again to go on</source>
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
        <source>the jobs must be from 1 to {}</source>
        <translation>作业数的范围必须是 1 到 {0}</translation>
    </message>
    <message>
        <source>several jobs on one GPU would spoil each other&apos;s times; give a launcher that finds each its own, such as &apos;srun --gpus=1&apos;</source>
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
        <source>{} has changed since this version, so it cannot be compiled for {}; go back to {}, or set a new baseline</source>
        <translation>{0} 在此版本之后已更改，因此无法为 {1} 编译；请回到 {2}，或设置新的基线</translation>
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
        <translation>{0} 个参数已给出，而 {1} 需要 {2}</translation>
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
        <translation>它需要数值，而不是缓冲区</translation>
    </message>
    <message>
        <source>give its fields in braces, such as {{{} = 1}}</source>
        <translation>请在花括号中给出各字段，例如 {{{0} = 1}}</translation>
    </message>
    <message>
        <source>Heddle cannot fill in a value of this type; {{}} leaves it zero</source>
        <translation>Heddle 无法填入此类型的值；{{}} 将其置零</translation>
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
        <source>the last is </source>
        <translation>最后一个是 </translation>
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
        <translation>{0} 个值被用于 {1} 个元素</translation>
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
        <source>a tuned parameter needs a name of its own, and a list of at least one number</source>
        <translation>调优参数需要唯一的名称和至少含一个数的列表</translation>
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
        <source>there is no function {} of {} arguments; use ceil_div, round_up, min, max or pow of two, or sqrt or log2 of one</source>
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
        <source>the parameter {} is defined by itself</source>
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
        <translation>GPU 会拒绝此次启动：网格在 {1} 方向有 {0} 个块，上限为 {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has {} threads in {}, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：网格在 {1} 方向有 {0} 个线程，上限为 {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the block has {} threads in z, and the limit is {}</source>
        <translation>GPU 会拒绝此次启动：块在 z 方向有 {0} 个线程，上限为 {1}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: {} threads with {} registers each do not fit on a multiprocessor; use a smaller block, or __launch_bounds__({})</source>
        <translation>GPU 会拒绝此次启动：{0} 个线程、每个 {1} 个寄存器，一个多处理器容纳不下；请使用更小的块，或 __launch_bounds__({2})</translation>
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
        <source>{} and {} are steps of one chain, so neither can run in place of the other; make one an [[alternative]]</source>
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
        <source>{} finds no {} there; copy heddle-runner to a folder on that machine&apos;s PATH, or give its path as the runner</source>
        <translation>{0} 在那里找不到 {1}；请把 heddle-runner 复制到那台机器 PATH 中的目录，或将其路径指定为运行器</translation>
    </message>
    <message>
        <source>{}: the connection was lost; nothing came from the runner for {:g} s</source>
        <translation>{0}：连接已断开；运行器 {1} 秒没有响应</translation>
    </message>
    <message>
        <source>{}: the connection was lost while the job ran; it {}{}</source>
        <translation>{0}：作业运行期间连接断开；进程{1}{2}</translation>
    </message>
    <message>
        <source>{} ended with no answer from a heddle-runner; it must pass standard input and output on{}</source>
        <translation>{0} 已结束，但没有收到 heddle-runner 的应答；它必须转发标准输入和输出{1}</translation>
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
        <source>line {}: the value of {} is &apos;{}&apos;, which is not a number</source>
        <translation>第 {0} 行：{1} 的值为 &apos;{2}&apos;，不是数值</translation>
    </message>
    <message>
        <source>has the header of a file of counters, but no values</source>
        <translation>有计数器文件的表头，但没有数值</translation>
    </message>
    <message>
        <source>The counters of {} are of a launch of {} threads, and this one has {}.</source>
        <translation>{0} 的计数器来自 {1} 个线程的启动，而本次有 {2} 个。</translation>
    </message>
    <message>
        <source>The counters are of another vendor&apos;s GPU than {}, so the figures need not agree.</source>
        <translation>计数器来自与 {0} 不同厂商的 GPU，数值不一定一致。</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> 等</translation>
    </message>
    <message>
        <source>{} has counters for none of these kernels. It has {}{}.</source>
        <translation>{0} 没有这些内核的计数器。现有 {1}{2}。</translation>
    </message>
    <message>
        <source>timing takes from {} to {} pairs of samples</source>
        <translation>计时需要 {0} 到 {1} 对样本</translation>
    </message>
    <message>
        <source>a sample can have at most {} dispatches</source>
        <translation>每个样本最多 {0} 次调度</translation>
    </message>
    <message>
        <source>with the cache flushed, a sample has one dispatch: the second would find it full again</source>
        <translation>清空缓存时每个样本只有一次调度：第二次调度时缓存已被填满</translation>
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
        <source>No races were searched for, because the checking build failed: {}</source>
        <translation>未搜索竞争，因为检查用构建失败：{0}</translation>
    </message>
    <message>
        <source>A wave of {} has 64 lanes, and the source assumes 32 lanes at {}.</source>
        <translation>{0} 的 wave 有 64 个通道，而源码假定 32 个：{1}。</translation>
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
        <source> with a control that is not a constant</source>
        <translation>（控制值不是常量）</translation>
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
        <source>there is no machine code to match it to: {}</source>
        <translation>没有可对应的机器码：{0}</translation>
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
        <source>The IR of {} cannot be read ({}), so the executor runs that of {}.</source>
        <translation>无法读取 {0} 的 IR（{1}），因此执行器运行 {2} 的 IR。</translation>
    </message>
    <message>
        <source>the kernel {} cannot run: {}</source>
        <translation>内核 {0} 无法运行：{1}</translation>
    </message>
    <message>
        <source>it has {} elements, and the reference has {}</source>
        <translation>它有 {0} 个元素，而参考值有 {1}</translation>
    </message>
    <message>
        <source>{} elements of {} differ, by up to {:g}</source>
        <translation>{0} 个元素（属于 {1}）不同，最大相差 {2}</translation>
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
        <source>the NumPy header&apos;s shape holds &apos;{}&apos;</source>
        <translation>NumPy 文件头中的形状含有 &apos;{0}&apos;</translation>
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
        <source>; the launch sets its size, as --shared does</source>
        <translation>；其大小由启动配置决定（如 --shared）</translation>
    </message>
    <message>
        <source>to &apos;{}&apos;, which is constant</source>
        <translation>目标 &apos;{0}&apos; 是常量</translation>
    </message>
    <message>
        <source>an access of {} bytes starts at byte {}, which is no multiple of {}, and this GPU faults on that; it is at {}</source>
        <translation>一次 {0} 字节的访问从第 {1} 字节开始，不是 {2} 的倍数，此 GPU 会因此出错；位置为 {3}</translation>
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
        <source>The GPU holds {} of this launch&apos;s {} workgroups at once, and those that it holds are waiting. If they wait for the others, it hangs there too.</source>
        <translation>GPU 同时只能容纳本次启动的 {1} 个工作组中的 {0} 个，而这些工作组正在等待。如果它们在等待其余工作组，在 GPU 上同样会挂起。</translation>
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
        <source>lane {} calls a _sync function whose mask, {:#x}, leaves it out, so the result is undefined</source>
        <translation>通道 {0} 调用了 _sync 函数，但掩码 {1} 不包含该通道，因此结果未定义</translation>
    </message>
    <message>
        <source>the mask of a _sync function, {:#x}, names lane {}, which goes on without calling it with that mask, so the result is undefined</source>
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
        <translation>（自声明起），声明行号 {0}</translation>
    </message>
    <message>
        <source>reads {}, and nothing has written it{}</source>
        <translation>读取了{0}，但此前没有写入{1}</translation>
    </message>
    <message>
        <source>Lines {} and {} signal through a volatile variable. That works on today&apos;s GPUs, but only atomics promise it.</source>
        <translation>第 {0} 行和第 {1} 行通过 volatile 变量传递信号。这在当今的 GPU 上可行，但只有原子操作才有保证。</translation>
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
        <source>{} of block {}</source>
        <translation>{0}（块 {1}）</translation>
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
        <source>the timer of {} gave {} ms for {}</source>
        <translation>{0} 的计时器给出 {1} ms，对象为 {2}</translation>
    </message>
    <message>
        <source>{}; the CPU executor may say where</source>
        <translation>{0}；CPU 执行器或许能指出位置</translation>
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
        <source>a probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>measuring the device</source>
        <translation>测量设备</translation>
    </message>
    <message>
        <source>the {} is from {} {} (job format {}), and this is {} {} (job format {}); use the heddle-runner that came with that heddle</source>
        <translation>{0}来自 {1} {2}（作业格式 {3}），而这里是 {4} {5}（作业格式 {6}）；请使用与该 heddle 配套的 heddle-runner</translation>
    </message>
    <message>
        <source>the {} was changed on its way, as by a terminal (ssh -t) or by a copy in text mode</source>
        <translation>{0}在传输中被改动，例如经过终端（ssh -t）或以文本模式复制</translation>
    </message>
    <message>
        <source>the {} is from another build of {}</source>
        <translation>{0}来自另一次构建的 {1}</translation>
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
        <source>that is heddle-runner {} (job format {}), and this is heddle {} (job format {}); copy this one&apos;s runner there</source>
        <translation>那边是 heddle-runner {0}（作业格式 {1}），这边是 heddle {2}（作业格式 {3}）；请把这边的运行器复制过去</translation>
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
        <source>must be from the array&apos;s ideal to below its own</source>
        <translation>必须不小于数组的理想值且小于其当前值</translation>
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
        <source>{} holds {} NaN. Reading LDS or scratch that was never written is one way to get them.</source>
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
        <source>From the arena, {} faults: {}.</source>
        <translation>从内存池运行时，{0} 发生故障：{1}。</translation>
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
        <translation>{0} 到 {1}</translation>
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
        <source>In {} from the arena, {}.</source>
        <translation>从内存池运行的{0}中，{1}。</translation>
    </message>
    <message>
        <source> Two runs with nothing shared differ too.</source>
        <translation> 完全不共享的两次运行也不一致。</translation>
    </message>
    <message>
        <source> The chain reads parts of {} that it never writes, so that cannot be shared: use --keep {}.</source>
        <translation> 该链读取了 {0} 中从未写入的部分，因此它不能共享：请使用 --keep {1}。</translation>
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
        <source>an earlier launch was only sampled, so this one saw other data than on the GPU</source>
        <translation>之前的启动只做了抽样，因此本次看到的数据与 GPU 上不同</translation>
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
        <source>it ran once, and failed when it was repeated for timing: </source>
        <translation>运行了一次，但为计时而重复时失败：</translation>
    </message>
    <message>
        <source>A kernel may read what it writes, so each sample is one dispatch on restored buffers, and includes the timer&apos;s own cost of a few microseconds. If the values do not affect its speed, ask for more dispatches in a sample.</source>
        <translation>内核可能读取自己写入的内容，因此每个样本是在恢复后的缓冲区上调度一次，并包含计时器自身几微秒的开销。如果数值不影响速度，可增加每个样本的调度次数。</translation>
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
        <source>was killed, perhaps for want of memory</source>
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
        <source>is a pointer of Git LFS, and not the model; fetch that with `git lfs pull`</source>
        <translation>是 Git LFS 指针而不是模型；请用 `git lfs pull` 获取</translation>
    </message>
    <message>
        <source>the lifetimes of a table or of a saved plan are settled, so nothing more can be kept</source>
        <translation>表或已保存规划中的生命周期已确定，无法再保留更多内容</translation>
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
        <source>the trace {} has more than the {} events that the kernel takes</source>
        <translation>跟踪 {0} 的事件数超过内核可处理的 {1} 个</translation>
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
        <source>some are </source>
        <translation>例如 </translation>
    </message>
    <message>
        <source>no annotation starts with &apos;{}&apos;; {}</source>
        <translation>没有以 &apos;{0}&apos; 开头的标注；{1}</translation>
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
        <source>{} rows have the transition &apos;{}&apos;, which is no start or completion, and are left out.</source>
        <translation>{0} 行的状态转换为 &apos;{1}&apos;，既非开始也非完成，已略去。</translation>
    </message>
    <message>
        <source>{} cases have no event, and are left out.</source>
        <translation>{0} 个案例没有事件，已略去。</translation>
    </message>
    <message>
        <source>{} has ts &apos;{}&apos; and dur &apos;{}&apos;, which are no times in microseconds</source>
        <translation>{0} 的 ts 为 &apos;{1}&apos;、dur 为 &apos;{2}&apos;，不是以微秒计的时间</translation>
    </message>
    <message>
        <source>{} events of the GPU begin and never end, and are left out.</source>
        <translation>GPU 的 {0} 个事件只有开始而没有结束，已略去。</translation>
    </message>
    <message>
        <source>Events that begin and end are not in order of time on their thread, so they may be paired wrongly. Sort the file&apos;s events by ts.</source>
        <translation>开始和结束事件在其线程上未按时间排序，因此可能配对错误。请按 ts 对文件中的事件排序。</translation>
    </message>
    <message>
        <source>{} begins at &apos;{}&apos; and ends at &apos;{}&apos;, which are no times in microseconds</source>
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
        <source> in the order of day and month that the others have</source>
        <translation>（按其他行的日月顺序）</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no time or date{}</source>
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
        <source>Times that are numbers are taken as {}; --time-unit says otherwise.</source>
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
        <source>it is no event of an agent; if it is a row of totals, delete it</source>
        <translation>这不是某个 agent 的事件；如果是合计行，请删除</translation>
    </message>
    <message>
        <source>it has no start or no end</source>
        <translation>缺少开始或结束时间</translation>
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
        <source>it is larger than the limit of {} GiB for a table</source>
        <translation>超过表格 {0} GiB 的上限</translation>
    </message>
    <message>
        <source>is a binary file, and no trace or log that Heddle knows</source>
        <translation>是二进制文件，不是 Heddle 已知的跟踪或日志</translation>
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
        <source>it has no kernel, copy or fill of a GPU{}</source>
        <translation>其中没有 GPU 的内核、复制或填充{0}</translation>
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
        <source>&apos;{}&apos; is no date as XES has them, such as 2024-01-31T09:00:00+01:00</source>
        <translation>&apos;{0}&apos; 不是 XES 格式的日期（例如 2024-01-31T09:00:00+01:00）</translation>
    </message>
    <message>
        <source>line {}: not valid XML: {}</source>
        <translation>第 {0} 行：不是有效的 XML：{1}</translation>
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
        <source>nothing was fused, and nothing has run</source>
        <translation>没有融合，也尚未运行</translation>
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
        <source>rlx has fused this graph already, and does not record what it missed.</source>
        <translation>rlx 已融合此图，且不记录错失的融合。</translation>
    </message>
    <message>
        <source>rlx&apos;s own arena has {} bytes. It holds the weights too, and counts what is unbound as 0.</source>
        <translation>rlx 自己的内存池为 {0} 字节。其中包含权重，且把未绑定的大小计为 0。</translation>
    </message>
    <message>
        <source>its schema is {}; of oa&apos;s files Heddle reads {}, which lists every access</source>
        <translation>其模式为 {0}；在 oa 的文件中，Heddle 读取列出每次访问的 {1}</translation>
    </message>
    <message>
        <source>What is added to {} has rank {}, and an epilogue adds only a vector. If it is a residual, use a kernel that accumulates into it.</source>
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
        <source>{} is also {}, so it has to be stored. Let that use take the result of the {} instead, or write both from one kernel.</source>
        <translation>{0} 还{1}，因此必须存储。请让该处改用 {2} 的结果，或在一个内核中同时写出两者。</translation>
    </message>
    <message>
        <source>Libraries have no epilogue for {}. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.</source>
        <translation>各库没有针对 {0} 的尾处理。Relu、Gelu、Silu、Sigmoid、Tanh 和 Clip 可以融合。</translation>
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
        <source>Both read {}, but one&apos;s other operand is computed, so the two cannot be packed into one matrix beforehand.</source>
        <translation>两者都读取 {0}，但其中一个的另一操作数是计算得到的，因此无法预先合成一个矩阵。</translation>
    </message>
    <message>
        <source>Several elementwise regions read {}. Each could compute it again.</source>
        <translation>多个逐元素区域读取 {0}。各区域可以自行重新计算。</translation>
    </message>
    <message>
        <source>A region holds at most {} operations and {} inputs. A kernel of your own could hold more.</source>
        <translation>一个区域最多容纳 {0} 个运算和 {1} 个输入。自己编写的内核可以容纳更多。</translation>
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
        <source>others, and they from </source>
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
        <source>a size overflows 64 bits</source>
        <translation>大小超出 64 位</translation>
    </message>
    <message>
        <source>a size is divided by zero</source>
        <translation>大小被零除</translation>
    </message>
    <message>
        <source>it scales by {}</source>
        <translation>缩放倍数为 {0}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size that Heddle can read</source>
        <translation>&apos;{0}&apos; 不是 Heddle 能读取的大小</translation>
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
        <source>{} is an output or is read elsewhere, and fused attention never stores its scores. Export the model without attention weights.</source>
        <translation>{0} 是输出或在别处被读取，而融合注意力从不存储分数。请在导出模型时去掉注意力权重。</translation>
    </message>
    <message>
        <source>{} reads the sum before it is normalised. Move it after the normalisation.</source>
        <translation>{0} 在归一化之前读取了和。请把它移到归一化之后。</translation>
    </message>
    <message>
        <source>the largest {} cannot be found. {}</source>
        <translation>无法求出最大的 {0}。{1}</translation>
    </message>
    <message>
        <source>kernels may need their buffers aligned to {} bytes, and the plan has {}</source>
        <translation>内核可能要求缓冲区按 {0} 字节对齐，而规划中为 {1}</translation>
    </message>
    <message>
        <source>the chain&apos;s buffers are no longer those of the plan</source>
        <translation>该链的缓冲区已与规划不一致</translation>
    </message>
    <message>
        <source>: {}: {}</source>
        <translation>: {0}: {1}</translation>
    </message>
    <message>
        <source>the chain does not run to its end{}</source>
        <translation>该链无法运行到结束{0}</translation>
    </message>
    <message>
        <source>its {} is &apos;{}&apos;, which is no whole number</source>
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
        <source>Line {} adds up the rows above it, and is no buffer.</source>
        <translation>第 {0} 行是上方各行的合计，不是缓冲区。</translation>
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
        <source>Gaps are not used: a buffer keeps its bytes throughout its lifetime.</source>
        <translation>不利用间隙：缓冲区在整个生命周期内都占用其字节。</translation>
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
        <source>it has {} sizes for {} outputs</source>
        <translation>有 {0} 个大小，却有 {1} 个输出</translation>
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
        <source>there is no axis {} among {}</source>
        <translation>没有轴 {0}，轴数为 {1}</translation>
    </message>
    <message>
        <source>the index {} lies outside an extent of {}</source>
        <translation>下标 {0} 超出长度 {1}</translation>
    </message>
    <message>
        <source>its kernel has {} axes, and its input {} beside batch and channels</source>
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
        <source>it reads &apos;{}&apos;, which nothing gives</source>
        <translation>它读取 &apos;{0}&apos;，但没有任何节点提供</translation>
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
        <source>Its opset is {}. Shapes follow the rules of opsets {} to {}.</source>
        <translation>其 opset 为 {0}。形状按 opset {1} 至 {2} 的规则推断。</translation>
    </message>
    <message>
        <source>Heddle does not know these operators: {}.</source>
        <translation>Heddle 不认识这些算子：{0}。</translation>
    </message>
    <message>
        <source>{} If nodes choose their branch at run time. The arena has room for both, so a smaller one may do.</source>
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
        <source>its {} does not give its outputs</source>
        <translation>其 {0} 未给出输出</translation>
    </message>
    <message>
        <source>the operator {} of node &apos;{}&apos; is unknown</source>
        <translation>算子 {0}（节点 &apos;{1}&apos;）未知</translation>
    </message>
    <message>
        <source>a size is too complex to follow</source>
        <translation>某个大小过于复杂，无法推导</translation>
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
        <source>it splits into parts of {}</source>
        <translation>它拆分为大小为 {0} 的部分</translation>
    </message>
    <message>
        <source>its sequence is empty</source>
        <translation>其序列为空</translation>
    </message>
    <message>
        <source>it has not one size for each axis</source>
        <translation>并非每个轴都有一个大小</translation>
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
        <source>The arena is unknown until these symbols are bound: {}.</source>
        <translation>绑定以下符号之前，内存池大小未知：{0}。</translation>
    </message>
    <message>
        <source>Sizes are unknown, and so is the arena, because {}.</source>
        <translation>有大小未知，内存池大小也因此未知，原因是{0}。</translation>
    </message>
    <message>
        <source>The model cannot run at these sizes: node &apos;{}&apos; ({}) needs {} to match {}, and they are {} and {}.</source>
        <translation>模型无法在这些大小下运行：节点 &apos;{0}&apos;（{1}）要求 {2} 与 {3} 匹配，而它们分别是 {4} 和 {5}。</translation>
    </message>
    <message>
        <source>the offset of &apos;{}&apos; is no multiple of the alignment {}</source>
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
        <source>&apos;{}&apos; has no place</source>
        <translation>&apos;{0}&apos; 没有位置</translation>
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
        <source>&apos;{}&apos; has not the size of its tensor, or no offset</source>
        <translation>&apos;{0}&apos; 的大小与其张量不符，或没有偏移</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lies outside the arena</source>
        <translation>&apos;{0}&apos; 位于内存池之外</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not aligned, or not where it is fixed</source>
        <translation>&apos;{0}&apos; 未对齐，或不在固定位置</translation>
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
        <source>are not those of the graph</source>
        <translation>与图中的不一致</translation>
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
        <source>an array cannot be a pattern</source>
        <translation>array 格式不能是 pattern</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; is no whole number of 0 or more</source>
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
        <source>the value &apos;{}&apos; is no number</source>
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
        <source>its coordinates are not as many as its {} values</source>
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
        <source>its blocks are {} × {}</source>
        <translation>其分块为 {0} × {1}</translation>
    </message>
    <message>
        <source>its indptr must rise and have {} elements, and its indices must be as many as its data</source>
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
        <translation>（来自 {0}）</translation>
    </message>
    <message>
        <source>; these flags in it are not used: {}</source>
        <translation>；未使用其中的以下选项：{0}</translation>
    </message>
    <message>
        <source>only source can be run</source>
        <translation>只有源代码才能运行</translation>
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
        <source>The outputs agree on a sample of {} of the {} workgroups, since all would be slow.</source>
        <translation>运行全部太慢，因此抽样了 {1} 个工作组中的 {0} 个，其输出一致。</translation>
    </message>
    <message>
        <source>The outputs were not checked: all workgroups would be slow, and a sample cannot tell.</source>
        <translation>未检查输出：运行全部工作组太慢，而抽样无法判断。</translation>
    </message>
    <message>
        <source>its outputs could not be checked on a sample of the workgroups</source>
        <translation>无法用工作组的抽样检查其输出</translation>
    </message>
    <message>
        <source>All workgroups would be slow on the CPU executor, so candidates are checked and counted on a sample of them.</source>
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
        <source>Bank conflicts make up {:.0f}% of them, most in {}.</source>
        <translation>其中 {0}% 来自 bank 冲突，主要在 {1}。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>Only {:.0f}% of their bytes are used, and {} wastes the most.</source>
        <translation>其字节只用到 {0}%，{1} 浪费最多。</translation>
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
        <source>This count is partly a guess, so it is called neither better nor worse.</source>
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
        <source>even a sample takes more than {:g} s</source>
        <translation>即使抽样也超过 {0} 秒</translation>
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
        <source>: no workgroup has ended for {:g} s; if one needs longer, set a time limit</source>
        <translation>：已有 {0} 秒没有工作组结束；如果确实需要更久，请设置时间限制</translation>
    </message>
    <message>
        <source>{} could not be checked on a sample of the workgroups.</source>
        <translation>无法用工作组的抽样检查 {0}。</translation>
    </message>
    <message>
        <source>waves per SIMD=warps per scheduler;a SIMD&apos;s=a scheduler&apos;s;waves=warps;wave=warp;workgroups=blocks;workgroup=block;compute units=SMs;a compute unit=an SM;vector registers=registers;VGPRs=registers;scratch memory=local memory;scratch bytes=local-memory bytes;scratch requests=local-memory requests;scratch size=local-memory size;scratch=local memory;an LDS=a shared-memory;LDS passes=shared-memory passes;LDS bytes=shared-memory bytes;LDS array=shared array;LDS=shared memory</source>
        <translation>每 SIMD 的 wave 数=每调度器的 warp 数;wave=warp;工作组=线程块;计算单元=SM;向量寄存器=寄存器;VGPR=寄存器;暂存=本地内存;LDS =共享内存;LDS=共享内存</translation>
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
        <translation>一个 fat binary</translation>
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
        <source>line {}: it is nested more than {} deep</source>
        <translation>第 {0} 行：嵌套超过 {1} 层</translation>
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
        <source>line {}: a comment has no end</source>
        <translation>第 {0} 行：注释没有结束</translation>
    </message>
    <message>
        <source>line {}: a quotation has no end</source>
        <translation>第 {0} 行：引号没有闭合</translation>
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
        <source>nvdisasm&apos;s listing of {} cannot be read; Heddle reads that of sm_70 and later</source>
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
        <source>This is clang&apos;s code. nvcc&apos;s would differ somewhat.</source>
        <translation>这是 clang 生成的代码，nvcc 生成的会略有不同。</translation>
    </message>
    <message>
        <source>Machine code, waits and live registers need NVIDIA&apos;s nvdisasm on PATH. It is part of the full CUDA toolkit, and conda-forge has it as cuda-nvdisasm.</source>
        <translation>机器码、等待和活跃寄存器需要 PATH 中有 NVIDIA 的 nvdisasm。完整的 CUDA 工具包含有它，conda-forge 中的包名为 cuda-nvdisasm。</translation>
    </message>
    <message>
        <source>; choose the target sm_90a</source>
        <translation>；请选择目标 sm_90a</translation>
    </message>
    <message>
        <source>nvcc refused the source, so this is clang&apos;s code: {}</source>
        <translation>nvcc 拒绝了该源码，因此这是 clang 生成的代码：{0}</translation>
    </message>
    <message>
        <source>{}: PTX runs only on NVIDIA&apos;s targets, and {} is none</source>
        <translation>{0}：PTX 只能在 NVIDIA 的目标上运行，而 {1} 不是</translation>
    </message>
    <message>
        <source>there is no target {}{}; those from sm_90 on have a form with a, and from sm_100 on one with f</source>
        <translation>没有目标 {0}{1}；sm_90 起有带 a 的形式，sm_100 起有带 f 的形式</translation>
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
        <source>ptxas may join it with a neighbour</source>
        <translation>ptxas 可能把它与相邻访问合并</translation>
    </message>
    <message>
        <source>ptxas may make it a loop</source>
        <translation>ptxas 可能把它变成循环</translation>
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
        <source>line {}: {} writes to &apos;{}&apos;, which is no declared register</source>
        <translation>第 {0} 行：{1} 写入的“{2}”不是已声明的寄存器</translation>
    </message>
    <message>
        <source>line {}: {} gives {} registers, and names {}</source>
        <translation>第 {0} 行：{1} 产生 {2} 个寄存器，却列出了 {3} 个</translation>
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
        <source>a call that passes registers</source>
        <translation>传递寄存器的调用</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so functions such as expf and tanhf are worked out from PTX&apos;s approximate instructions.</source>
        <translation>没有 CUDA 工具包，因此 expf、tanhf 等函数由 PTX 的近似指令算出。</translation>
    </message>
    <message>
        <source>in the LDS of a block that has ended; synchronise the cluster before any block returns</source>
        <translation>位于已结束的块的 LDS 中；请在任何块返回之前同步集群</translation>
    </message>
    <message>
        <source>a cluster can have at most {} blocks</source>
        <translation>一个集群最多有 {0} 个块</translation>
    </message>
    <message>
        <source>the grid must be a multiple of the kernel&apos;s cluster, which is ({}, {}, {})</source>
        <translation>网格必须是内核集群 ({0}, {1}, {2}) 的整数倍</translation>
    </message>
    <message>
        <source>names the block {} of a cluster that has {}</source>
        <translation>指定了块 {0}，而集群只有 {1} 个块</translation>
    </message>
    <message>
        <source>{} runs in clusters, so it was not searched for races, and the profile leaves out what its blocks do in each other&apos;s LDS.</source>
        <translation>{0} 以集群方式运行，因此没有搜索竞争，剖析也不包含各块对彼此 LDS 的访问。</translation>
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
        <translation>读取了{0}，但没有等待第 {1} 行写入它的异步复制</translation>
    </message>
    <message>
        <source>uses an mbarrier that has not been initialised; a barrier must lie between its init and its first use</source>
        <translation>使用了未初始化的 mbarrier；init 与首次使用之间必须有屏障</translation>
    </message>
    <message>
        <source>more threads arrive at an mbarrier than the {} that it counts</source>
        <translation>到达 mbarrier 的线程多于它计数的 {0} 个</translation>
    </message>
    <message>
        <source>a bulk copy has {} bytes, which is no multiple of 16</source>
        <translation>批量复制有 {0} 字节，不是 16 的倍数</translation>
    </message>
    <message>
        <source>waits at a barrier that nothing will complete, since all other threads of the block wait too or have returned</source>
        <translation>在一个永远不会完成的屏障处等待，因为块中其他线程也都在等待或已返回</translation>
    </message>
    <message>
        <source>Some lanes of a wave spin at line {}, while its other lanes wait for that loop to end. On AMD the lanes of a wave run in step, so one that holds a lock never gets to release it. Put the work and the release inside the loop.</source>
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
        <source>&apos;{}&apos; is no pointer; write PLACE = BUFFER + OFFSET, with both numbers in bytes</source>
        <translation>“{0}”不是指针；请写成 位置 = 缓冲区 + 偏移，两个数均以字节计</translation>
    </message>
    <message>
        <source>{} bytes are given, and it has {}</source>
        <translation>给出了 {0} 字节，而它有 {1} 字节</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is no byte in hexadecimal</source>
        <translation>“{0}”不是十六进制字节</translation>
    </message>
    <message>
        <source>a pointer in a variable is given under [pointers] in an experiment</source>
        <translation>变量中的指针应在实验的 [pointers] 下给出</translation>
    </message>
    <message>
        <source>the device code of the program&apos;s files cannot be linked</source>
        <translation>程序各文件的设备代码无法链接</translation>
    </message>
    <message>
        <source>ptxas has removed it, or given it several widths</source>
        <translation>ptxas 已将其删除，或给了它多种宽度</translation>
    </message>
    <message>
        <source>No {} would run this code: {}</source>
        <translation>{0} 无法运行此代码：{1}</translation>
    </message>
    <message>
        <source>The executor runs clang&apos;s PTX, because nvcc&apos;s has other symbols.</source>
        <translation>执行器运行 clang 的 PTX，因为 nvcc 的符号不同。</translation>
    </message>
    <message>
        <source>there are no input files</source>
        <translation>没有输入文件</translation>
    </message>
    <message>
        <source>-o names one file, and there are {} sources</source>
        <translation>-o 只指定一个文件，但有 {0} 个源文件</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{0} 需要一个值</translation>
    </message>
    <message>
        <source>{}: heddle cc makes programs, objects and modules, and not this</source>
        <translation>{0}：heddle cc 只生成程序、目标文件和模块</translation>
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
        <source>{}: is no capture, so it is not replaced</source>
        <translation>{0}：不是捕获文件，因此不会被替换</translation>
    </message>
    <message>
        <source>There is no machine code for {}, so the runtime takes its kernels&apos; registers to limit nothing.</source>
        <translation>没有 {0} 的机器码，因此运行时假定内核的寄存器不构成限制。</translation>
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
        <source>was stopped once its kernels had been seen</source>
        <translation>在其内核都出现后被停止</translation>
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
        <source>{}: is no source, object or library; to run a program that is built, put -- in front of it</source>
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
        <source>it reaches more than {} allocations</source>
        <translation>它涉及的分配超过 {0} 个</translation>
    </message>
    <message>
        <source>its data holds more than {} pointers</source>
        <translation>其数据含有的指针超过 {0} 个</translation>
    </message>
    <message>
        <source>{} has more than {} constants of its own</source>
        <translation>{0} 自己的常量超过 {1} 个</translation>
    </message>
    <message>
        <source>the direction names the device, and the pointer is to ordinary memory of the host</source>
        <translation>方向指定的是设备，而指针指向主机的普通内存</translation>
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
        <translation>{0}，网格为 {1}，块为 {2}：{3}</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>the block is too large</source>
        <translation>块太大</translation>
    </message>
    <message>
        <source>the grid is too large</source>
        <translation>网格太大</translation>
    </message>
    <message>
        <source>the block is larger than the kernel&apos;s launch bounds</source>
        <translation>块大于内核的启动界限</translation>
    </message>
    <message>
        <source>it asks for {} bytes of dynamic LDS, and may have {}</source>
        <translation>它请求 {0} 字节动态 LDS，而上限为 {1}</translation>
    </message>
    <message>
        <source>the grid is no multiple of the cluster</source>
        <translation>网格不是集群的整数倍</translation>
    </message>
    <message>
        <source>{} threads of {}, with {} registers each, do not fit on a compute unit</source>
        <translation>{1} 的 {0} 个线程各用 {2} 个寄存器，一个计算单元容纳不下</translation>
    </message>
    <message>
        <source>the GPU holds {} blocks of {} at once, and the grid has {}</source>
        <translation>GPU 可同时容纳 {1} 的 {0} 个块，而网格有 {2} 个</translation>
    </message>
    <message>
        <source>{} was served on the host, in double precision. It ran no kernel, and its last bits may differ from the library&apos;s.</source>
        <translation>{0} 在主机上以双精度完成。它没有运行内核，末几位可能与该库不同。</translation>
    </message>
    <message>
        <source>{} was served on the host. Its numbers have the library&apos;s distribution, and are not its sequence.</source>
        <translation>{0} 在主机上完成。其数值具有该库的分布，但不是它的序列。</translation>
    </message>
    <message>
        <source>{} was served on the host, with Halton&apos;s points in the place of Sobol&apos;s.</source>
        <translation>{0} 在主机上完成，用 Halton 点代替 Sobol 点。</translation>
    </message>
    <message>
        <source>The program has hundreds of managed or pinned allocations. Later ones lie side by side, so an overrun from one into the next, or a use after it is freed, is not found.</source>
        <translation>程序有数百个托管或锁页分配。后面的分配彼此相邻，因此无法发现越界到相邻分配或释放后使用。</translation>
    </message>
    <message>
        <source>the pointer is not the start of an allocation of that kind</source>
        <translation>该指针不是此类分配的起始地址</translation>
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
        <source>an event has not been recorded, or was made with no timing</source>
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
        <source>All edits that gain</source>
        <translation>所有有收益的修改</translation>
    </message>
    <message>
        <source>{}: is a GPU&apos;s calibration; to use it, start Heddle with --gpu and its path</source>
        <translation>{0}：这是 GPU 的校准文件；要使用它，请用 --gpu 加上其路径启动 Heddle</translation>
    </message>
    <message>
        <source>It {}.</source>
        <translation>它{0}。</translation>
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
        <translation>这里每个线程各自遍历一行。请改为把每一行交给整个 wave，并用 shuffle 把各 lane 的结果相加。</translation>
    </message>
    <message>
        <source>Every launch of it must then have 1/{} as many blocks.</source>
        <translation>此后它的每次启动的块数都必须是原来的 1/{0}。</translation>
    </message>
    <message>
        <source>Move {} to LDS</source>
        <translation>把 {0} 移到 LDS</translation>
    </message>
    <message>
        <source> There it takes {} bytes, for blocks of up to {} threads.</source>
        <translation>它在那里占用 {0} 字节，适用于最多 {1} 个线程的块。</translation>
    </message>
    <message>
        <source>{} has several dimensions, or is declared beside another variable</source>
        <translation>{0} 是多维的，或与另一个变量一起声明</translation>
    </message>
    <message>
        <source>{} starts with values other than zeros</source>
        <translation>{0} 的初始值不全为零</translation>
    </message>
    <message>
        <source>Use fast intrinsics</source>
        <translation>使用快速内建函数</translation>
    </message>
    <message>
        <source>Arithmetic keeps the kernel busy, and the functions at {} are the exact ones. Those such as __expf take a few instructions each, and lose accuracy for large arguments.</source>
        <translation>内核忙于算术运算，而 {0} 处用的是精确函数。__expf 这类函数各只需几条指令，但参数较大时会损失精度。</translation>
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
        <source>The loads at {} wait for stores that might change them. __ldg promises that nothing writes that memory during the launch, so they can start sooner.</source>
        <translation>{0} 处的加载在等待可能改变它们的存储。__ldg 保证启动期间没有任何写入会改动该内存，因此加载可以更早开始。</translation>
    </message>
    <message>
        <source>Each thread has one element, so few bytes are in flight for each workgroup that is started. </source>
        <translation>每个线程只有一个元素，因此每启动一个工作组，在途的字节很少。</translation>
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
        <source>Give it {} neighbouring ones, whose accesses then merge. The buffers must not overlap, and must start at multiples of 16 bytes.</source>
        <translation>让它处理 {0} 个相邻元素，这些访问随后会合并。缓冲区不得重叠，且起始地址必须是 16 字节的倍数。</translation>
    </message>
    <message>
        <source>Give it {}, a block&apos;s width apart, and load them together. The buffers must not overlap.</source>
        <translation>让它处理 {0} 个相隔一个块宽的元素，并一起加载。缓冲区不得重叠。</translation>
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
        <source>It takes {} ({}).</source>
        <translation>耗时 {0}（{1}）。</translation>
    </message>
    <message>
        <source>No edit gains with its outputs checked.</source>
        <translation>没有哪项修改在输出经过检查的前提下有收益。</translation>
    </message>
    <message>
        <source>Kept, in this order: {}.</source>
        <translation>按此顺序保留：{0}。</translation>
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
        <source>its machine code is unknown, which takes a CUDA toolkit and nvdisasm</source>
        <translation>其机器码未知，这需要 CUDA 工具包和 nvdisasm</translation>
    </message>
    <message>
        <source>No time is predicted for {}: {}.</source>
        <translation>无法预测 {0} 的时间：{1}。</translation>
    </message>
    <message>
        <source>it is no timed result of heddle calibrate&apos;s job: {} is missing</source>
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
        <source>there is no room for {}</source>
        <translation>没有空间容纳 {0}</translation>
    </message>
    <message>
        <source>a workgroup runs too long to follow, in a loop whose end cannot be foreseen</source>
        <translation>某个工作组在一个无法预知何时结束的循环中运行过久，无法跟踪</translation>
    </message>
    <message>
        <source>A long loop is taken to run to its limit, though its data may end it sooner.</source>
        <translation>假定一个长循环运行到其上限，尽管数据可能使它提前结束。</translation>
    </message>
    <message>
        <source>Its workgroups differ in their work, and the time rests on {} of them.</source>
        <translation>各工作组的工作量不同，时间依据其中 {0} 个得出。</translation>
    </message>
    <message>
        <source>its machine code is unknown</source>
        <translation>其机器码未知</translation>
    </message>
    <message>
        <source>it runs in clusters</source>
        <translation>它以集群方式运行</translation>
    </message>
    <message>
        <source>the program has no profile</source>
        <translation>程序没有剖析信息</translation>
    </message>
    <message>
        <source>its workgroups wait for each other</source>
        <translation>其工作组相互等待</translation>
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
        <source>Only about {:.0f} of its workgroups do any work.</source>
        <translation>其工作组中只有约 {0} 个有工作可做。</translation>
    </message>
    <message>
        <source>Its first or last workgroup does more than the others, and holds it up.</source>
        <translation>其第一个或最后一个工作组的工作比其他的多，拖慢了整体。</translation>
    </message>
    <message>
        <source>{} could not be compiled for this processor, so it ran more slowly: {}</source>
        <translation>无法为此处理器编译 {0}，因此它运行得较慢：{1}</translation>
    </message>
    <message>
        <source>It ties with {}, and the bytes moved break the tie.</source>
        <translation>它与 {0} 不相上下，最终按移动的字节数决定。</translation>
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
        <source>{}: its binary has {} kernels, and should have one</source>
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
        <source>{}: is no folder of a Triton kernel</source>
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
        <source>is from {}; Heddle reads Triton 3, from 3.{} on</source>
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
        <source>Each thread&apos;s part of the tiles does not fit in its registers, so {} of them spill.</source>
        <translation>每个线程所分到的分块放不进其寄存器，因此有 {0} 个寄存器溢出。</translation>
    </message>
    <message>
        <source> Twice the warps halve that part.</source>
        <translation> warp 数加倍可使这部分减半。</translation>
    </message>
    <message>
        <source> A smaller tile shrinks that part.</source>
        <translation> 更小的分块可缩小这部分。</translation>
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
        <source>At {}, the elements of a block lie far apart in memory, so most of each sector that is moved goes unused. Give the block an axis with a stride of 1, or make that axis longer. If it has one that Triton cannot see, say so with tl.max_contiguous.</source>
        <translation>在{0}，一个块的元素在内存中相距很远，因此传输的每个扇区大部分未被使用。请给该块一个步长为 1 的轴，或加长这个轴。如果已有这样的轴而 Triton 看不出来，请用 tl.max_contiguous 说明。</translation>
    </message>
    <message>
        <source>Change the shape of the block at {}</source>
        <translation>更改{0}处块的形状</translation>
    </message>
    <message>
        <source>Triton passes this block through LDS in a layout that has bank conflicts, which the TTGIR shows as a convert_layout or a local_load. It picks the layout from the block&apos;s shape and num_warps, so try others of those, or an operand that needs no transposing.</source>
        <translation>Triton 以存在存储体冲突的布局让此块经过 LDS，在 TTGIR 中表现为 convert_layout 或 local_load。布局由块的形状和 num_warps 决定，因此请尝试其他取值，或改用无需转置的操作数。</translation>
    </message>
    <message>
        <source>Let Triton use wide accesses</source>
        <translation>让 Triton 使用宽访问</translation>
    </message>
    <message>
        <source>At {}, each thread moves its elements one at a time. Triton joins them only where the pointers, strides and bounds are multiples of 16, and these arguments are not: {}. Pad the rows, or keep the mask for the last block alone.</source>
        <translation>在{0}，每个线程逐个搬运元素。只有指针、步长和边界都是 16 的倍数时 Triton 才会合并访问，而这些参数不是：{1}。请填充各行，或只对最后一个块使用掩码。</translation>
    </message>
    <message>
        <source>Each stage keeps a copy of the tiles in LDS, and that limits how many workgroups are resident. With one stage fewer, another may fit.</source>
        <translation>每个流水级都在 LDS 中保留一份分块，这限制了可驻留的工作组数。少一级，或许就能多容纳一个。</translation>
    </message>
    <message>
        <source>The loop waits for its tiles. With one more stage, Triton starts to load each a turn sooner.</source>
        <translation>循环在等待其分块。多一个流水级，Triton 就会提前一轮开始加载每个分块。</translation>
    </message>
    <message>
        <source>The grid has {} programs, and {} has {} compute units, so the others stay idle. Smaller tiles give more of them work.</source>
        <translation>网格有 {0} 个程序，而 {1} 有 {2} 个计算单元，因此其余单元空闲。更小的分块能让更多单元有活可干。</translation>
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
        <source>it has num_ctas = {}, and an experiment cannot launch clusters; run its script with heddle exec</source>
        <translation>它的 num_ctas = {0}，而实验无法启动集群；请用 heddle exec 运行其脚本</translation>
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
        <source>the parameter {} has {} bytes here, which its type in the TTGIR has not</source>
        <translation>参数 {0} 在此处有 {1} 字节，与其在 TTGIR 中的类型不符</translation>
    </message>
    <message>
        <source>line {}: this LLVM IR of {} cannot be read: {}</source>
        <translation>第 {0} 行：无法读取 {1} 的这份 LLVM IR：{2}</translation>
    </message>
    <message>
        <source>it has {} kernels, and should have one</source>
        <translation>其中有 {0} 个内核，而应当只有一个</translation>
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
        <source>triton.autotune went by times that are predicted for {}, and for {} chose {}.</source>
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
        <source>An ordinary allocator needs {} for them, and at the plan&apos;s offsets they take {}.</source>
        <translation>普通分配器需要 {0}，而按计划的偏移放置则占用 {1}。</translation>
    </message>
    <message>
        <source>Of all its memory, against a model of an allocator that uses freed buffers again.</source>
        <translation>占其全部内存的比例，对照的是会复用已释放缓冲区的分配器模型。</translation>
    </message>
    <message>
        <source>In that one it waits for {}. </source>
        <translation>在该间隙中，它等待的是：{0}。</translation>
    </message>
    <message>
        <source>Hide communication behind compute, or shrink it</source>
        <translation>用计算掩盖通信，或减少通信</translation>
    </message>
    <message>
        <source>For {} the device communicates and computes nothing. Start the collectives earlier, send fewer or narrower values, or give each rank more work for each step.</source>
        <translation>设备有 {0} 只在通信而没有计算。请提前启动集合通信，发送更少或更窄的值，或让每个 rank 每步承担更多工作。</translation>
    </message>
    <message>
        <source>Some of that may be waiting for a slower rank; open the folder with the traces of all ranks to see.</source>
        <translation>其中一部分可能是在等待较慢的 rank；打开包含所有 rank 跟踪的文件夹即可查看。</translation>
    </message>
    <message>
        <source>At most: the measured time of exposed communication, if all of it were hidden.</source>
        <translation>上限：假如未被掩盖的通信全部被掩盖，即其实测时间。</translation>
    </message>
    <message>
        <source>it is communication, which the links and the other ranks bound</source>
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
        <source>this saved plan is settled in that; plan its model again</source>
        <translation>这个已保存的计划在这方面已经固定；请重新规划其模型</translation>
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
        <source>{} has {} and {} has {}, which cannot be compared</source>
        <translation>{0} 的单位是 {1}，而 {2} 的单位是 {3}，二者无法比较</translation>
    </message>
    <message>
        <source>{}: is {}; save a prediction with `heddle predict -o`, and give that</source>
        <translation>{0}：是{1}；请用 `heddle predict -o` 保存预测，再提供该文件</translation>
    </message>
    <message>
        <source>a time lies too far from those of the other files</source>
        <translation>有一个时间与其他文件的时间相差太远</translation>
    </message>
    <message>
        <source>{}: is a log of cases, and only the traces of GPUs can be joined as ranks</source>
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
        <source>the device or an undeclared event: it was launched in time</source>
        <translation>设备或未声明的事件：它已及时启动</translation>
    </message>
    <message>
        <source>unknown: the file has no launch for it</source>
        <translation>未知：文件中没有它的启动记录</translation>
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
        <source>The file lacks the waits between streams, so each event is taken to wait for all that was launched before it and had ended when it started.</source>
        <translation>文件缺少流之间的等待，因此假定每个事件都等待在它之前启动且在它开始时已结束的所有事件。</translation>
    </message>
    <message>
        <source>{} is &apos;{}&apos;, which is no whole number</source>
        <translation>{0} 是“{1}”，不是整数</translation>
    </message>
    <message>
        <source>{} is {}, which is no time in nanoseconds</source>
        <translation>{0} 是 {1}，不是以纳秒计的时间</translation>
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
        <source>reading {} takes far more work than a database of this size needs</source>
        <translation>读取 {0} 的工作量远超这种大小的数据库所需</translation>
    </message>
    <message>
        <source>the database is damaged or cut short: {}</source>
        <translation>数据库已损坏或被截断：{0}</translation>
    </message>
    <message>
        <source>{} is not as Heddle knows it: {}</source>
        <translation>{0} 与 Heddle 所知的不同：{1}</translation>
    </message>
    <message>
        <source>its packets are compressed; expand it with Perfetto&apos;s `traceconv decompress_packets`</source>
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
        <source>The backward pass is Heddle&apos;s model of one. It keeps no masks of dropout.</source>
        <translation>反向传播是 Heddle 建立的模型，不保留 dropout 掩码。</translation>
    </message>
    <message>
        <source>Recomputing runs {} of the {} forward steps again, which makes {} steps in all.</source>
        <translation>重计算会把 {1} 个前向步骤中的 {0} 个再运行一遍，总共 {2} 步。</translation>
    </message>
    <message>
        <source>Whether it fits in {} is unknown, since a size is.</source>
        <translation>由于有大小未知，无法确定 {0} 是否够用。</translation>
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
        <source>its body does not give its outputs</source>
        <translation>其循环体没有给出它的输出</translation>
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
        <source>the shapes of node &apos;{}&apos; ({}) change from turn to turn, or are known only at run time</source>
        <translation>节点“{0}”（{1}）的形状逐轮变化，或只在运行时才知道</translation>
    </message>
    <message>
        <source>does not follow the address before it</source>
        <translation>没有接在前一个地址之后</translation>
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
        <source>Its waves wait for memory or for each other in {:.0f}% of {}.</source>
        <translation>在 {1} 中，其 wave 有 {0}% 在等待内存或相互等待。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The baseline, {}, has no kernel of this name.</source>
        <translation>基线 {0} 中没有同名内核。</translation>
    </message>
    <message>
        <source> The shares marked so are {}.</source>
        <translation>带此标记的占比是{0}。</translation>
    </message>
    <message>
        <source>it predicts none of the kernels of {}, of which the first is {}</source>
        <translation>它没有预测 {0} 中的任何内核，其中第一个是 {1}</translation>
    </message>
    <message>
        <source>it has no SASS; export it with `ncu --page source --print-source cuda,sass --csv`</source>
        <translation>其中没有 SASS；请用 `ncu --page source --print-source cuda,sass --csv` 导出</translation>
    </message>
    <message>
        <source>line {}: {} is &apos;{}&apos;, which is no count</source>
        <translation>第 {0} 行：{1} 是“{2}”，不是计数</translation>
    </message>
    <message>
        <source>line {}: there is no column {}; profile with `ncu --set full`</source>
        <translation>第 {0} 行：没有 {1} 列；请用 `ncu --set full` 分析</translation>
    </message>
    <message>
        <source>They do not decide when it ends; the host&apos;s launches or other events do.</source>
        <translation>它们并不决定何时结束；起决定作用的是主机的启动或其他事件。</translation>
    </message>
    <message>
        <source> In the baseline, {}, that is {:.0f}% of {}. Compare the shares, since the two may have measured different numbers of waves.</source>
        <translation>在基线 {0} 中，这一比例是 {2} 的 {1}%。两次测量的 wave 数可能不同，请比较占比。</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is no address</source>
        <translation>第 {0} 行：“{1}”不是地址</translation>
    </message>
</context>
<context>
    <name>CounterWords</name>
    <message>
        <source>A digest of the dispatches, which stays the same when buffers move.</source>
        <translation>各次调度的摘要，缓冲区移动时保持不变。</translation>
    </message>
    <message>
        <source>A digest of the device, its driver and its limits.</source>
        <translation>设备、驱动及其限制的摘要。</translation>
    </message>
    <message>
        <source>Steps that run, after fusion and without views.</source>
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
        <source>Forward operations whose backward operations are all there.</source>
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
        <source>A digest of the operators and shapes, whatever their names.</source>
        <translation>算子和形状的摘要，与名称无关。</translation>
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
        <source>Groups that those operations fall into, single ones included.</source>
        <translation>这些运算划分成的组，含单个运算的组。</translation>
    </message>
    <message>
        <source>Groups that match a fusion pattern, whether fused or not.</source>
        <translation>符合融合模式的组，无论是否已融合。</translation>
    </message>
    <message>
        <source>Groups that match no pattern.</source>
        <translation>不符合任何模式的组。</translation>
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
        <source>Buffers before any share their bytes.</source>
        <translation>共享字节之前的缓冲区。</translation>
    </message>
    <message>
        <source>Separate pieces of storage that remain after sharing.</source>
        <translation>共享之后剩下的独立存储块。</translation>
    </message>
    <message>
        <source>Inputs that a replay can be given anew.</source>
        <translation>重放时可重新提供的输入。</translation>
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
        <source>Refused fusions, and one more if sharing failed in the run.</source>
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
        <source>The file declares no dependencies, so all order is only observed.</source>
        <translation>文件未声明依赖关系，所有顺序仅为观测所得。</translation>
    </message>
    <message>
        <source>Critical path (amber) %1.</source>
        <translation>关键路径（琥珀色）%1。</translation>
    </message>
    <message>
        <source>Overlapping on one stream (red): %1.</source>
        <translation>同一流上重叠（红色）：%1。</translation>
    </message>
    <message>
        <source>Declared edges contradict the clock, in a cycle of %1 events (red).</source>
        <translation>声明的边与时钟矛盾，构成含 %1 个事件的环（红色）。</translation>
    </message>
    <message>
        <source>Takes %1, from %2.</source>
        <translation>耗时 %1，始于 %2。</translation>
    </message>
    <message>
        <source>%1 was called %2 before.</source>
        <translation>%1 在此前 %2 被调用。</translation>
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
        <source>It overlaps another on its stream.</source>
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
        <source>The waits between streams are not in the file, so it may be longer, and slack is unknown.</source>
        <translation>文件中没有流之间的等待关系，因此路径可能更长，松弛时间未知。</translation>
    </message>
    <message>
        <source>The file says %1, which cannot be true: later events of its stream had ended by then.</source>
        <translation>文件记录为 %1，这不可能成立：同一流上较晚的事件在此之前已经结束。</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>算子：%1</translation>
    </message>
    <message>
        <source>In the backward pass of: %1</source>
        <translation>属于其反向传播：%1</translation>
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
        <source>One allocation for the inputs, outputs and all that lies between. It holds no weights.</source>
        <translation>容纳输入、输出及所有中间结果的一次分配，不含权重。</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>The most bytes that are live at one step.</source>
        <translation>单个步骤中同时存活的最大字节数。</translation>
    </message>
    <message>
        <source>Aligned lower bound</source>
        <translation>对齐后的下界</translation>
    </message>
    <message>
        <source>The same, with the padding that alignment needs.</source>
        <translation>同上，但包含对齐所需的填充。</translation>
    </message>
    <message>
        <source>Placed largest first</source>
        <translation>按从大到小放置</translation>
    </message>
    <message>
        <source>The arena that the usual greedy rule gives.</source>
        <translation>常用贪心规则得到的内存池。</translation>
    </message>
    <message>
        <source>With nothing shared</source>
        <translation>完全不共享</translation>
    </message>
    <message>
        <source>Every buffer in an allocation of its own.</source>
        <translation>每个缓冲区单独分配。</translation>
    </message>
    <message>
        <source>What the plan saves by letting buffers that are never live together share bytes.</source>
        <translation>让从不同时存活的缓冲区共用字节所节省的空间。</translation>
    </message>
    <message>
        <source>Saved by views</source>
        <translation>视图节省</translation>
    </message>
    <message>
        <source>Reshapes and slices that need no storage of their own.</source>
        <translation>无需独立存储的变形和切片。</translation>
    </message>
    <message>
        <source>Saved by fusion</source>
        <translation>融合节省</translation>
    </message>
    <message>
        <source>The tensors that never leave a fused step, added up.</source>
        <translation>从不离开融合步骤的张量之和。</translation>
    </message>
    <message>
        <source>Weights, apart</source>
        <translation>权重（另计）</translation>
    </message>
    <message>
        <source>Parameters and constants, which lie outside the arena.</source>
        <translation>位于内存池之外的参数和常量。</translation>
    </message>
    <message>
        <source>Their gradients, apart</source>
        <translation>权重梯度（另计）</translation>
    </message>
    <message>
        <source>These lie outside the arena too.</source>
        <translation>它们同样位于内存池之外。</translation>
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
        <source>Matmuls of one input</source>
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
        <source>Adds more than a vector</source>
        <translation>所加的不止一个向量</translation>
    </message>
    <message>
        <source>Activation has no epilogue</source>
        <translation>激活函数没有尾处理形式</translation>
    </message>
    <message>
        <source>Different inputs</source>
        <translation>输入不同</translation>
    </message>
    <message>
        <source>Operand is no weight</source>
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
        <source>Not fused as %1, which costs %2 of traffic: %3.
%4</source>
        <translation>未融合为 %1，多出 %2 的访存量：%3。
%4</translation>
    </message>
    <message>
        <source>The arena takes %1, and no smaller one exists for this order of steps.</source>
        <translation>内存池占用 %1，在此步骤顺序下不存在更小的方案。</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>内存池占用 %1。</translation>
    </message>
    <message>
        <source>It fits in %1.</source>
        <translation>可以放入 %1。</translation>
    </message>
    <message>
        <source>It does not fit in %1.</source>
        <translation>无法放入 %1。</translation>
    </message>
    <message>
        <source>Whether it fits in %1 is undecided.</source>
        <translation>能否放入 %1 尚无定论。</translation>
    </message>
    <message>
        <source>It ran from the arena on %1, with the outputs of the unshared run.</source>
        <translation>已在 %1 上从内存池运行，输出与不共享时一致。</translation>
    </message>
    <message>
        <source>What a real run from the arena saved. Only a chain of kernels can run.</source>
        <translation>从内存池实际运行所节省的空间。只有内核链可以运行。</translation>
    </message>
    <message>
        <source>Barriers from the data</source>
        <translation>数据引起的屏障</translation>
    </message>
    <message>
        <source>Times that a step must wait for an earlier one&apos;s use of a buffer.</source>
        <translation>某步骤必须等待先前步骤用完缓冲区的次数。</translation>
    </message>
    <message>
        <source>Added by aliasing</source>
        <translation>别名增加的屏障</translation>
    </message>
    <message>
        <source>Further ones, where a step writes over bytes that another buffer had.</source>
        <translation>步骤覆盖其他缓冲区原有字节时增加的屏障。</translation>
    </message>
    <message>
        <source>The weights take another %1.</source>
        <translation>权重另占 %1。</translation>
    </message>
    <message>
        <source>Only the arena fits in %1.</source>
        <translation>只有内存池能放入 %1。</translation>
    </message>
    <message>
        <source>Saved by sharing bytes</source>
        <translation>共用字节所节省</translation>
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
        <source>A model of one that hands out the best fit of what was freed, and else asks for more.</source>
        <translation>一种分配器的模型：它从已释放的内存中取最合适的一块，否则再申请更多。</translation>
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
        <source>How many rounds LDS takes to serve the kernel&apos;s requests.</source>
        <translation>LDS 处理该内核请求所需的轮数。</translation>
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
        <source>Passes for LDS, sectors for global memory, and otherwise requests. ≈ marks an estimate.</source>
        <translation>LDS 为轮次，全局内存为扇区，其余为请求数。≈ 表示估计值。</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>For LDS, how many times the passes of a request with no conflict. For global memory, the share of the sectors&apos; bytes that is used.</source>
        <translation>对 LDS，是无冲突请求轮次的倍数；对全局内存，是扇区字节的使用比例。</translation>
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
        <source>Their passes or sectors are not modelled.</source>
        <translation>其轮次或扇区未建模。</translation>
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
        <source>It is matched to the machine code.</source>
        <translation>已与机器码匹配。</translation>
    </message>
    <message>
        <source>Its width follows the model of nvcc and ptxas.</source>
        <translation>其宽度依据 nvcc 和 ptxas 的模型。</translation>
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
        <translation>bank 模型是推测：此类访问没有公开资料。</translation>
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
        <translation>推测</translation>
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
        <source>Instructions of one line that do the same at the same cost share a row.</source>
        <translation>同一行中作用和开销相同的指令合并显示。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What the figure rests on. For LDS, how the target&apos;s banks are known.</source>
        <translation>该数值的依据。对 LDS，指目标 bank 信息的来源。</translation>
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
        <source>Of the optimised IR, for all active lanes.</source>
        <translation>按优化后的 IR 统计，包含所有活动通道。</translation>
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
        <source>A small image classifier in ONNX, whose tensors are planned into one arena.</source>
        <translation>一个小型 ONNX 图像分类器，其张量被规划到同一块内存区中。</translation>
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
        <source>VGPRs for each thread. More of them only cost something once fewer waves fit.</source>
        <translation>每个线程的 VGPR 数。只有在可容纳的 wave 变少时才有代价。</translation>
    </message>
    <message>
        <source>Accumulator registers</source>
        <translation>累加寄存器</translation>
    </message>
    <message>
        <source>AGPRs for each thread. They share one file with the vector registers.</source>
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
        <source>Scalar and vector registers that the compiler had to put aside.</source>
        <translation>编译器不得不移出的标量和向量寄存器。</translation>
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
        <source>Nothing is known of their conflicts.</source>
        <translation>其冲突情况未知。</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>有冲突的 LDS 指令</translation>
    </message>
    <message>
        <source>Those that the compiler showed to have bank conflicts.</source>
        <translation>编译器已证实存在 bank 冲突的指令。</translation>
    </message>
    <message>
        <source>Extra LDS rounds</source>
        <translation>额外的 LDS 轮数</translation>
    </message>
    <message>
        <source>Service rounds beyond the number without conflicts.</source>
        <translation>相比无冲突时多出的服务轮数。</translation>
    </message>
    <message>
        <source>An instruction needs a value that is still being loaded.</source>
        <translation>某条指令需要仍在加载的值。</translation>
    </message>
    <message>
        <source>Memory accesses must finish before the block&apos;s threads meet.</source>
        <translation>线程块同步之前必须完成内存访问。</translation>
    </message>
    <message>
        <source>A register is about to be written while a load into it is in flight.</source>
        <translation>即将写入的寄存器仍有未完成的加载。</translation>
    </message>
    <message>
        <source>A fence or a later access must come after one that is unfinished.</source>
        <translation>栅栏或后续访问必须排在未完成的访问之后。</translation>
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
        <source>A loop needs a value that was loaded ahead of it. Later loads stay in flight.</source>
        <translation>循环需要在它之前加载的值，之后的加载继续进行。</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded ahead of it, and everything in flight is drained.</source>
        <translation>循环需要在它之前加载的值，并等待所有未完成的操作。</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed. Later loads stay in flight.</source>
        <translation>需要先前迭代的值，之后的加载继续进行。</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed, and everything in flight is drained.</source>
        <translation>需要先前迭代的值，并等待所有未完成的操作。</translation>
    </message>
    <message>
        <source>The cause is outside this function, as at the start of one that is called.</source>
        <translation>原因在此函数之外，例如位于被调函数的开头。</translation>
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
        <source>The time in which a kernel or a fill ran.</source>
        <translation>有内核或填充在运行的时间。</translation>
    </message>
    <message>
        <source>The time in which a collective ran, and no compute.</source>
        <translation>有集合通信而没有计算的时间。</translation>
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
        <source>The time in which a collective ran beside compute.</source>
        <translation>集合通信与计算同时运行的时间。</translation>
    </message>
    <message>
        <source>The file does not record that. PyTorch&apos;s profiler does with record_shapes=True and with_stack=True.</source>
        <translation>文件没有记录这些。PyTorch 的分析器在 record_shapes=True 和 with_stack=True 时会记录。</translation>
    </message>
    <message>
        <source>A double click shows the longest kernel of a row.</source>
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
        <source>Of the time of all events added up.</source>
        <translation>占所有事件时间之和的比例。</translation>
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
        <source>Elements %1 to %2 were kept. heddle run --save writes them all.</source>
        <translation>保留了第 %1 至 %2 个元素。heddle run --save 可写出全部。</translation>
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
        <source>Its title, or empty to guess</source>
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
        <source>How many machine instructions each kind of operation of the optimised code became.</source>
        <translation>优化后代码中每类操作生成了多少条机器指令。</translation>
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
        <source>How many of them the optimised code has</source>
        <translation>优化后代码中的数量</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>How many machine instructions they became in all, without waits</source>
        <translation>总共生成的机器指令数，不含等待</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>The most that any one of them became</source>
        <translation>单个操作生成的最多指令数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Where that one is</source>
        <translation>该操作所在位置</translation>
    </message>
    <message>
        <source>Expansions are unknown here. They need source, and machine code that is the same when it is traced.</source>
        <translation>此处的展开情况未知。它需要源码，并且机器码在跟踪时保持不变。</translation>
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
        <source>As they stand in the code, not as often as they run.</source>
        <translation>按代码中出现的次数统计，而非执行次数。</translation>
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
        <source>Control flow is worked out from machine code, and there is none here.</source>
        <translation>控制流由机器码得出，而这里没有机器码。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FoldView</name>
    <message>
        <source>Click to open it. Its longest event:</source>
        <translation>单击可展开。其最长的事件：</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GrowthPage</name>
    <message>
        <source>Use that value</source>
        <translation>使用该值</translation>
    </message>
    <message>
        <source>The symbol that varies</source>
        <translation>变化的符号</translation>
    </message>
    <message>
        <source>Memory against the symbol</source>
        <translation>内存随符号的变化</translation>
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
        <source>The arena is unknown at every value.</source>
        <translation>任何取值下内存池大小均未知。</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source> The model allows no more.</source>
        <translation> 模型不允许更大的值。</translation>
    </message>
    <message>
        <source> No larger one was tried.</source>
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
        <translation>正在尝试… %1</translation>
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
        <source>Try every edit, keep the one that gains most, and start again from there</source>
        <translation>尝试每项修改，保留收益最大的一项，再由此重新开始</translation>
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
        <source>Lanes against banks</source>
        <translation>通道与 bank 对照</translation>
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
        <source>%1 passes where %2 would do: lanes that change the same address take turns.</source>
        <translation>需要 %1 轮，而 %2 轮本已足够：修改同一地址的通道要轮流进行。</translation>
    </message>
    <message>
        <source>%1 passes where %2 would do: lanes that are served together want %3 different words of bank %4.</source>
        <translation>需要 %1 轮，而 %2 轮本已足够：同时处理的通道访问 bank %4 中 %3 个不同的字。</translation>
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
        <source>Launch of the chain</source>
        <translation>链中的启动</translation>
    </message>
    <message>
        <source>A first guess at a launch of %1. Check the sizes, then run it.</source>
        <translation>%1 启动配置的初步推测。请检查大小后再运行。</translation>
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
        <source>As in the source. Give a value, values in braces, or TYPE[COUNT]:FILL</source>
        <translation>与源码相同。可给出一个值、花括号中的多个值，或 类型[数量]:填充</translation>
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
        <source>Its fields in braces, such as {x = 1, y = 2}</source>
        <translation>花括号中的各字段，例如 {x = 1, y = 2}</translation>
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
        <source>Tune one of the bundled kernels, with this matrix as its experiment</source>
        <translation>以此矩阵为实验，调优一个内置内核</translation>
    </message>
    <message>
        <source>For memory: %1.</source>
        <translation>最省内存：%1。</translation>
    </message>
    <message>
        <source>For speed on %1: %2. It saves %3 against CSR, so %4 products repay converting.</source>
        <translation>在 %1 上最快：%2。比 CSR 节省 %3，%4 次乘法即可抵消转换开销。</translation>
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
        <source>A row, a column and a value for each entry.</source>
        <translation>每个元素各存行号、列号和值。</translation>
    </message>
    <message>
        <source>Entries row by row, with where each row starts.</source>
        <translation>逐行存放元素，并记录每行的起点。</translation>
    </message>
    <message>
        <source>Entries column by column, with where each column starts.</source>
        <translation>逐列存放元素，并记录每列的起点。</translation>
    </message>
    <message>
        <source>Every row padded to the length of the longest.</source>
        <translation>每行都填充到最长行的长度。</translation>
    </message>
    <message>
        <source>Every diagonal that has an entry, whole.</source>
        <translation>完整存放每条含元素的对角线。</translation>
    </message>
    <message>
        <source>Every block that has an entry, whole, at the size that takes least.</source>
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
        <source>How many times as large the dense matrix is.</source>
        <translation>稠密矩阵是它的多少倍。</translation>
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
        <source>95 of 100 samples took no longer.</source>
        <translation>95% 的样本不超过此时间。</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Building the format from sorted coordinates, on the CPU.</source>
        <translation>在 CPU 上由已排序的坐标构建该格式。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>For speed on %1: %2. No format is clearly faster than CSR.</source>
        <translation>在 %1 上最快：%2。没有格式明显快于 CSR。</translation>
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
        <source>It is known only if the prediction is of the same machine code.</source>
        <translation>只有当预测针对相同的机器码时才可知。</translation>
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
        <source>Sampled: scaled up from %1 of %2 workgroups.</source>
        <translation>抽样：由 %2 个工作组中的 %1 个推算。</translation>
    </message>
    <message>
        <source>Bank conflicts, sectors and arithmetic appear here once the kernel has run.</source>
        <translation>内核运行后，这里会显示 bank 冲突、扇区和运算量。</translation>
    </message>
    <message>
        <source>From before your last change.</source>
        <translation>来自上次修改之前。</translation>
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
        <translation>按名称计时</translation>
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
        <source>Figures of both</source>
        <translation>两者的指标</translation>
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
        <source>Its report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>A double click leads to a kernel&apos;s report, where its source or binary is open.</source>
        <translation>若内核的源码或二进制文件已打开，双击即可转到其报告。</translation>
    </message>
    <message>
        <source>Of the pairs of events that share a trace and have these two names, the share that ran at once.</source>
        <translation>在同一跟踪中具有这两个名称的事件对里，同时运行者所占的比例。</translation>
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
        <source>The most events of which none precedes another.</source>
        <translation>互无先后关系的事件的最大数量。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The most events of which each precedes the next.</source>
        <translation>依次先后发生的事件的最大数量。</translation>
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
        <translation>所有流都空闲的时长。</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>The chain of declared dependencies with the most time, without its gaps.</source>
        <translation>耗时最长的已声明依赖链，不含其间隙。</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>变体代表</translation>
    </message>
    <message>
        <source>Traces with the same names in the same order are one variant.</source>
        <translation>名称和顺序都相同的跟踪属于同一变体。</translation>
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
        <source>Of the time of all events added up.</source>
        <translation>占所有事件总时间的比例。</translation>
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
        <source>Of pairs</source>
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
        <source>Slower or faster by 3% of its mean time, or more.</source>
        <translation>平均耗时变慢或变快至少 3%。</translation>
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
        <source>The baseline, %1, is above, and %2 is below it on the same scale.</source>
        <translation>上方是基线 %1，下方是 %2，二者比例相同。</translation>
    </message>
    <message>
        <source>The lower holds %1 times as many steps or cases, and each status allows for that.</source>
        <translation>下方的步骤或案例数是上方的 %1 倍，各状态已考虑这一点。</translation>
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
        <source>It ran without a fault. There was no other version to compare with.</source>
        <translation>运行无故障。没有其他版本可供比较。</translation>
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
        <source>Ran %1 on the CPU executor, which gives no GPU time.</source>
        <translation>已在 CPU 执行器上运行 %1，执行器不提供 GPU 时间。</translation>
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
        <source>It could not run: %1</source>
        <translation>无法运行：%1</translation>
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
        <source>Against the expected</source>
        <translation>对比预期</translation>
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
        <source>A sample of the workgroups cannot compare these outputs. Run (F5) runs them all.</source>
        <translation>工作组的抽样无法比较这些输出。运行（F5）会执行全部工作组。</translation>
    </message>
    <message>
        <source>The outputs agree with the baseline&apos;s on a sample. Run (F5) checks them all.</source>
        <translation>抽样的输出与基线一致。运行（F5）会检查全部。</translation>
    </message>
    <message>
        <source>Only %1 of its workgroups ran, so the buffers are incomplete.</source>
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
        <translation>收益与工作量</translation>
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
        <source>Open kernels, runs, models, traces or matrices, and what to fix in them is ranked here.</source>
        <translation>打开内核、运行结果、模型、跟踪或矩阵后，待改进项将在此排序。</translation>
    </message>
    <message>
        <source>The evidence supports no recommendation.</source>
        <translation>现有证据不支持任何建议。</translation>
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
        <translation>收益</translation>
    </message>
    <message>
        <source>The share that it would save of the time, or the bytes, of what it is part of.</source>
        <translation>可节省的时间或字节占其所属整体的比例。</translation>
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
        <source>From 20%</source>
        <translation>20% 以上</translation>
    </message>
    <message>
        <source>From 5%</source>
        <translation>5% 以上</translation>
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
        <source>A double click leads to the evidence.</source>
        <translation>双击可查看证据。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Of its own file&apos;s time.</source>
        <translation>占其所在文件时间的比例。</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Memory or arithmetic from 60% of the machine&apos;s limit, and below both, latency.</source>
        <translation>达到机器上限的 60% 即为受内存或运算限制，两者均未达到则为受延迟限制。</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Time of</source>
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
        <source>95 of 100 samples took no longer.</source>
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
        <source>Its share of the memory&apos;s measured bandwidth. A cache can take it over 100%.</source>
        <translation>占实测内存带宽的比例。缓存可使其超过 100%。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Its share of the measured peak for its type.</source>
        <translation>占该类型实测峰值的比例。</translation>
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
        <source>Hardware threads, or compute units.</source>
        <translation>硬件线程或计算单元。</translation>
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
        <source>Of a GPU, a wave of 32-bit lanes.</source>
        <translation>对 GPU 而言，指由 32 位通道组成的一个 wave。</translation>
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
        <translation>收益</translation>
    </message>
    <message>
        <source>Those that save time come first, and then those that save memory.</source>
        <translation>节省时间的排在前面，节省内存的排在后面。</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PatternPlot</name>
    <message>
        <source>Pattern of the entries</source>
        <translation>元素分布</translation>
    </message>
    <message>
        <source>The wheel, + and − zoom, and Home shows all. Dragging or an arrow pans.</source>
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
        <source>Entries in a row, from</source>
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
        <source>Take its memory</source>
        <translation>采用其内存</translation>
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
        <source>For a model that has no inputs for its cache. One that has is always counted.</source>
        <translation>用于没有缓存输入的模型。有缓存输入的模型总会计入缓存。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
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
        <source>Fusion takes %1 nodes to %2. This is Heddle&apos;s plan, not what any runtime will do. Fused groups are blue, and amber where a fusion was missed (%3).</source>
        <translation>融合将 %1 个节点减为 %2 个。这是 Heddle 的方案，并非某个运行时的实际做法。融合组为蓝色，错失的融合为琥珀色（%3）。</translation>
    </message>
    <message>
        <source>These steps are as the file has them: Heddle fuses only ONNX graphs.</source>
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
        <source>The bytes that the fusion would not read or write</source>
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
        <source>Select a counter for the list behind it</source>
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
        <source>Unshared, the buffers take %1.</source>
        <translation>不共用时，缓冲区占用 %1。</translation>
    </message>
    <message>
        <source>Packed into the arena, they take %1.</source>
        <translation>打包进 arena 后，它们占用 %1。</translation>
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
        <source>The bytes of %1 are also used by %2 others, shown in red: %3</source>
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
        <source>These times come from the time model. None of them is measured.</source>
        <translation>这些时间来自时间模型，均非实测。</translation>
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
        <source>It ran on the CPU executor, as %1.</source>
        <translation>它在 CPU 执行器上以 %1 的身份运行。</translation>
    </message>
    <message>
        <source>It ran on %1.</source>
        <translation>它在 %1 上运行。</translation>
    </message>
    <message>
        <source>Click a kernel to edit it on the data that it had.</source>
        <translation>点击内核即可用它当时的数据进行编辑。</translation>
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
        <source>By the GPU&apos;s timer, for each launch alone</source>
        <translation>由 GPU 计时器对每次启动单独计时</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Those that ran on the CPU executor, in all launches. They are no time.</source>
        <translation>所有启动中在 CPU 执行器上运行的指令。它们不是时间。</translation>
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
        <source>Launches with the same arguments and input as an earlier one, which were not computed again</source>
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
        <translation>共享内存遍数</translation>
    </message>
    <message>
        <source>Of one launch</source>
        <translation>单次启动的</translation>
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
        <source>Click a kernel to edit it on the data that it had. Times that the program takes from events are predicted.</source>
        <translation>点击内核，即可用它当时的数据进行编辑。程序从事件得到的时间是预测值。</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Of all launches together, by the time model. It is not measured.</source>
        <translation>所有启动的总和，由时间模型得出，并非实测。</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>受限于</translation>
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
        <source>This is one rank. To see which rank the others wait for, open the folder that has the traces of all.</source>
        <translation>这只是一个 rank。要查看其他 rank 在等谁，请打开包含全部跟踪的文件夹。</translation>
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
        <source>The longest wait of each collective to which it came last, added up.</source>
        <translation>它最后到达的每次集合通信的最长等待之和。</translation>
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
        <source>Up to</source>
        <translation>直到</translation>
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
        <source>Its time on the rank that came last, and so waited for no other.</source>
        <translation>它在最后到达、因而无需等待的 rank 上的时间。</translation>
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
        <source>At most %1 are live at once.</source>
        <translation>最多同时存活 %1 个。</translation>
    </message>
    <message>
        <source>At most %1 are live at once, on line %2.</source>
        <translation>最多同时存活 %1 个，位于第 %2 行。</translation>
    </message>
    <message>
        <source>The kernel has %1.</source>
        <translation>内核共有 %1 个。</translation>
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
        <source>Live registers are worked out from machine code, and there is none here.</source>
        <translation>活跃寄存器由机器码得出，而这里没有机器码。</translation>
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
        <source>This is a function that kernels call. Its registers and scratch count towards theirs.</source>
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
        <source>To reach %1, cut %2.</source>
        <translation>要达到 %1，需将%2。</translation>
    </message>
    <message>
        <source>With no launch, this assumes %1 threads a block, the most that the kernel allows.</source>
        <translation>没有启动配置，因此假定每块 %1 个线程，即内核允许的上限。</translation>
    </message>
    <message>
        <source>The launch has %1 threads a block.</source>
        <translation>启动配置为每块 %1 个线程。</translation>
    </message>
    <message>
        <source>It assumes no dynamic LDS, though the kernel uses some, so this is an upper bound.</source>
        <translation>内核使用了动态 LDS，但此处假定为零，因此这是上界。</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds, so this is an upper bound.</source>
        <translation>二进制文件不记录启动时增加的 LDS，因此这是上界。</translation>
    </message>
    <message>
        <source>That launch would fail: not even one block fits.</source>
        <translation>该启动会失败：连一个线程块都放不下。</translation>
    </message>
    <message>
        <source>That launch would fail: the kernel allows %1.</source>
        <translation>该启动会失败：内核只允许 %1。</translation>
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
        <source>Of its LDS, the launch adds %1 bytes.</source>
        <translation>其 LDS 中有 %1 字节由启动添加。</translation>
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
        <source>In its costliest request, %1 lanes of %2 bytes touch %3 sectors of 32 bytes, and use %4 of those %5 bytes.</source>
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
        <translation>让源代码和机器码占满整个窗口（F11）</translation>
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
        <translation>%1… {1%?}</translation>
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
        <source>Cheaper, but no more right than before</source>
        <translation>开销更低，但并不比之前更正确</translation>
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
        <source>%1, by the report alone (not timed).</source>
        <translation>%1，仅依据报告（未计时）。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>After Try, the page Code shows the other %1 lines.</source>
        <translation>尝试之后，“代码”页会显示其余 %1 行。</translation>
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
        <translation>%1: %2. {1}</translation>
    </message>
    <message>
        <source>The launch is a guess.</source>
        <translation>启动配置是猜测的。</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>它的开销</translation>
    </message>
    <message>
        <source>Why it is better</source>
        <translation>为什么更好</translation>
    </message>
    <message>
        <source>Why it is worse</source>
        <translation>为什么更差</translation>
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
        <source>These come from the compiler. A faster kernel often has more registers and a lower occupancy, so they are no verdict.</source>
        <translation>这些数据来自编译器。更快的内核往往寄存器更多、占用率更低，因此它们不是结论。</translation>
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
        <source>What the plot runs across</source>
        <translation>横轴内容</translation>
    </message>
    <message>
        <source>Click a candidate, and Ctrl+click another to compare the two. The ring is the baseline.</source>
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
        <source>Words that a row must have. Esc shows all rows.</source>
        <translation>行中必须包含的词。按 Esc 显示所有行。</translation>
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
        <source>Nothing</source>
        <translation>无</translation>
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
        <source>Working on each target… The first time also prepares their headers.</source>
        <translation>正在处理各个目标… 首次还需准备头文件。</translation>
    </message>
    <message>
        <source>Double-click a target to change to it.</source>
        <translation>双击目标即可切换。</translation>
    </message>
    <message>
        <source>This needs source that compiles, or a binary.</source>
        <translation>需要可编译的源码或二进制文件。</translation>
    </message>
    <message>
        <source>it has no such kernel</source>
        <translation>没有该内核</translation>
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
        <source>From %1 to %2 (%3).</source>
        <translation>%1 至 %2（%3）。</translation>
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
        <source>The wheel, + and − zoom, and Home shows all. Dragging or Shift with an arrow pans. The arrows select.</source>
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
        <source>Only a GPU gives times. Choose one as the Device, on this machine or another, and Run (F5).</source>
        <translation>只有 GPU 能给出时间。请选择本机或远程 GPU 作为设备，然后运行（F5）。</translation>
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
        <source>%1 (%2). %3 samples of %4 dispatches, with the cache %5. Caches can put a kernel above the roof.</source>
        <translation>%1（%2）。%3 个样本，每个 %4 次调度，缓存%5。缓存可使内核高于上限。</translation>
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
        <source>It takes less time, which counts for nothing until it is right.</source>
        <translation>它耗时更少，但在结果正确之前这没有意义。</translation>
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
        <source>Its report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>Events around the selected one</source>
        <translation>所选事件周围的事件</translation>
    </message>
    <message>
        <source>Go to this kernel in an open source or binary</source>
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
        <translation>所有流都空闲的时长。</translation>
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
        <source>Before it (grey): %1. After it (green): %2. Beside it (purple): %3.</source>
        <translation>之前（灰色）：%1。之后（绿色）：%2。并行（紫色）：%3。</translation>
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
        <source>Whether the file declares this order, or only the clock shows it.</source>
        <translation>此顺序是文件声明的，还是仅由时钟得出。</translation>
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
        <source>A click opens a box. Amber is the critical path, green arrows are waits, and dashed ones are only observed.</source>
        <translation>单击可展开方框。琥珀色是关键路径，绿色箭头是等待，虚线箭头只是观察到的顺序。</translation>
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
        <source>TTGIR is the form in which Triton has chosen the layouts and the pipeline, here with num_warps = %1 and num_stages = %2.</source>
        <translation>TTGIR 是 Triton 已选定布局和流水线后的形式，此处 num_warps = %1，num_stages = %2。</translation>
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
        <source>The most candidates to try. A larger space is searched.</source>
        <translation>最多尝试的候选数。空间更大时将进行搜索。</translation>
    </message>
    <message>
        <source>How many runners a remote device&apos;s launcher starts at once</source>
        <translation>远程设备的启动器同时启动的运行器数量</translation>
    </message>
    <message>
        <source>Open the two selected candidates side by side, or one beside the baseline</source>
        <translation>并排打开所选的两个候选项，或将一个与基线并排</translation>
    </message>
    <message>
        <source>Give the experiment the values of the selected candidate</source>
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
        <source>List values for parameters of the launch, one to a line, and any constraints. A parameter reaches the code as ${NAME} in a macro&apos;s definition or in the kernel&apos;s name.</source>
        <translation>列出启动参数的取值（每行一个参数）及约束。参数以 ${NAME} 的形式通过宏定义或内核名称传入代码。</translation>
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
        <source>Stopped at %1 of %2 candidates. Starting again goes on from here.</source>
        <translation>已在 %1 / %2 个候选项处停止。再次开始将从此处继续。</translation>
    </message>
    <message>
        <source>Untimed. ★ marks the best trade-offs by the figures, which may not be the fastest.</source>
        <translation>未计时。★ 表示按指标最佳的折中方案，未必最快。</translation>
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
        <source>Occ. %</source>
        <translation>占用率 %</translation>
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
        <source>Untimed. %1 comes first by its time (%2). ★ also marks the best trade-offs by the figures.</source>
        <translation>未计时。%1 按时间排在首位（%2）。★ 还标出按各项指标的最佳权衡。</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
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
        <source>Select two with Ctrl. A double click goes to one.</source>
        <translation>按住 Ctrl 选择两个。双击可转到其中一个。</translation>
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
        <source>Each ran on the CPU executor with the inputs of the first, and its outputs were compared with that one&apos;s. These are counts, and no times.</source>
        <translation>每个内核都在 CPU 执行器上使用第一个内核的输入运行，并与其输出比较。这些是计数，不是时间。</translation>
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
        <source>%1 later, %2</source>
        <translation>%1 条之后，%2</translation>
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
        <source>Ran about</source>
        <translation>约执行</translation>
    </message>
    <message>
        <source>How many times a wave met such a wait in the last run, going by the CPU executor&apos;s counts of the code around it.</source>
        <translation>上次运行中 wave 遇到此类等待的次数，依据 CPU 执行器对周围代码的计数。</translation>
    </message>
    <message>
        <source>Wait instructions in the code. Unrolling adds some, so more is not in itself worse.</source>
        <translation>代码中的等待指令。循环展开会使其增加，因此数量多本身并不更差。</translation>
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
        <source>Waits that leave nothing in flight on their counter.</source>
        <translation>使其计数器上不再有未完成操作的等待。</translation>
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
        <translation>全部</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>偏序</translation>
    </message>
    <message>
        <source>It lies in %1 loops.</source>
        <translation>它位于 %1 层循环中。</translation>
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
        <source>Waits for that reason. Click it again for all.</source>
        <translation>该原因的等待。再次单击可显示全部。</translation>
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
        <source>Instructions from the nearest operation that it waits for. A short distance hides little latency.</source>
        <translation>与所等待的最近操作相隔的指令数。距离短则掩盖的延迟少。</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>About how many times a wave met it in the last run.</source>
        <translation>上次运行中 wave 遇到它的大致次数。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>How many loops it lies in.</source>
        <translation>它位于几层循环中。</translation>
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
        <source>needs it</source>
        <translation>需要它</translation>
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
        <source>Binaries, ONNX models, GPU traces, event logs and sparse matrices open too.</source>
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
        <source>Suppose it</source>
        <translation>假设如此</translation>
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
        <source>Times as fast</source>
        <translation>速度倍数</translation>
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
        <source>Heddle compiles here, and starts heddle-runner there through the launcher. Copy that one program to the other machine. With ssh, log in by key.</source>
        <translation>Heddle 在本机编译，并通过启动器在远端启动 heddle-runner。只需把这一个程序复制到另一台机器。使用 ssh 时请用密钥登录。</translation>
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
        <source>The document&apos;s</source>
        <translation>与文档相同</translation>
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
        <source>&amp;Runner there</source>
        <translation>远端运行器(&amp;R)</translation>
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
        <source>Give a launcher first.</source>
        <translation>请先填写启动器。</translation>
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
        <source>The array that it reads</source>
        <translation>它读取的数组</translation>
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
        <source>The access that it races with</source>
        <translation>与之竞争的访问</translation>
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
        <source>%1 holds measured counters. Open the kernel or the run result that they belong to first.</source>
        <translation>%1 包含实测计数器。请先打开它们所属的内核或运行结果。</translation>
    </message>
    <message>
        <source>A copy of unsaved edits is damaged, and could not be recovered. It is kept, so that you can take text from it; delete it to end this message. %1</source>
        <translation>未保存修改的副本已损坏，无法恢复。该副本已保留，以便您从中取出文本；删除它即可不再显示此消息。%1</translation>
    </message>
    <message>
        <source>Plan of %1</source>
        <translation>%1 的方案</translation>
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
        <source>%1 is open here, so it was not replaced. Choose another name.</source>
        <translation>%1 已在此打开，因此未被替换。请选择其他名称。</translation>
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
        <source>Trial of “%1”, against the source as it is</source>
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
        <source>Reopen what was open last</source>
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
        <source>&amp;Overview of all that is open</source>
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
        <source>Between the editor and the page</source>
        <translation>在编辑器与页面之间切换</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Wrap long lines, or stop</source>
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
        <source>&amp;Try it</source>
        <translation>试用(&amp;T)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Apply it</source>
        <translation>应用(&amp;A)</translation>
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
        <source>The target is now that of the device. A trial or a job can start once that has compiled.</source>
        <translation>目标已改为该设备的目标。编译完成后即可开始试验或作业。</translation>
    </message>
    <message>
        <source>Search e&amp;very workgroup</source>
        <translation>搜索所有工作组(&amp;V)</translation>
    </message>
    <message>
        <source>Side by side in the whole window, or back</source>
        <translation>在整个窗口中并排显示，或返回</translation>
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
        <translation>构建并运行完整程序，以获得每个内核真实的启动参数和数据</translation>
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
        <source>No open file has the kernel %1. Open its source or its binary, and try again.</source>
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
        <source>It was derived on the CPU, since %1.</source>
        <translation>已改在 CPU 上推导，原因：%1。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Deriving on the device…</source>
        <translation>正在设备上推导…</translation>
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
        <source>%1 is not open, and not on this machine.</source>
        <translation>%1 未打开，也不在本机上。</translation>
    </message>
</context>
<context>
    <name>heddle::window::OverviewPane</name>
    <message>
        <source>What matrices&apos; formats are chosen for</source>
        <translation>选择矩阵格式的目标</translation>
    </message>
    <message>
        <source>Formats for speed</source>
        <translation>格式以速度为先</translation>
    </message>
    <message>
        <source>Formats for memory</source>
        <translation>格式以内存为先</translation>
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
        <source>Search for up to a minute: for a plan within the budget, or with none for the smallest. Stop keeps the best so far.</source>
        <translation>最多搜索一分钟：寻找预算内的方案，没有预算则寻找最小方案。停止后保留目前最好的结果。</translation>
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
        <source>%1. The figures are those of the last plan.</source>
        <translation>%1。所示数值来自上一个方案。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Comparison of plans</source>
        <translation>方案比较</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Running the chain from its arena…</source>
        <translation>正在从内存池运行内核链…</translation>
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
        <source>Small sizes run soonest</source>
        <translation>规模越小，运行越快</translation>
    </message>
    <message>
        <source>Such as kernels.cu -I../common</source>
        <translation>例如 kernels.cu -I../common</translation>
    </message>
    <message>
        <source>The usual one for its runtime</source>
        <translation>其运行时的默认型号</translation>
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
        <source>Run builds %1 as it is saved, and runs it on this machine. Its kernels run on the CPU executor, with every check.</source>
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
        <source>%1 was not captured, so there is no data to edit it on.</source>
        <translation>未捕获 %1，因此没有可用于编辑的数据。</translation>
    </message>
    <message>
        <source>The program&apos;s result</source>
        <translation>程序的结果</translation>
    </message>
    <message>
        <source>Run starts %1 as it is saved, with your Python. Its Triton kernels run on the CPU executor, with every check.</source>
        <translation>“运行”会用您的 Python 启动已保存的 %1。其 Triton 内核在 CPU 执行器上运行，并进行全部检查。</translation>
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
        <source>The edit was tried on the saved file. Save yours, and try it again.</source>
        <translation>该修改是在已保存的文件上尝试的。请保存您的文件后再试一次。</translation>
    </message>
    <message>
        <source>The edit is made here. Save this header to compile with it.</source>
        <translation>修改已在此完成。保存此头文件后即可用它编译。</translation>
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
        <translation>仅并排显示源代码</translation>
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
        <source>The form appears once a kernel has compiled and is selected.</source>
        <translation>内核编译完成并被选中后将显示表单。</translation>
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
        <source>Compiling… The first time also prepares the headers.</source>
        <translation>正在编译… 首次还需准备头文件。</translation>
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
        <source>Stale: the source does not compile. These figures are from the last time that it did.</source>
        <translation>已过时：源码无法编译。这些数值来自上次成功的编译。</translation>
    </message>
    <message>
        <source>The source does not compile. The errors are under Problems.</source>
        <translation>源码无法编译。错误见“问题”。</translation>
    </message>
    <message>
        <source>Not compared with the baseline, because they differ in %1.</source>
        <translation>未与基线比较，因为两者在以下方面不同：%1。</translation>
    </message>
    <message>
        <source>Compare anyway</source>
        <translation>仍然比较</translation>
    </message>
    <message>
        <source>Take care: these are not like for like. They differ in %1.</source>
        <translation>注意：两者条件不同，差异在于：%1。</translation>
    </message>
    <message>
        <source>Not recorded, so not checked to be the same: %1.</source>
        <translation>未记录，因此未核对是否相同：%1。</translation>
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
        <source>Finding a launch…</source>
        <translation>正在寻找启动配置…</translation>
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
        <translation>%1。你的修改将与基线“%2”比较。</translation>
    </message>
    <message>
        <source>This Python has not been compiled. The button above the file does that.</source>
        <translation>此 Python 文件尚未编译。文件上方的按钮可以编译它。</translation>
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
        <source>rocm, llvm, or the path of a ROCm, a CUDA toolkit or a clang</source>
        <translation>rocm、llvm，或 ROCm、CUDA 工具包、clang 的路径</translation>
    </message>
    <message>
        <source>As the system</source>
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
        <source>The one on the PATH</source>
        <translation>PATH 中的那个</translation>
    </message>
    <message>
        <source>The Python that has Triton and PyTorch. Only Triton kernels need one.</source>
        <translation>装有 Triton 和 PyTorch 的 Python。只有 Triton 内核需要它。</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>Python(&amp;P)</translation>
    </message>
</context>
<context>
    <name>heddle::window::SourcePane</name>
    <message>
        <source>A header of %1, which is compiled again when you save this.</source>
        <translation>%1 的头文件，保存后将重新编译该文件。</translation>
    </message>
    <message>
        <source>A source of %1. It may have changed since that was built.</source>
        <translation>%1 的源码。构建之后它可能已被修改。</translation>
    </message>
    <message>
        <source>A saved result. What it holds can be read, but not edited.</source>
        <translation>已保存的结果，可查看但不可编辑。</translation>
    </message>
    <message>
        <source>A saved report. What it holds can be read, but not edited.</source>
        <translation>已保存的报告，可查看但不可编辑。</translation>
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
        <source>Choose a kernel under Kernels. To compare two builds, open the other with File &gt; Open as baseline.</source>
        <translation>请在“内核”页选择内核。要比较两个构建，请用“文件 &gt; 作为基线打开”打开另一个。</translation>
    </message>
    <message>
        <source>Where there is debug information and the source is on this machine, a click on an instruction opens it.</source>
        <translation>若有调试信息且源码在本机，单击指令即可打开源码。</translation>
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
        <source>Load theirs</source>
        <translation>加载对方的版本</translation>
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
        <source>This file is not UTF-8. Its own bytes are unchanged, and the characters that you added beyond Latin-1 are saved as UTF-8.</source>
        <translation>此文件不是 UTF-8 编码。其原有字节保持不变，您添加的 Latin-1 以外的字符以 UTF-8 保存。</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>A kernel from Triton&apos;s cache. It runs as it was compiled. To edit it, open its script and run that.</source>
        <translation>来自 Triton 缓存的内核。它按编译时的样子运行。若要编辑，请打开并运行其脚本。</translation>
    </message>
    <message>
        <source>Heddle learns the types and constants of Triton kernels by running their script. It needs no GPU.</source>
        <translation>Heddle 通过运行脚本得知 Triton 内核的类型和常量。这不需要 GPU。</translation>
    </message>
    <message>
        <source>Run the script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>To compile your edits, Heddle has to run Python code from this file. Allow that if you trust it.</source>
        <translation>要编译您的修改，Heddle 必须运行此文件中的 Python 代码。如果您信任它，请允许。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>%1 has a folder of its own, from which it can be run.</source>
        <translation>%1 有自己的文件夹，可以从那里运行。</translation>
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
        <source>They could not be run: %1</source>
        <translation>无法运行它们：%1</translation>
    </message>
</context>
<context>
    <name>heddle::window::VariantKeeper</name>
    <message>
        <source>Running %1 variants on equal inputs… %2</source>
        <translation>正在用相同的输入运行 %1 个变体… %2</translation>
    </message>
    <message>
        <source>Waiting for the compile and its check…</source>
        <translation>正在等待编译及其检查…</translation>
    </message>
    <message>
        <source>The selected kernel has no variants: kernels with its parameters, or with its name apart from digits.</source>
        <translation>所选内核没有变体，即参数与它相同或除数字外名称与它相同的内核。</translation>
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
        <source>Put a prediction beside them…</source>
        <translation>在旁边显示预测…</translation>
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
        <source>The baseline&apos;s kernel to compare it with</source>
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
        <source>A function that they call…</source>
        <translation>它们调用的函数…</translation>
    </message>
    <message>
        <source>A function that kernels call</source>
        <translation>内核调用的函数</translation>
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
