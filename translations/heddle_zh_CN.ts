<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>chain of %1, %2</source>
        <translation>%1 个的链，%2</translation>
    </message>
    <message>
        <source>%1 turns of %2, %3</source>
        <translation>%1 轮，每轮 %2 个，%3</translation>
    </message>
    <message>
        <source>group of %1, %2</source>
        <translation>%1 个的组，%2</translation>
    </message>
    <message>
        <source>The host: it spent %1 in %2</source>
        <translation>主机：在 %2 中耗时 %1</translation>
    </message>
    <message>
        <source>The host: it called %1 only after %2</source>
        <translation>主机：过了 %2 才调用 %1</translation>
    </message>
    <message>
        <source>An event of %1</source>
        <translation>%1 的事件</translation>
    </message>
    <message>
        <source>Launched in time: the device, or an undeclared event</source>
        <translation>已及时启动：等待设备或未声明的事件</translation>
    </message>
    <message>
        <source>Unknown: the file has no launch for it</source>
        <translation>未知：文件中没有它的启动记录</translation>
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
        <source>Potential alias savings</source>
        <translation>别名可节省的空间</translation>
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
        <source>Materialised savings</source>
        <translation>实际节省</translation>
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
        <source>result used</source>
        <translation>使用结果</translation>
    </message>
    <message>
        <source>An instruction needs a value that is still being loaded.</source>
        <translation>某条指令需要仍在加载的值。</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Memory accesses must finish before the block&apos;s threads meet.</source>
        <translation>线程块同步之前必须完成内存访问。</translation>
    </message>
    <message>
        <source>register reused</source>
        <translation>寄存器复用</translation>
    </message>
    <message>
        <source>A register is about to be written while a load into it is in flight.</source>
        <translation>即将写入的寄存器仍有未完成的加载。</translation>
    </message>
    <message>
        <source>memory order</source>
        <translation>内存顺序</translation>
    </message>
    <message>
        <source>A fence or a later access must come after one that is unfinished.</source>
        <translation>栅栏或后续访问必须排在未完成的访问之后。</translation>
    </message>
    <message>
        <source>kernel end</source>
        <translation>内核结束</translation>
    </message>
    <message>
        <source>Accesses must finish before the kernel ends.</source>
        <translation>内核结束前必须完成访问。</translation>
    </message>
    <message>
        <source>written in source</source>
        <translation>源码指定</translation>
    </message>
    <message>
        <source>The source asks for this wait.</source>
        <translation>源码要求此处等待。</translation>
    </message>
    <message>
        <source>loop entry, partial</source>
        <translation>循环入口，部分</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded ahead of it. Later loads stay in flight.</source>
        <translation>循环需要在它之前加载的值，之后的加载继续进行。</translation>
    </message>
    <message>
        <source>loop entry, full</source>
        <translation>循环入口，全部</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded ahead of it, and everything in flight is drained.</source>
        <translation>循环需要在它之前加载的值，并等待所有未完成的操作。</translation>
    </message>
    <message>
        <source>earlier turn, partial</source>
        <translation>先前迭代，部分</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed. Later loads stay in flight.</source>
        <translation>需要先前迭代的值，之后的加载继续进行。</translation>
    </message>
    <message>
        <source>earlier turn, full</source>
        <translation>先前迭代，全部</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed, and everything in flight is drained.</source>
        <translation>需要先前迭代的值，并等待所有未完成的操作。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The cause is outside this function, as at the start of one that is called.</source>
        <translation>原因在此函数之外，例如位于被调函数的开头。</translation>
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
    <name>heddle::widgets::DiffPage</name>
    <message>
        <source>Machine code</source>
        <translation>机器码</translation>
    </message>
    <message>
        <source>Source changes</source>
        <translation>源码变更</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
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
        <source>There is no baseline to compare with.</source>
        <translation>没有可供比较的基线。</translation>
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
        <source>Expansions are unknown here. They need source, an AMD target, and code that is the same when it is traced.</source>
        <translation>此处无法得知展开情况。需要源码、AMD 目标，且代码在追踪时保持不变。</translation>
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
        <source>Control flow is worked out from AMD machine code, and there is none here.</source>
        <translation>控制流由 AMD 机器码得出，此处没有机器码。</translation>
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
        <source>Arena, without weights</source>
        <translation>内存池（不含权重）</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>内存池</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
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
</context>
<context>
    <name>heddle::widgets::GuidancePage</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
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
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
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
        <source>Suggestions appear once a kernel has compiled.</source>
        <translation>内核编译完成后将显示建议。</translation>
    </message>
    <message>
        <source>No suggestions: no rule finds anything to change in this kernel.</source>
        <translation>没有建议：各规则均未在此内核中发现可改之处。</translation>
    </message>
    <message>
        <source>Not suggested: %1</source>
        <translation>未给出建议：%1</translation>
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
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>试用结果</translation>
    </message>
    <message>
        <source>Trying it…</source>
        <translation>正在试用…</translation>
    </message>
    <message>
        <source>This is a change to make by hand, so there is nothing to try.</source>
        <translation>此修改需要手动完成，无法试用。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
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
        <source>In its costliest request, %1 lanes of %2 bytes touch %3 sectors of 32 bytes.</source>
        <translation>在开销最大的请求中，%1 个通道各 %2 字节，触及 %3 个 32 字节扇区。</translation>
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
        <source>sector</source>
        <translation>扇区</translation>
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
    <message>
        <source>Lane %1: byte %2 of %3, in sector %4 of those touched</source>
        <translation>通道 %1：%3 的第 %2 字节，位于所触及的第 %4 个扇区</translation>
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
        <source>For speed on %1: %2. No other format is clearly faster.</source>
        <translation>在 %1 上最快：%2。没有明显更快的格式。</translation>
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
        <source>From before your last change; Run (F5) to update.</source>
        <translation>这是上次修改之前的结果；运行（F5）即可更新。</translation>
    </message>
    <message>
        <source>Sampled: scaled up from %1 of %2 workgroups.</source>
        <translation>抽样：由 %2 个工作组中的 %1 个推算。</translation>
    </message>
    <message>
        <source>Run (F5) counts the kernel&apos;s bank conflicts, sectors and arithmetic for the target, with no GPU, and looks for races.</source>
        <translation>运行（F5）无需 GPU 即可统计内核在该目标上的 bank 冲突、扇区和算术运算，并搜索竞争。</translation>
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
        <source>The baseline, %1, is on the left, and %2 on the right.</source>
        <translation>左侧为基线 %1，右侧为 %2。</translation>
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
        <source>The right holds %1 times as many steps or cases, and each status allows for that.</source>
        <translation>右侧的步骤或案例数是左侧的 %1 倍，各状态均已考虑这一点。</translation>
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
        <source>tuning</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>performance</source>
        <translation>性能</translation>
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
        <source>Kind</source>
        <translation>类别</translation>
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
        <source>The most that the arena may take. It holds no weights.</source>
        <translation>内存池可占用的上限，不含权重。</translation>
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
        <source>No problems</source>
        <translation>没有问题</translation>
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
        <source>Live registers are worked out from AMD machine code, and there is none here.</source>
        <translation>存活寄存器由 AMD 机器码得出，此处没有机器码。</translation>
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
    <name>heddle::widgets::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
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
        <source>Dashed: only observed. Blue: stream order. Green: event wait. Amber: critical path.</source>
        <translation>虚线：仅观测。蓝色：流顺序。绿色：事件等待。琥珀色：关键路径。</translation>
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
        <source>Click to open it. Its longest event:</source>
        <translation>单击可展开。其中最长的事件：</translation>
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
        <source>Edit a HIP kernel and see what changed: registers, occupancy, waits, machine code and output. No GPU is needed.</source>
        <translation>编辑 HIP 内核并查看变化：寄存器、占用率、等待、机器码和输出。无需 GPU。</translation>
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
        <source>Versions</source>
        <translation>版本</translation>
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
        <source>▶ Run</source>
        <translation>▶ 运行</translation>
    </message>
    <message>
        <source>Run the kernel and its baseline on equal inputs: compare their outputs and memory profiles, and on a GPU their times (F5)</source>
        <translation>以相同输入运行内核及其基线：比较输出和访存剖析，在 GPU 上还比较耗时（F5）</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>⚑ Set baseline</source>
        <translation>⚑ 设为基线</translation>
    </message>
    <message>
        <source>Compare further edits with the code as it is now (Ctrl+B)</source>
        <translation>将之后的修改与当前代码比较（Ctrl+B）</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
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
        <source>%1 holds measured counters. Open the kernel or the run result that they belong to first.</source>
        <translation>%1 包含实测计数器。请先打开它们所属的内核或运行结果。</translation>
    </message>
    <message>
        <source>All files (*);;Source (*.hip *.cu *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb);;Models (*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx *.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)</source>
        <translation>所有文件 (*);;源码 (*.hip *.cu *.cuh *.cpp *.cc *.cxx *.h *.hpp);;二进制文件 (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb);;模型 (*.onnx);;跟踪与日志 (*.json *.gz *.xes *.csv);;矩阵 (*.mtx *.mtx.gz *.npz);;实验、结果与表格 (*.toml *.json *.csv)</translation>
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
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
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
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>%1 is not open, and not on this machine.</source>
        <translation>%1 未打开，也不在本机上。</translation>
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
    <message>
        <source>No open file has the kernel %1. Open its source or its binary, and try again.</source>
        <translation>已打开的文件中没有内核 %1。请打开其源码或二进制文件后重试。</translation>
    </message>
    <message>
        <source>Run of %1</source>
        <translation>%1 的运行</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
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
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>A copy of unsaved edits is damaged, and could not be recovered. It is kept, so that you can take text from it; delete it to end this message. %1</source>
        <translation>未保存修改的副本已损坏，无法恢复。该副本已保留，以便您从中取出文本；删除它即可不再显示此消息。%1</translation>
    </message>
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
        <source>%1 is no longer on disk. Save it again?</source>
        <translation>%1 已不在磁盘上。要重新保存吗？</translation>
    </message>
    <message>
        <source>The edit was tried on the saved file. Save yours, and try it again.</source>
        <translation>该修改是在已保存的文件上尝试的。请保存您的文件后再试一次。</translation>
    </message>
    <message>
        <source>The edit is made here. Save this header to compile with it.</source>
        <translation>修改已在此完成。保存此头文件后即可用它编译。</translation>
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
    <name>heddle::window::ProgressBanner</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>heddle::window::ResultsPane</name>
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
        <source>ISA</source>
        <translation>ISA</translation>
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
        <source>Source</source>
        <translation>源码</translation>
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
        <source>Guidance</source>
        <translation>指导</translation>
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
        <source>Guidance (%1)</source>
        <translation>指导（%1）</translation>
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
        <source>Language and colours change at the next start. The translations are model-made. Advice and error messages stay in English.</source>
        <translation>语言和颜色在下次启动时生效。译文由模型生成。建议和错误消息仍为英文。</translation>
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
    <name>heddle::window::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>    %1 VGPRs, %2 spills</source>
        <translation>    %1 个 VGPR，%2 次溢出</translation>
    </message>
    <message>
        <source>● Current</source>
        <translation>● 当前</translation>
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
</context>
</TS>
