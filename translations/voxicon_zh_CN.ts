<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>voxicon::Tr</name>
    <message>
        <source>crossnobis needs each stimulus in two runs or repetitions, but these are in one: %1</source>
        <translation>crossnobis 要求每个刺激出现在两个轮次或两次重复中，但这些只有一次：%1</translation>
    </message>
    <message>
        <source>%1 needs trials, and the words of a story are too close to be trials. Use encoding</source>
        <translation>%1 需要试次，而故事中的词间隔太近，不能作为试次。请使用编码</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; refers to &quot;%2&quot;, but that model has no such layer</source>
        <translation>分析“%1”引用了“%2”，但该模型没有这一层</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; leaves out every model</source>
        <translation>分析“%1”排除了所有模型</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the analysis&apos;s models</source>
        <translation>“%1”不是该分析的模型</translation>
    </message>
    <message>
        <source>this needs trials, and a story has none</source>
        <translation>这需要试次，而故事没有试次</translation>
    </message>
    <message>
        <source>this needs a number for each pair of stimuli, and so takes at most %1 of them</source>
        <translation>这需要为每对刺激保存一个数值，因此最多支持 %1 个刺激</translation>
    </message>
    <message>
        <source>the study has no participants yet. Add images with their trial tables, or tables of patterns</source>
        <translation>研究中还没有被试。请添加图像及其试次表，或模式表</translation>
    </message>
    <message>
        <source>the study has no models yet. Add a table of features or of dissimilarities</source>
        <translation>研究中还没有模型。请添加特征表或相异度表</translation>
    </message>
    <message>
        <source>the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli table if there is one, and not left out. Classification needs only two</source>
        <translation>该方法至少需要 %1 个刺激，但出现在试次中、列于刺激表（如有）且未被排除的只有 %2 个。分类只需要两个</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2 for this method. Encoding takes %3</source>
        <translation>共有 %1 个刺激，超过此方法的上限 %2。编码模型支持 %3 个</translation>
    </message>
    <message>
        <source>&quot;partition&quot; takes two or three models</source>
        <translation>&quot;partition&quot; 需要两个或三个模型</translation>
    </message>
    <message>
        <source>the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them</source>
        <translation>刺激分属 %1 个各有独立轮次的组块，只在组块内置换</translation>
    </message>
    <message>
        <source>from interleaved folds, which flatter unless the order was random</source>
        <translation>来自交错分折，若顺序并非随机则会偏高</translation>
    </message>
    <message>
        <source>circular: the voxels were selected on the test data</source>
        <translation>循环分析：体素是根据测试数据选出的</translation>
    </message>
    <message>
        <source>no score for &quot;%1&quot;, because %2</source>
        <translation>“%1”没有得分，因为%2</translation>
    </message>
    <message>
        <source>the study needs &quot;stimuli&quot; and &quot;models&quot;</source>
        <translation>研究需要 &quot;stimuli&quot; 和 &quot;models&quot;</translation>
    </message>
    <message>
        <source>%1 cannot average similarities; use a union</source>
        <translation>%1 无法对相似度取平均；请使用并集</translation>
    </message>
    <message>
        <source>averaged over the %1 of its %2 members that have enough voxels</source>
        <translation>在 %2 个成员中体素足够的 %1 个上取平均</translation>
    </message>
    <message>
        <source>%1 needs patterns, and the participant has only a matrix</source>
        <translation>%1 需要激活模式，而该被试只有一个矩阵</translation>
    </message>
    <message>
        <source>%1 needs the run of each trial</source>
        <translation>%1 需要每个试次所属的轮次</translation>
    </message>
    <message>
        <source>%1 needs raw runs</source>
        <translation>%1 需要原始轮次数据</translation>
    </message>
    <message>
        <source>over the %1 of %2 participants who have this region</source>
        <translation>基于 %2 名被试中具有该脑区的 %1 名</translation>
    </message>
    <message>
        <source>the region is empty: it holds no usable voxel</source>
        <translation>脑区为空：其中没有可用的体素</translation>
    </message>
    <message>
        <source>a score needs %1 voxels, and the region has %2</source>
        <translation>计算得分需要 %1 个体素，而该脑区只有 %2 个</translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation>没有名为“%1”的方法</translation>
    </message>
    <message>
        <source>in the whole brain</source>
        <translation>在全脑中</translation>
    </message>
    <message>
        <source>in each region</source>
        <translation>在每个脑区中</translation>
    </message>
    <message>
        <source>The %1% of voxels with the largest F for %2 were selected %3.</source>
        <translation>%3选取了 %2 的 F 值最大的 %1% 的体素。</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; matrices averaged as Fisher&apos;s z.</source>
        <translation>合并得分是各被试矩阵按 Fisher z 值平均后的得分。</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; averaged matrix.</source>
        <translation>合并得分是各被试平均矩阵的得分。</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels, leaving out each of the %2 pairs of stimuli.</source>
        <translation>采用%1由体素预测特征，依次留出 %2 对刺激中的每一对。</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features, leaving out each of the %2 pairs of stimuli.</source>
        <translation>采用%1由特征预测体素，依次留出 %2 对刺激中的每一对。</translation>
    </message>
    <message numerus="yes">
        <source>The fit was by SIMPLS (de Jong 1993), with %1 components.</source>
        <translation>
            <numerusform>采用 SIMPLS（de Jong 1993）拟合，成分数为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The penalty was %1.</source>
        <translation>惩罚系数为 %1。</translation>
    </message>
    <message>
        <source>The penalty was chosen in each fold by leave-one-out error.</source>
        <translation>惩罚系数在每一折中依据留一误差选定。</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels.</source>
        <translation>%1 由体素预测特征。</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features.</source>
        <translation>%1 由特征预测体素。</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among those of its fold, by cosine.</source>
        <translation>得分是真实刺激在其所在折中按余弦排列的名次。</translation>
    </message>
    <message>
        <source>A pair within a fold counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>同一折内的一对刺激，若匹配的余弦之和大于互换后的和，即算正确。</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among all, by cosine.</source>
        <translation>得分为真实刺激在全部刺激中按余弦排列的名次。</translation>
    </message>
    <message>
        <source>A pair counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>若一对刺激正确配对的余弦之和大于交换配对的余弦之和，则计为正确。</translation>
    </message>
    <message>
        <source>Every volume was aligned rigidly to the first.</source>
        <translation>每个体积均刚性对齐到第一个体积。</translation>
    </message>
    <message>
        <source>Volumes were smoothed by a Gaussian of %1 mm FWHM.</source>
        <translation>各体积以半高全宽为 %1 mm 的高斯核进行平滑。</translation>
    </message>
    <message>
        <source>Drifts slower than %1 s were removed.</source>
        <translation>去除了周期长于 %1 秒的漂移。</translation>
    </message>
    <message>
        <source>Onsets were shifted by %1 s.</source>
        <translation>起始时间平移了 %1 秒。</translation>
    </message>
    <message>
        <source>The model included confounds.</source>
        <translation>模型中包含混淆变量。</translation>
    </message>
    <message>
        <source>Estimates were z-scored within each run.</source>
        <translation>估计值在每个轮次内转换为 z 分数。</translation>
    </message>
    <message>
        <source>Runs left out: %1.</source>
        <translation>排除的轮次：%1。</translation>
    </message>
    <message>
        <source>whose %1 was %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>of the analysis %1</source>
        <translation>分析 %1</translation>
    </message>
    <message>
        <source>of the model %1</source>
        <translation>模型 %1</translation>
    </message>
    <message>
        <source>in the region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>of the participant %1</source>
        <translation>被试 %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>of the pooled participants</source>
        <translation>合并后的被试</translation>
    </message>
    <message>
        <source>averaged over the participants</source>
        <translation>被试平均</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, in each fold from its training stimuli alone.</source>
        <translation>%2选取最稳定的 %1 个体素（Mitchell et al. 2008），每折仅依据其训练刺激。</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, over all stimuli.</source>
        <translation>依据全部刺激，%2选取最稳定的 %1 个体素（Mitchell et al. 2008）。</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their Pearson correlation.</source>
        <translation>两个模式的相异度为 1 减去其皮尔逊相关。</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their cosine.</source>
        <translation>两个模式的相异度为 1 减去其余弦。</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their Euclidean distance.</source>
        <translation>两个模式的相异度为其欧氏距离。</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their cross-validated Mahalanobis distance (Walther et al. 2016).</source>
        <translation>两个模式的相异度为其交叉验证的马氏距离（Walther et al. 2016）。</translation>
    </message>
    <message>
        <source>Each voxel was weighted by its own noise.</source>
        <translation>每个体素按其自身噪声加权。</translation>
    </message>
    <message>
        <source>The covariance of the noise was shrunk towards its diagonal.</source>
        <translation>噪声协方差向其对角线收缩。</translation>
    </message>
    <message>
        <source>Voxels were not weighted by their noise.</source>
        <translation>体素未按噪声加权。</translation>
    </message>
    <message>
        <source>In each run, all trials were estimated in one least-squares model (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>每个轮次的所有试次在同一个最小二乘模型中估计（Mumford et al. 2012），使用%1和线性趋势。</translation>
    </message>
    <message>
        <source>Each trial was estimated against the sum of its run&apos;s others (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>每个试次相对于同轮次其余试次之和进行估计（Mumford et al. 2012），使用%1和线性趋势。</translation>
    </message>
    <message>
        <source>the haemodynamic response of Glover (1999)</source>
        <translation>Glover（1999）的血流动力学响应</translation>
    </message>
    <message>
        <source>SPM&apos;s canonical haemodynamic response</source>
        <translation>SPM 的标准血流动力学响应</translation>
    </message>
    <message>
        <source>The data lay on the fsaverage5 surface (Fischl et al. 1999).</source>
        <translation>数据位于 fsaverage5 表面（Fischl et al. 1999）。</translation>
    </message>
    <message>
        <source>The data lay on a mesh of the cortex.</source>
        <translation>数据位于皮层网格上。</translation>
    </message>
    <message>
        <source>Vertices or parcels took the place of voxels, and distance was the shortest path along the mesh&apos;s edges.</source>
        <translation>以顶点或分区代替体素，距离为沿网格边的最短路径。</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by an affine registration of the anatomy to the ICBM 2009a template (Fonov et al. 2011), by mutual information.</source>
        <translation>以互信息将解剖像仿射配准到 ICBM 2009a 模板（Fonov et al. 2011），从而将区域从 MNI 空间映射过来。</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by a given transform.</source>
        <translation>脑区通过给定的变换从 MNI 空间变换过来。</translation>
    </message>
    <message>
        <source>spheres of %1 mm radius</source>
        <translation>半径 %1 毫米的球体</translation>
    </message>
    <message>
        <source>discs of %1 mm radius</source>
        <translation>半径 %1 毫米的圆盘</translation>
    </message>
    <message>
        <source>boxes of %1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 毫米的长方体</translation>
    </message>
    <message>
        <source>labels of the atlas %1</source>
        <translation>图谱 %1 的标签</translation>
    </message>
    <message>
        <source>the mask %1</source>
        <translation>掩模 %1</translation>
    </message>
    <message>
        <source>mirror images across the midline</source>
        <translation>关于中线的镜像</translation>
    </message>
    <message>
        <source>parts whose similarities were averaged</source>
        <translation>相似度取平均的若干部分</translation>
    </message>
    <message>
        <source>There were %1 regions.</source>
        <translation>共有 %1 个区域。</translation>
    </message>
    <message>
        <source>The region was %1.</source>
        <translation>区域为%1。</translation>
    </message>
    <message>
        <source>The regions were %1.</source>
        <translation>区域为 %1。</translation>
    </message>
    <message>
        <source>Regions were defined as %1.</source>
        <translation>区域定义为%1。</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 volumes.</source>
        <translation>分析“%1”涵盖 %2 个时间点。</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 stimuli.</source>
        <translation>分析“%1”涵盖 %2 个刺激。</translation>
    </message>
    <message>
        <source>These were the stimuli %1.</source>
        <translation>即 %1 的刺激。</translation>
    </message>
    <message>
        <source>It tested %1.</source>
        <translation>检验了 %1。</translation>
    </message>
    <message>
        <source>A searchlight (Kriegeskorte et al. 2006) of %1 mm radius covered the brain.</source>
        <translation>以半径 %1 毫米的探照灯（Kriegeskorte et al. 2006）遍历全脑。</translation>
    </message>
    <message>
        <source>They were corrected by the largest score of each shuffle anywhere in the brain (Nichols and Holmes 2002).</source>
        <translation>以每次置换的全脑最大得分进行校正（Nichols and Holmes 2002）。</translation>
    </message>
    <message>
        <source>The region was compared with its counterpart in the other hemisphere, by a paired t test over the participants of score less chance.</source>
        <translation>以被试间配对 t 检验（得分减随机水平）比较该区域与其对侧区域。</translation>
    </message>
    <message>
        <source>The map was not tested.</source>
        <translation>该图未经检验。</translation>
    </message>
    <message>
        <source>p values came from shuffles of the labels, and the false discovery rate over the map was controlled after Benjamini and Hochberg (1995).</source>
        <translation>p 值来自标签置换，并按 Benjamini and Hochberg (1995) 控制全图的错误发现率。</translation>
    </message>
    <message>
        <source>Scores were compared with the largest anywhere in the brain under shuffled labels (Nichols and Holmes 2002).</source>
        <translation>得分与标签置换下的全脑最大值比较（Nichols and Holmes 2002）。</translation>
    </message>
    <message>
        <source>Scores were averaged by %1.</source>
        <translation>得分按 %1 取平均。</translation>
    </message>
    <message>
        <source>Scores were compared with chance by a t test.</source>
        <translation>以 t 检验比较得分与随机水平。</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by t tests, paired where they shared their units.</source>
        <translation>以 t 检验比较 %1 的各水平，单位相同时采用配对检验。</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by unpaired t tests.</source>
        <translation>以非配对 t 检验比较 %1 的各水平。</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1, followed by Tukey&apos;s comparisons.</source>
        <translation>对得分按 %1 进行方差分析，随后进行 Tukey 比较。</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1.</source>
        <translation>对得分按 %1 进行方差分析。</translation>
    </message>
    <message>
        <source>Scores were regressed linearly on %1.</source>
        <translation>将得分对 %1 做线性回归。</translation>
    </message>
    <message>
        <source>Each score was the difference %1.</source>
        <translation>每个得分为差值 %1。</translation>
    </message>
    <message>
        <source>Each participant was one observation.</source>
        <translation>每名被试为一个观测。</translation>
    </message>
    <message>
        <source>Each score was one observation.</source>
        <translation>每个得分为一个观测。</translation>
    </message>
    <message>
        <source>Repeated measures were corrected after Greenhouse and Geisser (1959).</source>
        <translation>重复测量按 Greenhouse and Geisser (1959) 校正。</translation>
    </message>
    <message>
        <source>The test was one-sided.</source>
        <translation>检验为单侧。</translation>
    </message>
    <message>
        <source>The false discovery rate was controlled after Benjamini and Hochberg (1995).</source>
        <translation>按 Benjamini and Hochberg (1995) 控制错误发现率。</translation>
    </message>
    <message>
        <source>p values were corrected by Bonferroni&apos;s method.</source>
        <translation>p 值按 Bonferroni 法校正。</translation>
    </message>
    <message>
        <source>p values were not corrected.</source>
        <translation>p 值未经校正。</translation>
    </message>
    <message>
        <source>The correction covered all tests of the family &quot;%1&quot;.</source>
        <translation>校正涵盖检验族“%1”的所有检验。</translation>
    </message>
    <message>
        <source>one participant</source>
        <translation>一名被试</translation>
    </message>
    <message>
        <source>Simulated data of %1 were analysed with Voxicon %2.</source>
        <translation>使用 Voxicon %2 分析了%1的模拟数据。</translation>
    </message>
    <message>
        <source>The data of %1 were analysed with Voxicon %2.</source>
        <translation>使用 Voxicon %2 分析了%1的数据。</translation>
    </message>
    <message>
        <source>Group maps of score less chance were tested over participants by threshold-free cluster enhancement (Smith and Nichols 2009), with up to 1,000 sign flips.</source>
        <translation>得分减去随机水平后的组图，采用无阈值团块增强（Smith 和 Nichols 2009）在被试间检验，符号翻转至多 1,000 次。</translation>
    </message>
    <message>
        <source>The shuffles were of patterns and features projected on what the covariates leave (Huh and Jhun 2001).</source>
        <translation>置换的对象是投影到协变量剩余空间上的模式和特征（Huh 和 Jhun 2001）。</translation>
    </message>
    <message>
        <source>This analysis allows only for the stimuli.</source>
        <translation>此分析只考虑刺激。</translation>
    </message>
    <message>
        <source>Each model was compared with what is known of the runs and of the order, number and length of the trials.</source>
        <translation>每个模型都与已知的轮次以及试次的顺序、数量和时长进行了比较。</translation>
    </message>
    <message>
        <source>Where they resembled it, chance and a second p came from flipping the signs of whole runs, or from shuffles within each participant&apos;s runs.</source>
        <translation>若两者相似，则随机水平和第二个 p 来自整个轮次的符号翻转，或每名被试各轮次内的置换。</translation>
    </message>
    <message>
        <source>Mean scores were also tested over participants, by a one-sided t test of score less chance.</source>
        <translation>平均得分还在被试间进行了检验：对得分减去随机水平做单侧 t 检验。</translation>
    </message>
    <message>
        <source>The largest p is reported.</source>
        <translation>报告其中最大的 p。</translation>
    </message>
    <message>
        <source>The models &quot;%1&quot; were the outputs of the blocks of %2, run by llama.cpp.</source>
        <translation>模型“%1”是 %2 各模块的输出，由 llama.cpp 运行。</translation>
    </message>
    <message>
        <source>Each word was read after those before it in its story.</source>
        <translation>每个词都在其故事中前面的词之后读入。</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was the mean over its tokens.</source>
        <translation>刺激的向量是其各词元的平均。</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was that of its last token.</source>
        <translation>刺激的向量是其最后一个词元的向量。</translation>
    </message>
    <message>
        <source>Each was read after those before it in its %1.</source>
        <translation>每个刺激都接在 %1 相同的前面各刺激之后读取。</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were averaged.</source>
        <translation>对刺激中各词的向量取平均。</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were concatenated.</source>
        <translation>将刺激中各词的向量拼接。</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were multiplied element by element.</source>
        <translation>将刺激中各词的向量逐元素相乘。</translation>
    </message>
    <message>
        <source>A stimulus&apos;s words were read by an LSTM (Hochreiter and Schmidhuber 1997).</source>
        <translation>刺激中的词由 LSTM（Hochreiter and Schmidhuber 1997）读取。</translation>
    </message>
    <message>
        <source>Each stimulus was looked up as a whole.</source>
        <translation>每个刺激作为整体查找。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word the mean response of the network %2 to its images.</source>
        <translation>模型“%1”以网络 %2 对每个词的图像的平均响应表示该词。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word its vector in %2.</source>
        <translation>模型“%1”以 %2 中的向量表示每个词。</translation>
    </message>
    <message numerus="yes">
        <source>Vectors were replaced by their cosines to %1 anchor words.</source>
        <translation>
            <numerusform>向量替换为其与 %1 个锚词的余弦。</numerusform>
        </translation>
    </message>
    <message>
        <source>Words without a vector were skipped.</source>
        <translation>没有向量的词被跳过。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; compared the stimuli by their %2.</source>
        <translation>模型“%1”按 %2 比较刺激。</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s length.</source>
        <translation>基线“%1”为每段文本的长度。</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s position.</source>
        <translation>基线“%1”为每段文本的位置。</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was the rate of words.</source>
        <translation>基线“%1”为词速。</translation>
    </message>
    <message numerus="yes">
        <source>The model &quot;%1&quot; had %2 features, from %3.</source>
        <translation>
            <numerusform>模型“%1”有 %2 个特征，来自 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was the matrix in %2.</source>
        <translation>模型“%1”为 %2 中的矩阵。</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the correlation between two stimuli&apos;s features.</source>
        <translation>其相异度为 1 减去两个刺激特征之间的相关。</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the cosine between two stimuli&apos;s features.</source>
        <translation>其相异度为 1 减去两个刺激特征之间的余弦。</translation>
    </message>
    <message>
        <source>Its dissimilarity was the Euclidean distance between two stimuli&apos;s features.</source>
        <translation>其相异度为两个刺激特征之间的欧氏距离。</translation>
    </message>
    <message>
        <source>It had %1 variants, from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>它有 %1 个变体，从“%2”到“%3”。</translation>
    </message>
    <message>
        <source>Its features were z-scored.</source>
        <translation>其特征经过 z 标准化。</translation>
    </message>
    <message>
        <source>(Source: %1.)</source>
        <translation>（来源：%1。）</translation>
    </message>
    <message>
        <source>Each voxel was centred over the stimuli.</source>
        <translation>每个体素均在刺激间进行了中心化。</translation>
    </message>
    <message>
        <source>Each voxel was z-scored over the stimuli.</source>
        <translation>每个体素均在刺激间转换为 z 分数。</translation>
    </message>
    <message>
        <source>flattered: the tested stimuli were learned too</source>
        <translation>偏高：受测的刺激也被学习过</translation>
    </message>
    <message>
        <source>no run can be held out for %1, so repetitions or stimuli are</source>
        <translation>%1 没有可留出的轮次，因此改为留出重复或刺激</translation>
    </message>
    <message>
        <source>The classifier was linear discriminant analysis with equal priors and the shrinkage of Ledoit and Wolf (2004).</source>
        <translation>分类器为线性判别分析，先验相等，并采用 Ledoit 和 Wolf (2004) 的收缩估计。</translation>
    </message>
    <message>
        <source>The classifier was libsvm&apos;s linear support vector machine (Chang and Lin 2011), with C = 1 and classes weighted inversely to their size.</source>
        <translation>分类器为 libsvm 的线性支持向量机（Chang 和 Lin 2011），C = 1，各类别的权重与其大小成反比。</translation>
    </message>
    <message>
        <source>Each trial was given the class whose mean pattern correlated best with it (Haxby et al. 2001).</source>
        <translation>每个试次被判为平均模式与其相关最高的类别（Haxby 等 2001）。</translation>
    </message>
    <message>
        <source>Each voxel was centred on the training trials.</source>
        <translation>每个体素按训练试次中心化。</translation>
    </message>
    <message>
        <source>Each voxel was z-scored on the training trials.</source>
        <translation>每个体素按训练试次转换为 z 分数。</translation>
    </message>
    <message>
        <source>Voxels were not normalised.</source>
        <translation>体素未作标准化。</translation>
    </message>
    <message>
        <source>Single trials were classified as %1.</source>
        <translation>单个试次被分类为 %1。</translation>
    </message>
    <message>
        <source>Each run, or without runs each repetition, was held out in turn.</source>
        <translation>依次留出每个轮次；没有轮次时则留出每次重复。</translation>
    </message>
    <message>
        <source>The tested stimuli were held out as well, in %1 parts.</source>
        <translation>受测的刺激也被留出，共分 %1 份。</translation>
    </message>
    <message>
        <source>It learned from one set of stimuli and was tested on another, in both directions.</source>
        <translation>分类器在一组刺激上学习，在另一组上测试，两个方向都做。</translation>
    </message>
    <message>
        <source>In each fold, the %1% of voxels with the largest F for %2 on the training trials were selected.</source>
        <translation>每一折都在训练试次上选出 %2 的 F 值最大的 %1% 体素。</translation>
    </message>
    <message>
        <source>The score is the mean over classes of the share of held-out trials that were right.</source>
        <translation>得分是留出试次的正确比例在各类别上的平均。</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the trials of each run.</source>
        <translation>打乱时，类别在每个轮次的试次之间交换。</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the stimuli.</source>
        <translation>打乱时，类别在刺激之间交换。</translation>
    </message>
    <message>
        <source>Where the design resembled the classes, chance and a second p came from exchanging whole classes within each run.</source>
        <translation>当设计与类别相似时，随机水平和第二个 p 来自在每个轮次内整体交换类别。</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Trials classified</source>
        <translation>试次分类正确率</translation>
    </message>
    <message>
        <source>A classifier learns the classes from some runs, and names the class of each trial in a run that it never saw. The score is how often it is right, averaged over the classes.</source>
        <translation>分类器从部分轮次中学习类别，再判断它从未见过的轮次中每个试次的类别。得分是它的正确率在各类别上的平均。</translation>
    </message>
    <message>
        <source>The participants&apos; dissimilarities were given.</source>
        <translation>被试的相异度是直接给定的。</translation>
    </message>
    <message>
        <source>p values come from %1 circular shifts of each fold&apos;s predictions (seed %2), with the null widened by √2 because the folds train on each other.</source>
        <translation>p 值来自对每一折预测的 %1 次循环移位（种子 %2）；由于各折互为训练集，零分布加宽了 √2 倍。</translation>
    </message>
    <message>
        <source>p values come from %1 shuffles of the model&apos;s labels (seed %2).</source>
        <translation>p 值来自对模型标签的 %1 次置换（随机种子 %2）。</translation>
    </message>
    <message>
        <source>Linear and quadratic trends within a fold were not shifted, so that drifts could not pass for effects.</source>
        <translation>折内的线性和二次趋势不参与平移，以免漂移被误认为效应。</translation>
    </message>
    <message>
        <source>Labels were shuffled within %1 blocks of stimuli that share their runs.</source>
        <translation>标签在 %1 个刺激组块内置换，同一组块的刺激共用轮次。</translation>
    </message>
    <message>
        <source>The false discovery rate over regions and models was controlled after Benjamini and Hochberg (1995).</source>
        <translation>按 Benjamini 和 Hochberg（1995）的方法控制了跨脑区和模型的错误发现率。</translation>
    </message>
    <message>
        <source>Intervals and comparisons of models come from %1 bootstrap samples.</source>
        <translation>区间和模型比较来自 %1 个自助样本。</translation>
    </message>
    <message>
        <source>These scores are %1.</source>
        <translation>这些得分需注意：%1。</translation>
    </message>
    <message>
        <source>This used the scores %1.</source>
        <translation>采用%1的得分。</translation>
    </message>
    <message>
        <source>It was repeated for each %1.</source>
        <translation>对每个 %1 分别进行。</translation>
    </message>
    <message>
        <source>These stories were left out: %1.</source>
        <translation>已排除以下故事：%1。</translation>
    </message>
    <message>
        <source>These stimuli were left out: %1.</source>
        <translation>排除了这些刺激：%1。</translation>
    </message>
    <message>
        <source>Participants left out: %1.</source>
        <translation>排除的被试：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Looking at each pair</source>
        <translation>正在查看每一对</translation>
    </message>
    <message>
        <source>this score can be resampled only over participants, and there is one</source>
        <translation>该得分只能对被试重抽样，而被试只有一名</translation>
    </message>
    <message>
        <source>models are not compared while their chance level is unknown. Give the analysis shuffles</source>
        <translation>随机水平未知时不比较模型。请为分析设置置换次数</translation>
    </message>
    <message>
        <source>only participants are resampled, so the result holds for these stimuli</source>
        <translation>只对被试重抽样，因此结果仅适用于这些刺激</translation>
    </message>
    <message>
        <source>split-half reliability needs two repetitions of each stimulus; with crossnobis or a selection of stable voxels, four</source>
        <translation>分半信度需要每个刺激重复两次；使用 crossnobis 或选择稳定体素时需要四次</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>正在重抽样</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Rank accuracy</source>
        <translation>排名准确率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>PLS regression</source>
        <translation>PLS 回归</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>regression needs features, and the model is only a matrix</source>
        <translation>回归需要特征，而该模型只是一个矩阵</translation>
    </message>
    <message>
        <source>the cosine cannot compare predictions of a single feature; encode instead</source>
        <translation>余弦无法比较单个特征的预测；请改用编码</translation>
    </message>
    <message>
        <source>Comparing matrices</source>
        <translation>正在比较矩阵</translation>
    </message>
    <message>
        <source>nothing is left of it beyond the models that are controlled for</source>
        <translation>扣除所控制的模型后，它已没有剩余</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ</source>
        <translation>Spearman ρ</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Kendall&apos;s τa</source>
        <translation>Kendall τa</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Held-out r</source>
        <translation>留出 r</translation>
    </message>
    <message>
        <source>Each voxel is predicted from the model&apos;s features, for stimuli that the fit never saw. The score is the mean correlation with what was observed.</source>
        <translation>用模型特征预测每个体素对拟合时未见过的刺激的反应。得分是与观测值的平均相关。</translation>
    </message>
    <message>
        <source>%1 beyond %2</source>
        <translation>%1（控制 %2）</translation>
    </message>
    <message>
        <source>The score is how much better the voxels are predicted with the model than by the other models alone.</source>
        <translation>得分表示加入该模型后，体素的预测比仅用其他模型好多少。</translation>
    </message>
    <message>
        <source>The volumes were dealt in turn into %1 folds.</source>
        <translation>体积被轮流分入 %1 折。</translation>
    </message>
    <message>
        <source>Whole stories were held out, in %1 folds.</source>
        <translation>以完整的故事为单位留出，共 %1 折。</translation>
    </message>
    <message>
        <source>The volumes were cut into %1 contiguous folds, and as much was dropped after each cut.</source>
        <translation>体积被切成 %1 个连续的折，每个切口之后也舍弃同样的时长。</translation>
    </message>
    <message>
        <source>The words&apos; features were resampled to the volumes by a three-lobed Lanczos filter, at delays of %1 s, and %2 s were dropped at both ends of each story.</source>
        <translation>词的特征经三瓣 Lanczos 滤波器重采样到各体积，延迟为 %1 秒，每个故事的两端各舍弃 %2 秒。</translation>
    </message>
    <message>
        <source>Only then, in each stretch alone, did responses and features lose their drifts; repeats were averaged, and all were z-scored.</source>
        <translation>之后才在每个片段内单独去除反应和特征的漂移；重复的部分取平均，并全部转为 z 分数。</translation>
    </message>
    <message>
        <source>Each voxel was predicted from the model&apos;s features by ridge regression (Naselaris et al. 2011).</source>
        <translation>以岭回归从模型特征预测每个体素（Naselaris et al. 2011）。</translation>
    </message>
    <message>
        <source>In each fold, each voxel took the penalty, from 0.01 to 10,000, with the least error when the other folds were left out in turn. The score is the mean over folds and voxels of Pearson&apos;s r between held-out predictions and responses.</source>
        <translation>在每一折中，每个体素在 0.01 至 10,000 之间选取依次留出其余各折时误差最小的惩罚项。得分是留出预测与反应之间的皮尔逊 r 在各折和各体素上的平均。</translation>
    </message>
    <message>
        <source>The model and %1 were fitted as two bands whose shares each voxel chose likewise, and the score of the latter alone was subtracted.</source>
        <translation>该模型与 %1 作为两组特征联合拟合，各体素以同样方式选择其比例，再减去仅用后者的得分。</translation>
    </message>
    <message>
        <source>The best member of a family was chosen within each fold&apos;s training stimuli.</source>
        <translation>模型族中的最佳成员是在每一折的训练刺激内选出的。</translation>
    </message>
    <message>
        <source>Voxelwise encoding</source>
        <translation>体素编码模型</translation>
    </message>
    <message>
        <source>inflated: the diagonal is included, so even noise correlates</source>
        <translation>虚高：包含了对角线，因此连噪声也会相关</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over all cells.</source>
        <translation>在表征相似性分析（Kriegeskorte et al. 2008）中，以%1比较脑与模型矩阵的所有单元。</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over the cells above the diagonal.</source>
        <translation>在表征相似性分析（Kriegeskorte et al. 2008）中，以%1比较脑与模型矩阵对角线以上的单元。</translation>
    </message>
    <message>
        <source>RSA</source>
        <translation>RSA</translation>
    </message>
    <message>
        <source>a map of the group needs everyone&apos;s images in the template&apos;s space, or on one grid, or the same vertices or parcels</source>
        <translation>组图要求所有人的图像位于模板空间或同一栅格上，或具有相同的顶点或分区</translation>
    </message>
    <message>
        <source>Searching the brain</source>
        <translation>正在搜索全脑</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: %2</source>
        <translation>检验“%1”：%2</translation>
    </message>
    <message>
        <source>the study has no analyses. Add one, such as {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</source>
        <translation>研究中没有分析。请添加一个，例如 {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</translation>
    </message>
    <message>
        <source>Running the study</source>
        <translation>正在运行研究</translation>
    </message>
    <message>
        <source>an input file changed while the study was running. Run it again</source>
        <translation>研究运行期间有输入文件发生了变化。请重新运行</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1：无法创建文件夹</translation>
    </message>
    <message>
        <source>%1: nothing can be written here. The disk may be full, or the folder read-only</source>
        <translation>%1：无法在此写入。磁盘可能已满，或文件夹为只读</translation>
    </message>
    <message>
        <source>the file that was there is kept as %1</source>
        <translation>原有文件已保留为 %1</translation>
    </message>
    <message>
        <source>Voxicon did not write this file, and would overwrite it. Write somewhere else</source>
        <translation>此文件不是 Voxicon 写的，将会被覆盖。请写到别处</translation>
    </message>
    <message>
        <source>two maps of &quot;%1&quot; would have the same file name. Rename a participant or a model</source>
        <translation>&quot;%1&quot; 的两张图将使用相同的文件名。请重命名一名被试或一个模型</translation>
    </message>
    <message>
        <source>a model and the region &quot;%1&quot; both have the factor &quot;%2&quot;. Rename one</source>
        <translation>某个模型和脑区“%1”都有因素“%2”。请重命名其中一个</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has the factor &quot;%2&quot;, as a model or region does. Rename one</source>
        <translation>分析“%1”的因素“%2”与某个模型或脑区的因素同名。请重命名其中一个</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: %2</source>
        <translation>分析“%1”：%2</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: the design resembles &quot;%2&quot;, so single voxels get no p. A searchlight&apos;s allows for that</source>
        <translation>分析“%1”：实验设计与“%2”相似，因此单个体素没有 p 值。探照灯分析的 p 值考虑了这一点</translation>
    </message>
    <message>
        <source>the results have a column &quot;%1&quot; of their own, so the factor is called &quot;factor_%1&quot;</source>
        <translation>结果中已有“%1”列，因此该因素称为“factor_%1”</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;: %2</source>
        <translation>脑区“%1”：%2</translation>
    </message>
    <message>
        <source>no score, because %1</source>
        <translation>没有得分，因为%1</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;, for %2: %3</source>
        <translation>脑区“%1”，对于 %2：%3</translation>
    </message>
    <message>
        <source>Analysing regions</source>
        <translation>正在分析脑区</translation>
    </message>
    <message>
        <source>Shuffling labels</source>
        <translation>正在置换标签</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: no map for &quot;%2&quot;, because %3</source>
        <translation>分析“%1”：“%2”没有脑图，因为%3</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so there is no map to draw</source>
        <translation>数据没有体素位置，因此无法绘制脑图</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two values in the column &quot;%1&quot;, and more trials than values</source>
        <translation>方差分析要求“%1”列至少有两个值，且试次数多于值的个数</translation>
    </message>
    <message>
        <source>the ANOVA would select voxels on &quot;%1&quot;, which varies among the analysed stimuli, so even noise would decode. Analyse one of its values with &quot;where&quot;, or set &quot;circular&quot;</source>
        <translation>方差分析将依据“%1”选择体素，而它在所分析的刺激间有变化，因此连噪声也能被解码。请用 &quot;where&quot; 只分析它的一个值，或设置 &quot;circular&quot;</translation>
    </message>
    <message>
        <source>a dissimilarity matrix has no voxels to select from</source>
        <translation>相异度矩阵没有可供选择的体素</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>正在解码</translation>
    </message>
    <message>
        <source>Each pair of stimuli was decoded from its similarities to all others (Anderson et al. 2016).</source>
        <translation>每对刺激依据其与其余所有刺激的相似性解码（Anderson et al. 2016）。</translation>
    </message>
    <message>
        <source>Similarity decoding</source>
        <translation>相似度解码</translation>
    </message>
    <message>
        <source>stability needs at least two repetitions of every stimulus, but these have a single one: %1</source>
        <translation>稳定性要求每个刺激至少重复两次，但这些只有一次：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but there is no such stimulus</source>
        <translation>要排除“%1”，但没有这个刺激</translation>
    </message>
    <message>
        <source>no stimulus is common to all participants. It has %1, where others have %2</source>
        <translation>没有所有被试共有的刺激。它有 %1，而其他人有 %2</translation>
    </message>
    <message>
        <source>these differ only in letter case, and count as different stimuli: %1</source>
        <translation>以下名称仅大小写不同，却被视为不同的刺激：%1</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>列 &quot;%1&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>no stimulus has &quot;%1&quot; in the column &quot;%2&quot;, which holds %3</source>
        <translation>没有刺激在“%2”列中的值为“%1”，该列包含 %3</translation>
    </message>
    <message>
        <source>%1: trials that the stimuli table does not list are dropped (%2): %3</source>
        <translation>%1：刺激表中未列出的试次已被丢弃（%2）：%3</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2</source>
        <translation>共有 %1 个刺激，超出了 %2 个的上限</translation>
    </message>
    <message>
        <source>the study has no analyses yet. Choose one from the Add menu</source>
        <translation>研究中还没有分析。请从“添加”菜单中选择一个</translation>
    </message>
    <message>
        <source>give only one of %1</source>
        <translation>只能给出 %1 中的一个</translation>
    </message>
    <message>
        <source>give one of %1</source>
        <translation>请给出 %1 中的一个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are two stimuli, but it has one entry for both. Spell them alike, or give each its own</source>
        <translation>&quot;%1&quot; 和 &quot;%2&quot; 是两个刺激，但只有一个条目与之对应。请统一拼写，或分别给出条目</translation>
    </message>
    <message>
        <source>these stimuli are listed more than once: %1. Keep one of each</source>
        <translation>这些刺激被列出了不止一次：%1。请各保留一个</translation>
    </message>
    <message>
        <source>none of the stimuli, such as %1, is among its labels, such as %2. Choose the column of labels, or name it &quot;stimulus&quot;</source>
        <translation>所有刺激（如 %1）都不在其标签（如 %2）之中。请选择标签所在的列，或将其命名为 &quot;stimulus&quot;</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（对应 %2）</translation>
    </message>
    <message>
        <source>The spelling may differ: it has %1</source>
        <translation>可能是拼写不同：它有 %1</translation>
    </message>
    <message>
        <source>these stimuli are missing: %1. Add them, or leave them out with &quot;exclude&quot;</source>
        <translation>缺少这些刺激：%1。请添加它们，或用 &quot;exclude&quot; 将其排除</translation>
    </message>
    <message>
        <source>a part of Voxicon cannot be loaded. Install it again. %1</source>
        <translation>Voxicon 的某个组件无法加载。请重新安装。%1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>the header&apos;s affine gives the voxels no size or position. Repair the header</source>
        <translation>文件头的仿射矩阵未给出体素的大小或位置。请修复文件头</translation>
    </message>
    <message>
        <source>no line holds a label&apos;s number and then its name</source>
        <translation>没有任何一行是标签编号后接名称的形式</translation>
    </message>
    <message>
        <source>it has no table of labels, so it is no atlas</source>
        <translation>它没有标签表，因此不是图谱</translation>
    </message>
    <message>
        <source>it has no label %1. Did you mean &quot;%2&quot;?</source>
        <translation>其中没有标签 %1。是否想用“%2”？</translation>
    </message>
    <message>
        <source>it holds no probabilities, so it takes no &quot;threshold&quot;</source>
        <translation>其中不含概率，因此不接受 &quot;threshold&quot;</translation>
    </message>
    <message>
        <source>the images are named after the stimuli in another order, and are joined by their names</source>
        <translation>图像以刺激命名但顺序不同，已按名称对应</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values is above zero</source>
        <translation>掩膜为空：其中没有大于零的值</translation>
    </message>
    <message>
        <source>the mask misses the brain in %1. Check that both are in the same space</source>
        <translation>掩膜与 %1 中的大脑不重叠。请检查两者是否在同一空间</translation>
    </message>
    <message>
        <source>only %1 of the mask&apos;s %2 voxels overlap the data</source>
        <translation>掩膜的 %2 个体素中只有 %1 个与数据重叠</translation>
    </message>
    <message>
        <source>every trial is empty</source>
        <translation>所有试次均为空</translation>
    </message>
    <message>
        <source>these trials are all zero or missing, and are left out: %1</source>
        <translation>以下试次全为零或缺失，已排除：%1</translation>
    </message>
    <message>
        <source>the mask %1 misses the brain</source>
        <translation>掩膜 %1 与大脑不重叠</translation>
    </message>
    <message>
        <source>its grid differs from that of %1. Resample all images to one grid</source>
        <translation>其网格与 %1 的不同。请将所有图像重采样到同一网格</translation>
    </message>
    <message>
        <source>the mask misses the brain. Check that it is in the same space as the data</source>
        <translation>掩膜与大脑不重叠。请检查它与数据是否在同一空间</translation>
    </message>
    <message>
        <source>the image&apos;s header says that it is in the scanner&apos;s space, and the atlas is in MNI space. Give the participant&apos;s &quot;space&quot;</source>
        <translation>图像头信息表明它位于扫描仪空间，而图谱位于 MNI 空间。请给出被试的 &quot;space&quot;</translation>
    </message>
    <message>
        <source>it has no valid &quot;%1&quot;. A file of Mitchell et al. holds meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) and data</source>
        <translation>其中没有有效的 &quot;%1&quot;。Mitchell 等人的文件包含 meta（dimx、dimy、dimz、colToCoord）、info（word、cond、epoch）和 data</translation>
    </message>
    <message>
        <source>its grid is not Mitchell&apos;s 51 × 61 × 23, so its place in MNI space is unknown</source>
        <translation>其网格不是 Mitchell 的 51 × 61 × 23，因此它在 MNI 空间中的位置未知</translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged</source>
        <translation>这不是 MATLAB 文件，或文件已损坏</translation>
    </message>
    <message>
        <source>its data is not %1 trials of %2 voxels, as info and meta say</source>
        <translation>其 data 并非 info 和 meta 所说的 %1 个试次、每个 %2 个体素</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>正在预处理 %1</translation>
    </message>
    <message>
        <source>nothing says which stimulus each trial shows. Give a &quot;trials&quot; table</source>
        <translation>未说明每个试次呈现的是哪个刺激。请提供 &quot;trials&quot; 表</translation>
    </message>
    <message numerus="yes">
        <source>it lists %1 trials, but %2 holds %3. Give one row for each</source>
        <translation>
            <numerusform>其中列出了 %1 个试次，但 %2 包含 %3 个。请为每个试次提供一行</numerusform>
        </translation>
    </message>
    <message>
        <source>the run is missing. Fill it in</source>
        <translation>缺少轮次。请填写</translation>
    </message>
    <message>
        <source>%1 constant, %2 not finite in every trial</source>
        <translation>%1 个为常数，%2 个并非在每个试次中都是有限值</translation>
    </message>
    <message>
        <source>no voxel is usable (%1)</source>
        <translation>没有可用的体素（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels are used; dropped: %2</source>
        <translation>
            <numerusform>使用了 %1 个体素；已丢弃：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so only the whole brain can be analysed</source>
        <translation>数据没有体素位置，因此只能分析全脑</translation>
    </message>
    <message>
        <source>the participant is in native space, and the region is in the template&apos;s. Give an anatomy or a transform</source>
        <translation>被试在个体空间中，而脑区在模板空间中。请提供解剖像或变换</translation>
    </message>
    <message>
        <source>the region lies on a surface, and the participant&apos;s data does not</source>
        <translation>该区域位于表面上，而被试的数据不在表面上</translation>
    </message>
    <message>
        <source>it lies on a surface, and the data on show does not</source>
        <translation>它位于表面上，而当前显示的数据不在表面上</translation>
    </message>
    <message>
        <source>the patterns are beyond the limit of %1 GiB. Give a brain mask</source>
        <translation>模式超出了 %1 GiB 的上限。请提供脑掩膜</translation>
    </message>
    <message>
        <source>the sphere is in the own space of &quot;%1&quot;</source>
        <translation>该球体位于“%1”的个体空间中</translation>
    </message>
    <message>
        <source>the disc is on the own mesh of &quot;%1&quot;</source>
        <translation>该圆盘位于“%1”自己的网格上</translation>
    </message>
    <message>
        <source>there is no vertex %1: the hemisphere has %2, counted from 0</source>
        <translation>没有顶点 %1：该半球有 %2 个顶点，从 0 起计</translation>
    </message>
    <message>
        <source>the deformation holds no positions</source>
        <translation>形变场中不含位置</translation>
    </message>
    <message>
        <source>the model spreads each response over several basis functions, such as FIR bins, so no one beta is a trial&apos;s pattern. Estimate it with the canonical HRF</source>
        <translation>该模型将每个响应分散到多个基函数（如 FIR 时间窗）上，因此没有哪个 beta 是一个试次的模式。请改用标准 HRF 估计</translation>
    </message>
    <message>
        <source>it has no SPM.xX.name, so it is not a first-level model</source>
        <translation>其中没有 SPM.xX.name，因此不是一阶模型</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot;, but %2 is not in its folder</source>
        <translation>其中列出了“%1”，但 %2 不在其文件夹中</translation>
    </message>
    <message>
        <source>its description is cut short. Put SPM.mat beside it</source>
        <translation>其描述被截断。请将 SPM.mat 放在它旁边</translation>
    </message>
    <message>
        <source>no beta here is named like Sn(1) dog*bf(1), in SPM.mat or in its header</source>
        <translation>无论在 SPM.mat 还是文件头中，这里都没有名称形如 Sn(1) dog*bf(1) 的 beta</translation>
    </message>
    <message>
        <source>%1 of %2 betas are trials; the rest are constants, confounds, derivatives or modulators</source>
        <translation>%2 个 beta 中有 %1 个是试次；其余为常数项、混淆变量、导数或调制项</translation>
    </message>
    <message>
        <source>only images can be given as a list. Join the tables into one</source>
        <translation>只有图像可以用列表给出。请将这些表合并为一个</translation>
    </message>
    <message>
        <source>a table has no geometry, so no mask can apply to it</source>
        <translation>表格没有几何信息，因此无法应用掩膜</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; holds small whole numbers, and seems to be no voxel. Choose it as the run column, or remove it</source>
        <translation>列“%1”只含较小的整数，似乎不是体素。请将其选为轮次列，或将其删除</translation>
    </message>
    <message>
        <source>a second participant begins here. Give each a file</source>
        <translation>此处开始是第二名被试。请为每名被试使用单独的文件</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in this place. List the trials in the same order</source>
        <translation>%1 在此位置是“%2”。请按相同顺序列出试次</translation>
    </message>
    <message>
        <source>these columns are not named as the voxels are, and are left out: %1</source>
        <translation>这些列的命名方式与体素不同，已排除：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a shard&apos;s results are missing or damaged. Delete the files *-of-*.json there and run the shards again; what is whole is kept</source>
        <translation>某个分片的结果缺失或已损坏。请删除那里的 *-of-*.json 文件并重新运行分片；完好的部分会保留</translation>
    </message>
    <message>
        <source>shard %1 of %2 is finished already</source>
        <translation>第 %1 个分片（共 %2 个）已经完成</translation>
    </message>
    <message>
        <source>there are no finished shards here</source>
        <translation>这里没有已完成的分片</translation>
    </message>
    <message>
        <source>these shards come from other inputs, or from another version of Voxicon: %1. Run them again</source>
        <translation>这些分片来自其他输入或其他版本的 Voxicon：%1。请重新运行它们</translation>
    </message>
    <message>
        <source>these shards are missing: %1. Run them, then merge again</source>
        <translation>缺少这些分片：%1。请运行它们，然后再次合并</translation>
    </message>
    <message>
        <source>sbatch cannot be started. Submit from a machine of the cluster, or use --dry-run</source>
        <translation>无法启动 sbatch。请从集群中的机器提交，或使用 --dry-run</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm 拒绝了该作业：%1</translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation>sbatch 未返回作业号：%1</translation>
    </message>
    <message>
        <source>Layers, from back to front</source>
        <translation>各层，从后到前</translation>
    </message>
    <message>
        <source>Demo: 60 nouns (simulated)</source>
        <translation>演示：60 个名词（模拟）</translation>
    </message>
    <message>
        <source>Pure noise (simulated)</source>
        <translation>纯噪声（模拟）</translation>
    </message>
    <message>
        <source>Pure noise in two orders (simulated)</source>
        <translation>两种顺序下的纯噪声（模拟）</translation>
    </message>
    <message>
        <source>Four categories (simulated)</source>
        <translation>四个类别（模拟）</translation>
    </message>
    <message>
        <source>Simulating participants</source>
        <translation>正在模拟被试</translation>
    </message>
    <message>
        <source>for a file of Mitchell et al., use the key &quot;mitchell&quot;</source>
        <translation>对于 Mitchell 等人的文件，请使用键 &quot;mitchell&quot;</translation>
    </message>
    <message>
        <source>it holds no full matrix of real numbers. Save one as a variable of its own</source>
        <translation>其中没有非稀疏的实数矩阵。请将矩阵保存为独立的变量</translation>
    </message>
    <message>
        <source>it holds the matrices %1. Name one of them as &quot;variable&quot;</source>
        <translation>其中包含矩阵 %1。请用 &quot;variable&quot; 指定其中一个</translation>
    </message>
    <message>
        <source>nothing says which stimulus each row is. Give a list of them as &quot;labels&quot;</source>
        <translation>未说明每一行是哪个刺激。请用 &quot;labels&quot; 提供刺激列表</translation>
    </message>
    <message>
        <source>its own list &quot;%1&quot; has the labels in another order. Leave out &quot;labels&quot;, or give them in that order</source>
        <translation>其自带的列表“%1”中标签顺序不同。请省略 &quot;labels&quot;，或按该顺序给出</translation>
    </message>
    <message>
        <source>column %1 numbers the labels in another order than they stand in. Put them in the order of the matrix&apos;s rows, and remove that column</source>
        <translation>第 %1 列给标签的编号与它们的排列顺序不同。请按矩阵各行的顺序排列标签，并删除该列</translation>
    </message>
    <message>
        <source>its size is %1, which is neither one square matrix nor the cells above its diagonal</source>
        <translation>其大小为 %1，既不是单个方阵，也不是其对角线以上的单元</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>a MATLAB file</source>
        <translation>MATLAB 文件</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>HDF5 文件</translation>
    </message>
    <message>
        <source>expected a matrix of real numbers, but its size is %1</source>
        <translation>应为实数矩阵，但其大小为 %1</translation>
    </message>
    <message>
        <source>it holds several lists of strings. Save the labels alone</source>
        <translation>其中包含多个字符串列表。请单独保存标签</translation>
    </message>
    <message>
        <source>it holds no list of labels. In MATLAB, save strings with cellstr</source>
        <translation>其中没有标签列表。在 MATLAB 中请用 cellstr 保存字符串</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, but there are %3 labels. Give one for each row</source>
        <translation>矩阵为 %1 × %2，但有 %3 个标签。请为每一行提供一个</translation>
    </message>
    <message>
        <source>expected a list of numbers</source>
        <translation>应为数字列表</translation>
    </message>
    <message>
        <source>expected a number, without quotes</source>
        <translation>应为数字，不带引号</translation>
    </message>
    <message>
        <source>%1, in the header</source>
        <translation>%1，位于表头</translation>
    </message>
    <message>
        <source>a stimulus&apos;s dissimilarity to itself must be 0. If these are similarities, set &quot;holds&quot; to &quot;similarities&quot;</source>
        <translation>刺激与自身的相异度必须为 0。若这些是相似度，请将 &quot;holds&quot; 设为 &quot;similarities&quot;</translation>
    </message>
    <message>
        <source>a number is missing or infinite. Fill it in</source>
        <translation>有数字缺失或为无穷大。请填写</translation>
    </message>
    <message>
        <source>the matrix is not symmetric: %1 here, %2 across the diagonal. Make them equal, or leave one triangle empty</source>
        <translation>矩阵不对称：此处为 %1，对角线另一侧为 %2。请使两者相等，或将一侧的三角留空</translation>
    </message>
    <message>
        <source>its cells lie within ±1 and many are negative, so they look like correlations. Set &quot;holds&quot; to &quot;similarities&quot; or &quot;dissimilarities&quot;</source>
        <translation>各单元在 ±1 之间且多为负值，看起来像相关系数。请将 &quot;holds&quot; 设为 &quot;similarities&quot; 或 &quot;dissimilarities&quot;</translation>
    </message>
    <message>
        <source>there is no such file in %1</source>
        <translation>%1 中没有这个文件</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>无法打开文件（%1）</translation>
    </message>
    <message>
        <source>the file is truncated: its compressed data ends early. Copy or download it again</source>
        <translation>文件不完整：压缩数据提前结束。请重新复制或下载</translation>
    </message>
    <message>
        <source>the file is damaged and cannot be read to its end. Copy or download it again</source>
        <translation>文件已损坏，无法读到末尾。请重新复制或下载</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as text in UTF-8</source>
        <translation>第 %1 行不是 UTF-8 文本。请将文件保存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>%1: the file cannot be written (%2)</source>
        <translation>%1：无法写入文件（%2）</translation>
    </message>
    <message>
        <source>this is a link to a file that is not there. In a DataLad dataset, get it first</source>
        <translation>这是指向不存在文件的链接。若为 DataLad 数据集，请先获取该文件</translation>
    </message>
    <message>
        <source>this is one of the inputs, and would be overwritten. Write somewhere else</source>
        <translation>这是输入文件之一，将会被覆盖。请写到别处</translation>
    </message>
    <message>
        <source>there are more than %1 files here. Choose fewer</source>
        <translation>这里的文件超过 %1 个。请少选一些</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>it has no labels, or the images that it names are not beside it</source>
        <translation>其中没有标签，或其所指的图像不在它旁边</translation>
    </message>
    <message>
        <source>Reading sentence pairs</source>
        <translation>正在读取句对</translation>
    </message>
    <message>
        <source>line %1 has the label %2, where two sentences and one of %3 are expected</source>
        <translation>第 %1 行的标签为 %2，而此处应为两个句子及 %3 之一</translation>
    </message>
    <message>
        <source>this is not an HDF5 file, or it is damaged</source>
        <translation>这不是 HDF5 文件，或文件已损坏</translation>
    </message>
    <message>
        <source>its arrays are beyond the limit of size</source>
        <translation>其数组超出了大小上限</translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1). Copy or download it again</source>
        <translation>文件不完整或已损坏（%1）。请重新复制或下载</translation>
    </message>
    <message>
        <source>its voxels are complex, colours or of an unknown type (code %1). Save them as real numbers</source>
        <translation>其体素为复数、颜色或未知类型（代码 %1）。请保存为实数</translation>
    </message>
    <message>
        <source>it is named like CIFTI, but is an ordinary image. Let its name end in .nii alone</source>
        <translation>其名称像 CIFTI，但它是普通图像。请让名称只以 .nii 结尾</translation>
    </message>
    <message>
        <source>surface data</source>
        <translation>表面数据</translation>
    </message>
    <message>
        <source>this is CIFTI. Let its name end as such files&apos; do, for example in .dscalar.nii</source>
        <translation>这是 CIFTI。请使用此类文件的后缀，例如 .dscalar.nii</translation>
    </message>
    <message>
        <source>the file is truncated: it holds less data than its header says. Copy or download it again</source>
        <translation>文件不完整：数据少于文件头所述。请重新复制或下载</translation>
    </message>
    <message>
        <source>this is no annotation with a table of labels</source>
        <translation>这不是带标签表的注释文件</translation>
    </message>
    <message>
        <source>this is no mesh. Give a .surf.gii, or one of FreeSurfer&apos;s such as lh.white</source>
        <translation>这不是网格。请提供 .surf.gii，或 FreeSurfer 的网格（如 lh.white）</translation>
    </message>
    <message>
        <source>it holds %1 volumes, where one is needed</source>
        <translation>其中有 %1 个体积，而这里只需要一个</translation>
    </message>
    <message>
        <source>this is not a NIfTI image</source>
        <translation>这不是 NIfTI 图像</translation>
    </message>
    <message>
        <source>the file is truncated within its header. Copy or download it again</source>
        <translation>文件在文件头内就被截断。请重新复制或下载</translation>
    </message>
    <message>
        <source>its list of vertices and voxels is damaged. Copy or download it again</source>
        <translation>其顶点和体素列表已损坏。请重新复制或下载</translation>
    </message>
    <message>
        <source>it has a surface of %1. Only the cortex&apos;s are read, so remove that one</source>
        <translation>它含有 %1 的表面。只能读取皮层表面，请将其移除</translation>
    </message>
    <message>
        <source>this is CIFTI-1, an old format. Convert it with: wb_command -file-convert -cifti-version-convert OLD 2 NEW</source>
        <translation>这是旧格式 CIFTI-1。请用此命令转换：wb_command -file-convert -cifti-version-convert OLD 2 NEW</translation>
    </message>
    <message>
        <source>its rows are places in the brain, where maps or volumes are needed</source>
        <translation>其各行是脑中的位置，而这里需要图或时间点</translation>
    </message>
    <message>
        <source>the header&apos;s dimensions are damaged</source>
        <translation>文件头中的维度已损坏</translation>
    </message>
    <message>
        <source>the image is beyond the limit of %1 voxels in each of %2 volumes</source>
        <translation>图像超出了上限：%2 个体积，每个 %1 个体素</translation>
    </message>
    <message>
        <source>the header gives no orientation; the first axis is taken to run from right to left</source>
        <translation>文件头未给出方向；假定第一轴从右向左</translation>
    </message>
    <message>
        <source>the sform and the qform disagree on left and right; the sform is used</source>
        <translation>sform 与 qform 的左右方向不一致；已采用 sform</translation>
    </message>
    <message>
        <source>the header&apos;s data offset is damaged</source>
        <translation>文件头中的数据偏移量已损坏</translation>
    </message>
    <message>
        <source>this is not a NumPy .npy file</source>
        <translation>这不是 NumPy .npy 文件</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never unpacked. Save the array alone, as in np.save(name, results[&apos;betasmd&apos;]), or convert it with astype(float) or astype(str)</source>
        <translation>其中是 pickle 序列化的 Python 对象，本程序从不解包。请只保存数组，如 np.save(name, results[&apos;betasmd&apos;])，或用 astype(float) 或 astype(str) 转换</translation>
    </message>
    <message>
        <source>the array holds neither real numbers nor strings. Convert it with astype(float) or astype(str)</source>
        <translation>数组中既不是实数也不是字符串。请用 astype(float) 或 astype(str) 转换</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is truncated</source>
        <translation>这不是 ONNX 模型，或文件不完整</translation>
    </message>
    <message>
        <source>it has no hidden layer before a classifier. Name one of %1 as &quot;layer&quot;</source>
        <translation>它在分类器之前没有隐藏层。请用 &quot;layer&quot; 指定 %1 之一</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;. Did you mean &quot;%2&quot;? Its last ones are %3</source>
        <translation>它没有“%1”层。是否想用“%2”？它的最后几层是 %3</translation>
    </message>
    <message>
        <source>the file is not a zip, or is truncated. Copy or download it again</source>
        <translation>文件不是 zip，或不完整。请重新复制或下载</translation>
    </message>
    <message>
        <source>it holds %1. Name one of them as &quot;entry&quot;</source>
        <translation>其中包含 %1。请用 &quot;entry&quot; 指定其中一个</translation>
    </message>
    <message>
        <source>it cannot be unpacked (%1)</source>
        <translation>无法解压（%1）</translation>
    </message>
    <message>
        <source>the file is UTF-16. Save it as UTF-8</source>
        <translation>文件为 UTF-16 编码。请保存为 UTF-8</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>第 %1 行的长度超出了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>several columns are called &quot;%1&quot;. Rename all but one, or give each table a file or a sheet of its own</source>
        <translation>有多列名为“%1”。请只保留一列用此名称，或把每张表放在单独的文件或工作表中</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the header has %2</source>
        <translation>没有“%1”列；表头中有 %2</translation>
    </message>
    <message>
        <source>the label is empty</source>
        <translation>标签为空</translation>
    </message>
    <message>
        <source>an array does not hold as many numbers as its dimensions say. The file is damaged</source>
        <translation>某个数组的数值个数与其维度不符。文件已损坏</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>a GIFTI file</source>
        <translation>GIFTI 文件</translation>
    </message>
    <message>
        <source>this is not a GIFTI file</source>
        <translation>这不是 GIFTI 文件</translation>
    </message>
    <message>
        <source>array %1</source>
        <translation>数组 %1</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands. Write all numbers with a decimal point and without thousands separators</source>
        <translation>“%1”中的逗号可能是小数点，也可能是千位分隔符。所有数字请用句点作小数点，且不加千位分隔符</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1：第 %2 行</translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation>第 %1 行的引号没有闭合</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>one column cannot hold both the stimulus and the run. Choose two</source>
        <translation>同一列不能同时表示刺激和轮次。请选择两列</translation>
    </message>
    <message>
        <source>the table has a header but no rows</source>
        <translation>表格有表头但没有数据行</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</source>
        <translation>
            <numerusform>第 %1 行有 %2 个单元格，而表头有 %3 个。请给含分隔符的文本加上引号</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 is a second header. Give each table a file or a sheet of its own</source>
        <translation>第 %1 行是第二个表头。请把每张表放在单独的文件或工作表中</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</source>
        <translation>
            <numerusform>第 %1 行有 %2 个数字，而其他行有 %3 个。文件各行长短不一或被截断</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2 is not a number</source>
        <translation>第 %1 行：%2 不是数字</translation>
    </message>
    <message>
        <source>vector %1 holds a value that is not a number</source>
        <translation>向量 %1 含有不是数字的值</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>正在读取词向量</translation>
    </message>
    <message>
        <source>line %1 is neither a word with 1 to %2 numbers nor a word2vec header</source>
        <translation>第 %1 行既不是一个词加 1 至 %2 个数字，也不是 word2vec 文件头</translation>
    </message>
    <message>
        <source>line 1 promises %1 words, but the file is cut off after %2. Copy or download it again</source>
        <translation>第 1 行声明有 %1 个词，但文件在 %2 个之后被截断。请重新复制或下载</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the time is missing. Give it in seconds; a brief event may last 0</source>
        <translation>缺少时间。请以秒为单位给出；短暂事件的持续时间可为 0</translation>
    </message>
    <message numerus="yes">
        <source>%1 events have no duration, and count as impulses</source>
        <translation>
            <numerusform>%1 个事件没有时长，按脉冲处理</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events name no stimulus, and give no pattern</source>
        <translation>
            <numerusform>%1 个事件未指明刺激，不产生模式</numerusform>
        </translation>
    </message>
    <message>
        <source>expected three numbers: onset, duration and weight</source>
        <translation>应为三个数字：起始时间、持续时间和权重</translation>
    </message>
    <message>
        <source>a weight other than 1 makes a modulator, which is no trial. Leave this file out</source>
        <translation>权重不为 1 即为调制项，而不是试次。请排除此文件</translation>
    </message>
    <message numerus="yes">
        <source>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</source>
        <translation>
            <numerusform>它有 %1 行，但该轮次有 %2 个体积。请提供表头，并为每个体积提供一行</numerusform>
        </translation>
    </message>
    <message>
        <source>the events end at %1, as if they counted the run&apos;s %2 volumes and not its %3 s. Give seconds or, if they are, add an event n/a for the rest at its end</source>
        <translation>事件在 %1 处结束，似乎是按该轮次的 %2 个体积而不是 %3 秒计数。请以秒为单位；如果已经是秒，请为结尾的静息添加一个 n/a 事件</translation>
    </message>
    <message>
        <source>the duration is negative</source>
        <translation>持续时间为负</translation>
    </message>
    <message>
        <source>the onset %1 is far beyond the run&apos;s %2 s, and seems to be in milliseconds. Give seconds</source>
        <translation>起始时间 %1 远超该轮次的 %2 秒，似乎以毫秒为单位。请以秒给出</translation>
    </message>
    <message>
        <source>the event begins at %1 s, past the end of the run (%2 volumes of %3 s). Remove it, or check the TR</source>
        <translation>事件始于 %1 秒，已在轮次结束之后（%2 个体积，每个 %3 秒）。请将其删除，或检查 TR</translation>
    </message>
    <message>
        <source>the duration %1 is longer than the run&apos;s %2 s. Give seconds</source>
        <translation>持续时间 %1 长于该轮次的 %2 秒。请以秒给出</translation>
    </message>
    <message>
        <source>its events follow each other too closely to be trials, as the words of a story do. Give the file as &quot;words&quot; in place of &quot;events&quot;</source>
        <translation>其中的事件像故事中的词一样过于密集，不能作为试次。请将该文件作为 &quot;words&quot; 而非 &quot;events&quot; 给出</translation>
    </message>
    <message numerus="yes">
        <source>from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove them</source>
        <translation>
            <numerusform>从这里起有 %1 个词在该轮次结束之后才开始（%2 个体积，每个 %3 秒）。请检查 TR，并确认这些词属于该轮次；若扫描提前结束，请删除它们</numerusform>
        </translation>
    </message>
    <message>
        <source>every word comes before the run. Check &quot;shift&quot;</source>
        <translation>所有词都在该轮次之前。请检查 &quot;shift&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its words come before the run. Check &quot;shift&quot;</source>
        <translation>
            <numerusform>其中 %1 个词出现在轮次开始之前。请检查 &quot;shift&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>the words end at %1 s, but the run lasts %2 s. Check the TR</source>
        <translation>词在 %1 秒处结束，但该轮次持续 %2 秒。请检查 TR</translation>
    </message>
    <message>
        <source>its sidecar&apos;s VolumeTiming must be %1 rising times, one for each volume</source>
        <translation>其附属文件中的 VolumeTiming 必须是 %1 个递增的时间，每个体积一个</translation>
    </message>
    <message>
        <source>neither a sidecar nor the header gives a TR in seconds. Give it as &quot;tr&quot; under &quot;prepare&quot;</source>
        <translation>附属文件和文件头都未给出以秒为单位的 TR。请在 &quot;prepare&quot; 下用 &quot;tr&quot; 给出</translation>
    </message>
    <message>
        <source>a story needs evenly spaced volumes, and its sidecar has VolumeTiming</source>
        <translation>故事需要等间隔的体积，而其附属文件含有 VolumeTiming</translation>
    </message>
    <message>
        <source>the run has no trials. Give it &quot;events&quot; or &quot;timings&quot;</source>
        <translation>该轮次没有试次。请为它提供 &quot;events&quot; 或 &quot;timings&quot;</translation>
    </message>
    <message>
        <source>no participant has raw runs or SPM&apos;s betas, so there is nothing to prepare</source>
        <translation>没有被试带有原始轮次或 SPM 的 beta，因此无需预处理</translation>
    </message>
    <message>
        <source>stories have no patterns, so only the motion and the transform are written</source>
        <translation>故事没有模式，因此只写出头动和变换</translation>
    </message>
    <message>
        <source>the participants&apos; meshes differ, so a vertex is not one place in all. Give the disc&apos;s &quot;participant&quot;</source>
        <translation>各被试的网格不同，同一顶点并非同一位置。请给出圆盘的 &quot;participant&quot;</translation>
    </message>
    <message>
        <source>Reading participants</source>
        <translation>正在读取被试</translation>
    </message>
    <message>
        <source>every run is left out. Take one back, or leave the participant out</source>
        <translation>所有轮次都被排除了。请恢复一个，或排除该被试</translation>
    </message>
    <message>
        <source>it has %1 values in each volume, but %2 has %3</source>
        <translation>它的每个体积有 %1 个值，而 %2 有 %3 个</translation>
    </message>
    <message>
        <source>it lies on another grid than the first run, and is resliced to that</source>
        <translation>它与第一个轮次的网格不同，已重采样到该网格</translation>
    </message>
    <message>
        <source>it is of another format than %1</source>
        <translation>其格式与 %1 不同</translation>
    </message>
    <message>
        <source>the matrix is square, and its rows are taken to be the volumes</source>
        <translation>矩阵是方阵，其各行被视为体积</translation>
    </message>
    <message>
        <source>a run is limited to %1 volumes and %2 GiB</source>
        <translation>每个轮次最多 %1 个体积、%2 GiB</translation>
    </message>
    <message>
        <source>z-scores need at least three trials in a run. Set &quot;zscore&quot; to false</source>
        <translation>z 分数要求一个轮次中至少有三个试次。请将 &quot;zscore&quot; 设为 false</translation>
    </message>
    <message>
        <source>only an image on a grid can be masked or smoothed</source>
        <translation>只有栅格上的图像才能加掩模或平滑</translation>
    </message>
    <message>
        <source>the automatic brain mask keeps %1 of %2 voxels</source>
        <translation>自动脑掩膜保留了 %2 个体素中的 %1 个</translation>
    </message>
    <message>
        <source>registration needs images between 30 mm and 1 m across. Check the header&apos;s voxel size</source>
        <translation>配准要求图像宽度在 30 mm 到 1 m 之间。请检查文件头中的体素大小</translation>
    </message>
    <message>
        <source>an image to register is blank</source>
        <translation>待配准的图像是空白的</translation>
    </message>
    <message>
        <source>the registration failed: the images do not look like one head. Check them, or give a &quot;transform&quot;</source>
        <translation>配准失败：这些图像看起来不是同一个头部。请检查图像，或提供 &quot;transform&quot;</translation>
    </message>
    <message>
        <source>Registering</source>
        <translation>正在配准</translation>
    </message>
    <message>
        <source>patterns show no anatomy, so they are taken to be in line with the anatomical image already</source>
        <translation>模式不显示解剖结构，因此假定它们已与解剖像对齐</translation>
    </message>
    <message>
        <source>a deformation has three values at each voxel, and this image has not</source>
        <translation>形变场在每个体素上有三个值，而此图像不是这样</translation>
    </message>
    <message>
        <source>this is FNIRT&apos;s deformation, or one that does not say what it holds. Give FLIRT&apos;s matrix or ANTs&apos; or SPM&apos;s deformation, or normalise the data first</source>
        <translation>这是 FNIRT 的形变场，或未注明内容的形变场。请提供 FLIRT 矩阵或 ANTs、SPM 的形变场，或先将数据标准化</translation>
    </message>
    <message>
        <source>nothing says which way this deformation goes. Begin its name with y_ or iy_, as SPM does</source>
        <translation>无法判断此形变的方向。请像 SPM 那样以 y_ 或 iy_ 开头命名</translation>
    </message>
    <message>
        <source>only the transforms of ITK and ANTs can be chained. Give this one alone</source>
        <translation>只有 ITK 和 ANTs 的变换可以串联。请单独给出这个变换</translation>
    </message>
    <message>
        <source>it has no vector for the anchors %1. Replace them with &quot;substitute&quot;</source>
        <translation>其中没有锚点词 %1 的向量。请用 &quot;substitute&quot; 替换它们</translation>
    </message>
    <message>
        <source>its vectors are shorter than those that the LSTM was trained on</source>
        <translation>其向量短于训练 LSTM 时所用的向量</translation>
    </message>
    <message>
        <source>it has no vector for %1. Replace them with &quot;substitute&quot;, or leave these stimuli out with &quot;exclude&quot;: %2</source>
        <translation>其中没有 %1 的向量。请用 &quot;substitute&quot; 替换它们，或用 &quot;exclude&quot; 排除这些刺激：%2</translation>
    </message>
    <message>
        <source>these words have no vector, and are skipped: %1</source>
        <translation>这些词没有向量，已被跳过：%1</translation>
    </message>
    <message>
        <source>tags and dependencies need a parsed corpus, in files that end in .conllu</source>
        <translation>词性标记和依存关系需要经过句法分析的语料库，文件须以 .conllu 结尾</translation>
    </message>
    <message>
        <source>Counting the corpus</source>
        <translation>正在统计语料库</translation>
    </message>
    <message>
        <source>Learning from the corpus</source>
        <translation>正在从语料库学习</translation>
    </message>
    <message>
        <source>the corpus gives %1 words and %2 contexts, too few for %3 dimensions. Ask for fewer, or lower the least count</source>
        <translation>语料库提供了 %1 个词和 %2 个上下文，不足以得到 %3 维。请减少维数，或降低最低频次</translation>
    </message>
    <message>
        <source>%1 holds %2 words in %3 dimensions</source>
        <translation>%1 包含 %2 个词，共 %3 维</translation>
    </message>
    <message>
        <source>in the sentence that ends at line %1, a word&apos;s head is not in the sentence</source>
        <translation>在结束于第 %1 行的句子中，某个词的中心词不在句内</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</source>
        <translation>
            <numerusform>第 %1 行有 %2 个字段，而 CoNLL-U 应有 10 个，以制表符分隔</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the corpus</source>
        <translation>正在读取语料库</translation>
    </message>
    <message>
        <source>Reducing the dimensions</source>
        <translation>正在降维</translation>
    </message>
    <message>
        <source>this is not a folder that holds a folder of images for each word</source>
        <translation>此文件夹并非为每个词各包含一个图像文件夹</translation>
    </message>
    <message>
        <source>Showing images to the network</source>
        <translation>正在向网络呈现图像</translation>
    </message>
    <message numerus="yes">
        <source>%1 images, seen by the layer &quot;%2&quot; with %3 features</source>
        <translation>
            <numerusform>%1 幅图像，取自具有 %3 个特征的“%2”层</numerusform>
        </translation>
    </message>
    <message>
        <source>the network cannot be run: %1</source>
        <translation>网络无法运行：%1</translation>
    </message>
    <message>
        <source>the network&apos;s input is not one batch of images as floats, with 1 or 3 channels. It has %1 input(s) of size %2</source>
        <translation>网络的输入不是一批 1 或 3 通道的浮点图像。它有 %1 个输入，大小为 %2</translation>
    </message>
    <message>
        <source>the image cannot be read (%1). Replace or remove it</source>
        <translation>无法读取图像（%1）。请替换或删除它</translation>
    </message>
    <message>
        <source>the layer does not hold real numbers for each image. Choose another</source>
        <translation>该层并非为每幅图像给出实数。请另选一层</translation>
    </message>
    <message>
        <source>this is not an LSTM that Voxicon saved, or it is truncated</source>
        <translation>这不是 Voxicon 保存的 LSTM，或文件不完整</translation>
    </message>
    <message>
        <source>its format is that of a newer Voxicon. Update Voxicon to open it</source>
        <translation>其格式来自更新版本的 Voxicon。请更新 Voxicon 后再打开</translation>
    </message>
    <message>
        <source>Training the LSTM</source>
        <translation>正在训练 LSTM</translation>
    </message>
    <message>
        <source>the training has diverged. Lower the learning rate</source>
        <translation>训练已发散。请降低学习率</translation>
    </message>
    <message>
        <source>%1 holds epoch %2, which gets %3% of the validation pairs right; the commonest label gets %4%</source>
        <translation>%1 保存的是第 %2 轮训练，验证句对的正确率为 %3%；最常见标签的正确率为 %4%</translation>
    </message>
    <message>
        <source>it holds too few labelled pairs</source>
        <translation>其中带标签的句对太少</translation>
    </message>
    <message numerus="yes">
        <source>its vectors have %1 dimensions, but the LSTM takes %2</source>
        <translation>
            <numerusform>其向量有 %1 维，但 LSTM 需要 %2 维</numerusform>
        </translation>
    </message>
    <message>
        <source>its size is %1, but the stories have %2 words, without the marks for pauses and noises. Give a row for each</source>
        <translation>其大小为 %1，但故事共有 %2 个词（不含停顿和噪声标记）。请为每个词给出一行</translation>
    </message>
    <message>
        <source>its values are too large to compare. Scale them down</source>
        <translation>其数值太大，无法比较。请将其缩小</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;</source>
        <translation>模型“%1”</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;: %2</source>
        <translation>模型“%1”：%2</translation>
    </message>
    <message>
        <source>the model does not know %1. Try other words</source>
        <translation>模型不认识 %1。请换用其他词</translation>
    </message>
    <message>
        <source>the value is missing. Fill it in</source>
        <translation>缺少值。请填写</translation>
    </message>
    <message>
        <source>this is text, and no two stimuli have the same, so the model would be constant. Write numbers without units</source>
        <translation>这是文本，且没有两个刺激相同，模型将是常数。请写不带单位的数字</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; seems to number categories, and is left out. To use it as a feature, rename it</source>
        <translation>列“%1”似乎是类别编号，已被略去。如要用作特征，请给它改名</translation>
    </message>
    <message>
        <source>there are labels but no features. Separate the columns with tabs, commas, semicolons or spaces</source>
        <translation>有标签但没有特征。请用制表符、逗号、分号或空格分隔各列</translation>
    </message>
    <message>
        <source>a feature of &quot;%1&quot; is missing or infinite. Fill it in</source>
        <translation>“%1”的某个特征缺失或为无穷大。请填写</translation>
    </message>
    <message>
        <source>it has the layers 1 to %1, and no layer &quot;%2&quot;</source>
        <translation>它有第 1 至 %1 层，没有“%2”层</translation>
    </message>
    <message>
        <source>values such as &quot;%1&quot; count as categories. For quantities, write numbers without units</source>
        <translation>“%1”这样的值被视为类别。若为数量，请写不带单位的数字</translation>
    </message>
    <message numerus="yes">
        <source>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</source>
        <translation>
            <numerusform>向量有 %1 维，太少或无法均分，不能从每部分各取 %2 维</numerusform>
        </translation>
    </message>
    <message>
        <source>it asks for dimension %1, but the vectors have %2</source>
        <translation>它要求第 %1 维，但向量只有 %2 维</translation>
    </message>
    <message>
        <source>Looking for neighbours</source>
        <translation>正在查找近邻</translation>
    </message>
    <message>
        <source>it has no vector for %1</source>
        <translation>其中没有 %1 的向量</translation>
    </message>
    <message>
        <source>the scores have no factor &quot;%1&quot;, only %2</source>
        <translation>得分没有因素“%1”，只有 %2</translation>
    </message>
    <message>
        <source>no score has &quot;%1&quot; as its %2, only %3</source>
        <translation>没有得分的 %2 为“%1”，只有 %3</translation>
    </message>
    <message>
        <source>the scores cannot be paired, because several are like %1. Give them a factor that says which belong together</source>
        <translation>得分无法配对，因为有多个与 %1 同类。请添加一个因素来说明哪些属于一对</translation>
    </message>
    <message>
        <source>the score of %1 has no partner. Leave it out with &quot;where&quot;</source>
        <translation>%1 的得分没有配对项。请用 &quot;where&quot; 将其排除</translation>
    </message>
    <message>
        <source>a contrast takes two levels of %1, which has %2</source>
        <translation>对比需要 %1 的两个水平，而它有 %2</translation>
    </message>
    <message>
        <source>the score of %1 is missing. Leave it out with &quot;where&quot;</source>
        <translation>缺少 %1 的得分。请用 &quot;where&quot; 将其排除</translation>
    </message>
    <message>
        <source>the cell %1 has %2 scores, and a two-way ANOVA takes one. Choose among %3 with &quot;where&quot;</source>
        <translation>单元格 %1 有 %2 个得分，而双因素方差分析只接受一个。请用 &quot;where&quot; 在 %3 中选择</translation>
    </message>
    <message>
        <source>the table is unbalanced: the cell %1, %2 has %3 of %4 scores. Leave it out with &quot;where&quot;</source>
        <translation>表格不平衡：单元格 %1、%2 只有 %4 个得分中的 %3 个。请用 &quot;where&quot; 将其排除</translation>
    </message>
    <message>
        <source>both %1 and %2 divide the people into groups. Put one of them under &quot;each&quot;</source>
        <translation>%1 和 %2 都把被试分成了组。请把其中之一放到 &quot;each&quot; 下</translation>
    </message>
    <message>
        <source>a test over participants needs at least two. One participant has the permutation p of each score</source>
        <translation>跨被试的检验至少需要两名被试。单个被试可参看每个得分的置换 p 值</translation>
    </message>
    <message>
        <source>an ANOVA takes one or two factors, a regression one, and a t test one or none</source>
        <translation>方差分析接受一个或两个因素，回归接受一个，t 检验接受一个或不用因素</translation>
    </message>
    <message>
        <source>the table is unbalanced: &quot;%1&quot; has %2 scores and &quot;%3&quot; has %4. Leave some out with &quot;where&quot;</source>
        <translation>表格不平衡：“%1”有 %2 个得分，而“%3”有 %4 个。请用 &quot;where&quot; 排除一些</translation>
    </message>
    <message>
        <source>these scores have no chance level. Name a factor or a contrast</source>
        <translation>这些得分没有随机水平。请指定因素或对比</translation>
    </message>
    <message>
        <source>the chance level of %1 is unknown: the analysis has no shuffles, or its design cannot tell the model from noise</source>
        <translation>%1 的随机水平未知：分析没有置换，或其设计无法区分模型与噪声</translation>
    </message>
    <message>
        <source>above chance</source>
        <translation>高于随机水平</translation>
    </message>
    <message>
        <source>a t test needs two levels of %1, which has %2</source>
        <translation>t 检验需要 %1 的两个水平，而它有 %2</translation>
    </message>
    <message>
        <source>a regression needs numbers, and %1 has &quot;%2&quot;</source>
        <translation>回归需要数字，而 %1 含有“%2”</translation>
    </message>
    <message>
        <source>the rows &quot;mean&quot; and &quot;group&quot; are left out; &quot;where&quot; can choose one of them instead</source>
        <translation>已排除 &quot;mean&quot; 和 &quot;group&quot; 行；可用 &quot;where&quot; 改选其中之一</translation>
    </message>
    <message>
        <source>these participants have no %1, and are left out: %2</source>
        <translation>以下被试没有 %1，已被排除：%2</translation>
    </message>
    <message>
        <source>these models have no %1, and are left out: %2</source>
        <translation>这些模型没有 %1，已被排除：%2</translation>
    </message>
    <message>
        <source>the scores of several analyses would be averaged. Choose among them with &quot;where&quot;, or keep them apart with &quot;each&quot;</source>
        <translation>多个分析的得分会被平均。请用 &quot;where&quot; 从中选择，或用 &quot;each&quot; 将它们分开</translation>
    </message>
    <message>
        <source>there are no scores to test</source>
        <translation>没有可检验的得分</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores, by %2</source>
        <translation>
            <numerusform>%1 个得分，按 %2 区分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 participants</source>
        <translation>
            <numerusform>%1 名被试</numerusform>
        </translation>
    </message>
    <message>
        <source>scores are averaged over %1</source>
        <translation>得分已在 %1 上取平均</translation>
    </message>
    <message>
        <source>the design resembles a model here, so its chance level is an estimate</source>
        <translation>此处设计与某个模型相似，因此其随机水平为估计值</translation>
    </message>
    <message>
        <source>a mean is n/a where one of its scores is missing</source>
        <translation>若缺少某个得分，其均值即为“无”</translation>
    </message>
    <message>
        <source>the units of this test are scores, not participants. They come from the same brains, so its p does not carry over to other people</source>
        <translation>此检验的观测单元是得分而不是被试。它们来自同一批大脑，因此其 p 值不能推广到其他人</translation>
    </message>
    <message>
        <source>the result holds for these stimuli. A p that allows for other stimuli needs the analysis&apos;s shuffles, in a test of the study</source>
        <translation>结果仅适用于这些刺激。要让 p 考虑其他刺激，需在研究的检验中使用分析的置换</translation>
    </message>
    <message>
        <source>there are too few observations to estimate an error</source>
        <translation>观测太少，无法估计误差</translation>
    </message>
    <message>
        <source>the scores do not vary, so there is no error to test against</source>
        <translation>得分没有变异，因此没有可供检验的误差</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two levels of each factor</source>
        <translation>方差分析要求每个因素至少有两个水平</translation>
    </message>
    <message>
        <source>a regression needs at least two levels of its factor</source>
        <translation>回归要求其因素至少有两个水平</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>A BIDS dataset, or fMRIPrep&apos;s derivatives.</source>
        <translation>BIDS 数据集，或 fMRIPrep 的衍生数据。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Stimulus column</source>
        <translation>刺激列</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus.</source>
        <translation>事件表中指明刺激的列。</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation>默认为全部。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Which of fMRIPrep&apos;s outputs to take; by default an MNI one.</source>
        <translation>采用 fMRIPrep 的哪种输出；默认为 MNI 空间的一种。</translation>
    </message>
    <message>
        <source>Raw dataset</source>
        <translation>原始数据集</translation>
    </message>
    <message>
        <source>Where the events are, if the derivatives do not lie within it.</source>
        <translation>事件所在的位置，用于衍生数据不在其中的情况。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The study file to write.</source>
        <translation>要写入的研究文件。</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 不是 %2 之一</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>For outputs on the cortex, if fMRIPrep&apos;s folder lacks their midthickness.</source>
        <translation>用于皮层上的输出，当 fMRIPrep 文件夹缺少其 midthickness 时。</translation>
    </message>
    <message>
        <source>it has no sidecar, and the raw runs differ in their TR. Copy their sidecars here</source>
        <translation>它没有附属文件，而各原始轮次的 TR 不同。请将它们的附属文件复制到此处</translation>
    </message>
    <message>
        <source>no events file belongs to this run</source>
        <translation>此轮次没有对应的事件文件</translation>
    </message>
    <message>
        <source>this is one of several echoes. Combine them first, as fMRIPrep does</source>
        <translation>这是多个回波之一。请先像 fMRIPrep 那样将它们合并</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s folder lacks the mesh of this space. Give both hemispheres&apos; midthickness as &quot;surface&quot;</source>
        <translation>fMRIPrep 文件夹缺少此空间的网格。请将两个半球的 midthickness 作为 &quot;surface&quot; 给出</translation>
    </message>
    <message>
        <source>its session has an anatomy of its own, so the runs do not share a space. Choose an MNI space</source>
        <translation>其所在场次有单独的解剖像，各轮次不在同一空间。请选择 MNI 空间</translation>
    </message>
    <message>
        <source>this is the same run as %1. Move one of them out of the dataset</source>
        <translation>此文件与 %1 是同一轮扫描。请将其中一个移出数据集</translation>
    </message>
    <message>
        <source>this run has no confounds file, but others have</source>
        <translation>该轮次没有混淆变量文件，而其他轮次有</translation>
    </message>
    <message>
        <source>there are no runs here, such as sub-01/func/sub-01_task-words_bold.nii.gz</source>
        <translation>这里没有形如 sub-01/func/sub-01_task-words_bold.nii.gz 的轮次</translation>
    </message>
    <message>
        <source>this run is not there in the space %1. Choose another space, or leave the participant out</source>
        <translation>空间 %1 中没有该轮次。请选择其他空间，或排除该被试</translation>
    </message>
    <message>
        <source>choose a task: %1</source>
        <translation>请选择任务：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs of stories, with %3 words, %4 of them different</source>
        <translation>
            <numerusform>%1：%2 个故事轮次，共 %3 个词，其中 %4 个互不相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs, %3 trials, %4 stimuli</source>
        <translation>
            <numerusform>%1：%2 个轮次，%3 个试次，%4 个刺激</numerusform>
        </translation>
    </message>
    <message>
        <source>these have no runs of the task: %1</source>
        <translation>这些被试没有该任务的轮次：%1</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为带引号的文本</translation>
    </message>
    <message>
        <source>expected one file, or one for each hemisphere</source>
        <translation>应为一个文件，或每个半球一个</translation>
    </message>
    <message>
        <source>expected a file name in quotes</source>
        <translation>应为带引号的文件名</translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation>文件名为空</translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation>应为 true 或 false，不带引号</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>its XML is damaged (%1). Copy or download it again</source>
        <translation>其 XML 已损坏（%1）。请重新复制或下载</translation>
    </message>
    <message>
        <source>this is no workbook of Excel&apos;s. Save it as .xlsx or as CSV</source>
        <translation>这不是 Excel 工作簿。请另存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>a workbook without a password</source>
        <translation>没有密码的工作簿</translation>
    </message>
    <message>
        <source>row %1 has a formula that was never calculated. Open the workbook in a spreadsheet program, and save it</source>
        <translation>第 %1 行有从未计算过的公式。请用电子表格程序打开工作簿并保存</translation>
    </message>
    <message>
        <source>it has the sheets %1. Name one after the file, as in %2</source>
        <translation>它有工作表 %1。请在文件名后指明其一，如 %2</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 不在 %2 与 %3 之间</translation>
    </message>
    <message>
        <source>expected keys and values in braces</source>
        <translation>应为花括号中的键和值</translation>
    </message>
    <message>
        <source>expected three numbers in brackets: [x, y, z]</source>
        <translation>应为方括号中的三个数字：[x, y, z]</translation>
    </message>
    <message>
        <source>expected ranges of a first and a last dimension, such as [[1, 300], [1001, 1300]]</source>
        <translation>应为由起止维度构成的范围，例如 [[1, 300], [1001, 1300]]</translation>
    </message>
    <message>
        <source>MNI</source>
        <translation>MNI</translation>
    </message>
    <message>
        <source>Talairach (Lancaster)</source>
        <translation>Talairach（Lancaster）</translation>
    </message>
    <message>
        <source>Talairach (Brett)</source>
        <translation>Talairach（Brett）</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Crossnobis</source>
        <translation>Crossnobis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Extra columns</source>
        <translation>附加列</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as hemisphere=left.</source>
        <translation>结果中的附加列，例如 hemisphere=left。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Stimuli to leave out for all participants and models.</source>
        <translation>对所有被试和模型都排除的刺激。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>In millimetres: right, anterior, superior.</source>
        <translation>单位为毫米：右、前、上。</translation>
    </message>
    <message>
        <source>Given in</source>
        <translation>坐标系</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Move the centre to the nearest voxel&apos;s.</source>
        <translation>将中心移到最近体素的中心。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A list with the stimulus of each row. A .mat file may hold it itself.</source>
        <translation>列出每一行所对应刺激的列表。.mat 文件可以自带。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The matrix to take, if a .mat file holds several.</source>
        <translation>当 .mat 文件含有多个矩阵时要采用的那个。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试次</translation>
    </message>
    <message>
        <source>A table with a row per volume: a stimulus column, and optionally a run column.</source>
        <translation>每个体积一行的表格：含 stimulus 列，还可含 run 列。</translation>
    </message>
    <message>
        <source>Mitchell file</source>
        <translation>Mitchell 文件</translation>
    </message>
    <message>
        <source>A data-science-P*.mat of Mitchell et al. (2008).</source>
        <translation>Mitchell 等人（2008）的 data-science-P*.mat。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Snap to a voxel</source>
        <translation>对齐到体素</translation>
    </message>
    <message>
        <source>Found by looking around</source>
        <translation>经浏览找到</translation>
    </message>
    <message>
        <source>The column of the table that names the stimulus.</source>
        <translation>表中给出刺激名称的列。</translation>
    </message>
    <message>
        <source>A square table of similarities, labelled on both axes.</source>
        <translation>相似度方表，两个轴都带标签。</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Needed where the matrix looks like one of correlations.</source>
        <translation>当矩阵看起来像相关矩阵时需要指定。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Dissimilarities</source>
        <translation>相异度</translation>
    </message>
    <message>
        <source>Similarities</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>A 4-D image, a list of 3-D images, CIFTI or GIFTI files, or a table with a row per trial.</source>
        <translation>一幅四维图像、一组三维图像、CIFTI 或 GIFTI 文件，或每个试次一行的表格。</translation>
    </message>
    <message>
        <source>Run column</source>
        <translation>轮次列</translation>
    </message>
    <message>
        <source>The column of the table that numbers the runs.</source>
        <translation>表中为轮次编号的列。</translation>
    </message>
    <message>
        <source>A square table of dissimilarities, labelled on both axes.</source>
        <translation>相异度方阵表，行和列均带标签。</translation>
    </message>
    <message>
        <source>Brain mask</source>
        <translation>脑掩膜</translation>
    </message>
    <message>
        <source>Only voxels where this image is above zero are used.</source>
        <translation>只使用此图像中大于零的体素。</translation>
    </message>
    <message>
        <source>For data on the cortex: fsaverage5, or each hemisphere&apos;s midthickness, with any inflated and flat meshes.</source>
        <translation>用于皮层数据：fsaverage5，或每个半球的 midthickness，可附膨胀和展平网格。</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>解剖像</translation>
    </message>
    <message>
        <source>A T1 image. Through it, a participant in native space is registered to the template.</source>
        <translation>T1 图像。个体空间中的被试通过它配准到模板。</translation>
    </message>
    <message>
        <source>In native space, regions in MNI space need an anatomy or a transform. Raw runs are native unless this says otherwise.</source>
        <translation>在个体空间中，MNI 空间的脑区需要解剖像或变换。除非在此另行指定，原始轮次均在个体空间。</translation>
    </message>
    <message>
        <source>The image&apos;s own</source>
        <translation>依图像自身</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>个体空间</translation>
    </message>
    <message>
        <source>SPM folder</source>
        <translation>SPM 文件夹</translation>
    </message>
    <message>
        <source>A first-level model with its betas.</source>
        <translation>一阶模型及其 beta。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>To the template, from ITK, ANTs, FLIRT or SPM. It replaces Voxicon&apos;s registration.</source>
        <translation>到模板的变换，来自 ITK、ANTs、FLIRT 或 SPM。它取代 Voxicon 的配准。</translation>
    </message>
    <message>
        <source>It is from</source>
        <translation>变换起点</translation>
    </message>
    <message>
        <source>The image that the transform was made for.</source>
        <translation>该变换所针对的图像。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The anatomy</source>
        <translation>解剖像</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as group=patient or age=34.</source>
        <translation>结果中的附加列，例如 group=patient 或 age=34。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>A table with a row per stimulus, labelled in the first column.</source>
        <translation>每个刺激一行的表格，第一列为标签。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>A column of the stimuli table: same or different for text, the difference for numbers.</source>
        <translation>刺激表中的一列：文本看是否相同，数字取差值。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file: plain, gzipped or in a zip.</source>
        <translation>GloVe、word2vec 或 fastText 文件：未压缩、gzip 压缩或位于 zip 中。</translation>
    </message>
    <message>
        <source>In the zip</source>
        <translation>zip 内文件</translation>
    </message>
    <message>
        <source>The file to take, if a zip holds several.</source>
        <translation>当 zip 含有多个文件时要采用的那个。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A folder with a folder of images for each word or phrase.</source>
        <translation>一个文件夹，其中每个词或短语各有一个图像文件夹。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>An image network as an ONNX file.</source>
        <translation>ONNX 文件形式的图像网络。</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>A language model as a GGUF file. Each of its layers becomes a model.</source>
        <translation>GGUF 文件形式的语言模型。它的每一层都成为一个模型。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>A model without meaning, which others have to beat.</source>
        <translation>不含语义的模型，其他模型须胜过它。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Word rate</source>
        <translation>词速</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The form of pixels that the network was trained on.</source>
        <translation>训练该网络时所用的像素形式。</translation>
    </message>
    <message>
        <source>ImageNet z-scores</source>
        <translation>ImageNet z 分数</translation>
    </message>
    <message>
        <source>Caffe BGR</source>
        <translation>Caffe BGR</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 到 1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1 到 1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 到 255</translation>
    </message>
    <message>
        <source>For a layer that is a map: average each channel over it, or keep every place.</source>
        <translation>对于特征图形式的层：将每个通道在图上取平均，或保留每个位置。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Expands into the models of a published study.</source>
        <translation>展开为某项已发表研究的各个模型。</translation>
    </message>
    <message>
        <source>Likeliest label</source>
        <translation>最可能的标签</translation>
    </message>
    <message>
        <source>Each label apart</source>
        <translation>各标签分开</translation>
    </message>
    <message>
        <source>From the same data</source>
        <translation>来自同一数据</translation>
    </message>
    <message>
        <source>Table of participants</source>
        <translation>被试表</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A mesh of %1 vertices</source>
        <translation>含 %1 个顶点的网格</translation>
    </message>
    <message>
        <source>Surface: %1 × %2</source>
        <translation>表面：%1 × %2</translation>
    </message>
    <message>
        <source>Left vertices</source>
        <translation>左侧顶点</translation>
    </message>
    <message>
        <source>Right vertices</source>
        <translation>右侧顶点</translation>
    </message>
    <message>
        <source>Parcels</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Both hemispheres. %1</source>
        <translation>两个半球。%1</translation>
    </message>
    <message>
        <source>An atlas whose labels, in rising order, are the columns of the data.</source>
        <translation>一个图谱，其标签按升序对应数据的各列。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>A table with the x, y and z, in millimetres, of each column of the data.</source>
        <translation>一张表，给出数据每一列的 x、y、z（毫米）。</translation>
    </message>
    <message>
        <source>Only this layer. An image network gives its last hidden one by default.</source>
        <translation>仅此一层。图像网络默认给出最后一个隐藏层。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>各层</translation>
    </message>
    <message>
        <source>A model for each of these layers, or for &quot;all&quot;. A transformer&apos;s are numbers, from 1.</source>
        <translation>为其中每一层或 &quot;all&quot; 各建一个模型。Transformer 的层用从 1 开始的数字表示。</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value are read in the table&apos;s order, each after those before it.</source>
        <translation>刺激表中的一列，例如段落。取值相同的刺激按表中顺序读取，每个都接在前面的刺激之后。</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Which of a stimulus&apos;s tokens make its vector.</source>
        <translation>用刺激的哪些词元构成其向量。</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>最后一个</translation>
    </message>
    <message>
        <source>Surprisal</source>
        <translation>惊异度</translation>
    </message>
    <message>
        <source>Add a model of how unexpected each stimulus is, in bits.</source>
        <translation>添加一个表示每个刺激意外程度的模型，单位为比特。</translation>
    </message>
    <message>
        <source>Image positions</source>
        <translation>图像位置</translation>
    </message>
    <message>
        <source>36 of nouns</source>
        <translation>36 个名词模型</translation>
    </message>
    <message>
        <source>5 of sentences</source>
        <translation>5 个句子模型</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>The columns of the stimuli table that hold the text; by default the label itself.</source>
        <translation>刺激表中包含文本的列；默认为标签本身。</translation>
    </message>
    <message>
        <source>How the vectors of several words become one.</source>
        <translation>如何将多个词的向量合为一个。</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Whole phrase</source>
        <translation>整个短语</translation>
    </message>
    <message>
        <source>A network that Voxicon has trained.</source>
        <translation>由 Voxicon 训练的网络。</translation>
    </message>
    <message>
        <source>Replace each vector by its cosines to these words.</source>
        <translation>将每个向量替换为它与这些词的余弦。</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Words to look up in place of others, such as igloo=hut.</source>
        <translation>用来代替其他词查找的词，例如 igloo=hut。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺词</translation>
    </message>
    <message>
        <source>What a word without a vector leads to.</source>
        <translation>遇到没有向量的词时如何处理。</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>报错</translation>
    </message>
    <message>
        <source>Skip the word</source>
        <translation>跳过该词</translation>
    </message>
    <message>
        <source>For a file with rows such as bear/NN: which rows of a word are averaged.</source>
        <translation>对于含有 bear/NN 这类行的文件：对一个词的哪些行取平均。</translation>
    </message>
    <message>
        <source>Untagged file</source>
        <translation>无标记文件</translation>
    </message>
    <message>
        <source>With phrases</source>
        <translation>含短语</translation>
    </message>
    <message>
        <source>Every tag</source>
        <translation>所有标记</translation>
    </message>
    <message>
        <source>Nouns; verb anchors</source>
        <translation>名词；锚点用动词</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>The ranges to keep, such as [[1, 300]].</source>
        <translation>要保留的范围，例如 [[1, 300]]。</translation>
    </message>
    <message>
        <source>For a file whose vectors are a document half and a dependency half.</source>
        <translation>用于向量由文档半部和依存半部组成的文件。</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>依存</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Keep only this many dimensions, from the start of each half that is used.</source>
        <translation>从所用的每个半部的开头起，只保留这么多维。</translation>
    </message>
    <message>
        <source>Whether the document half comes first. In it, the neighbours of dog are vet and leash, not cat.</source>
        <translation>文档半部是否在前。在该半部中，dog 的近邻是 vet 和 leash，而不是 cat。</translation>
    </message>
    <message>
        <source>Whether each feature is standardised. By default for a transformer, and if there are fewer than three.</source>
        <translation>是否对每个特征做标准化。默认对 Transformer 以及特征少于三个时进行。</translation>
    </message>
    <message>
        <source>An image or surface file whose values are labels, or one of FSL&apos;s XML files.</source>
        <translation>取值为标签的图像或表面文件，或 FSL 的 XML 文件。</translation>
    </message>
    <message>
        <source>The value that a voxel must reach. A mask of fractions is by default cut at 0.5.</source>
        <translation>体素必须达到的值。小数掩模默认以 0.5 为界。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>By default correlation, or Euclidean for fewer than three features.</source>
        <translation>默认为相关；特征少于三个时为欧氏距离。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>z 分数</translation>
    </message>
    <message>
        <source>Makes a model for each combination, such as {&quot;size&quot;: [50, 100]}.</source>
        <translation>为每种组合生成一个模型，例如 {&quot;size&quot;: [50, 100]}。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation>单位为毫米。</translation>
    </message>
    <message>
        <source>It was found by looking around, so its plain p value is too small.</source>
        <translation>它是四处搜寻找到的，因此其未校正的 p 值偏小。</translation>
    </message>
    <message>
        <source>Text is in</source>
        <translation>文本所在列</translation>
    </message>
    <message>
        <source>The label</source>
        <translation>标签本身</translation>
    </message>
    <message>
        <source>Combine words by</source>
        <translation>词的组合方式</translation>
    </message>
    <message>
        <source>Anchor words</source>
        <translation>锚词</translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation>未知词</translation>
    </message>
    <message>
        <source>Word senses</source>
        <translation>词义</translation>
    </message>
    <message>
        <source>Sign before a tag</source>
        <translation>词性前的符号</translation>
    </message>
    <message>
        <source>Sign within a phrase</source>
        <translation>短语内的符号</translation>
    </message>
    <message>
        <source>Half of the vector</source>
        <translation>向量的哪一半</translation>
    </message>
    <message>
        <source>First dimensions</source>
        <translation>前若干维</translation>
    </message>
    <message>
        <source>Document half first</source>
        <translation>文档部分在前</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>仅用于</translation>
    </message>
    <message>
        <source>A participant in whose own space the centre is given. The sphere then applies to nobody else.</source>
        <translation>中心坐标位于其个体空间的被试。此时该球体不适用于其他人。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>半球</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The centre&apos;s number within its hemisphere, from 0.</source>
        <translation>中心在其半球内的编号，从 0 起。</translation>
    </message>
    <message>
        <source>In millimetres along the mesh.</source>
        <translation>沿网格计，单位为毫米。</translation>
    </message>
    <message>
        <source>A participant of whose own mesh the vertex is. The disc then applies to nobody else.</source>
        <translation>该顶点所属网格的被试。此时圆盘不适用于其他人。</translation>
    </message>
    <message>
        <source>Its full width along x, y and z, in millimetres.</source>
        <translation>沿 x、y、z 的全宽，单位为毫米。</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图谱</translation>
    </message>
    <message>
        <source>AAL</source>
        <translation>AAL</translation>
    </message>
    <message>
        <source>Brodmann</source>
        <translation>Brodmann</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>脑叶</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A table of each label&apos;s number and name.</source>
        <translation>列出每个标签的编号和名称的表格。</translation>
    </message>
    <message>
        <source>The names or numbers that make up the region.</source>
        <translation>构成该脑区的名称或编号。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The percentage that any one of the labels must reach.</source>
        <translation>任一标签须达到的百分比。</translation>
    </message>
    <message>
        <source>Analyse every label as a region of its own.</source>
        <translation>将每个标签作为单独的脑区分析。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>The voxels above zero. {id} in the path stands for each participant&apos;s name.</source>
        <translation>大于零的体素。路径中的 {id} 代表每名被试的名称。</translation>
    </message>
    <message>
        <source>Above 0, or 0.5</source>
        <translation>大于 0，或 0.5</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差集</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>左右互换。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧别</translation>
    </message>
    <message>
        <source>Keep only one hemisphere, after mirroring.</source>
        <translation>镜像之后只保留一个半球。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>It was made from a map of the same data, so its scores flatter.</source>
        <translation>它由同一数据的脑图生成，因此得分偏高。</translation>
    </message>
    <message>
        <source>Keep this many voxels: those that respond most alike across repetitions.</source>
        <translation>保留这么多体素：即在各次重复中反应最一致的那些。</translation>
    </message>
    <message>
        <source>All voxels</source>
        <translation>全部体素</translation>
    </message>
    <message>
        <source>Select once</source>
        <translation>只选一次</translation>
    </message>
    <message>
        <source>In regression, judge stability on all stimuli and not anew in each fold. That is circular.</source>
        <translation>在回归中，依据全部刺激判断稳定性，而不在每一折中重新判断。这属于循环分析。</translation>
    </message>
    <message>
        <source>Keep the voxels that differ most between the values of this column of the stimuli.</source>
        <translation>保留在刺激表此列各值之间差异最大的体素。</translation>
    </message>
    <message>
        <source>The share of the voxels that the ANOVA keeps; by default 0.35.</source>
        <translation>方差分析保留的体素比例；默认为 0.35。</translation>
    </message>
    <message>
        <source>Allow peeking</source>
        <translation>允许偷看</translation>
    </message>
    <message>
        <source>Allow an ANOVA on a column that varies among the analysed stimuli. Even noise then decodes.</source>
        <translation>允许对在所分析刺激间有变化的列作方差分析。这样连噪声也能被解码。</translation>
    </message>
    <message>
        <source>Select in</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Select among the region&apos;s voxels, or in the whole brain and then keep the region&apos;s.</source>
        <translation>在脑区的体素中选择，或先在全脑中选择再保留脑区内的体素。</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>脑区</translation>
    </message>
    <message>
        <source>The brain</source>
        <translation>全脑</translation>
    </message>
    <message>
        <source>Searchlight (mm)</source>
        <translation>探照灯（毫米）</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Subtract models</source>
        <translation>模型相减</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>比较组别</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚系数</translation>
    </message>
    <message>
        <source>Chosen in each fold</source>
        <translation>每折自动选择</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>每一对</translation>
    </message>
    <message>
        <source>Mix the folds</source>
        <translation>交错分折</translation>
    </message>
    <message>
        <source>Delays (s)</source>
        <translation>延迟（秒）</translation>
    </message>
    <message>
        <source>Trim the ends (s)</source>
        <translation>两端裁剪（秒）</translation>
    </message>
    <message>
        <source>Score by</source>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Part of the matrix</source>
        <translation>矩阵的部分</translation>
    </message>
    <message>
        <source>Noise model</source>
        <translation>噪声模型</translation>
    </message>
    <message>
        <source>Control for</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Split variance among</source>
        <translation>分解方差</translation>
    </message>
    <message>
        <source>Each voxel</source>
        <translation>每个体素</translation>
    </message>
    <message>
        <source>Pool as z values</source>
        <translation>按 z 值合并</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>Only stimuli with</source>
        <translation>仅限刺激</translation>
    </message>
    <message>
        <source>A radius in millimetres. Running the study then maps a sphere around every voxel, in place of the regions.</source>
        <translation>以毫米为单位的半径。运行研究时将以每个体素周围的球体代替各脑区来绘制脑图。</translation>
    </message>
    <message>
        <source>Most stable voxels</source>
        <translation>最稳定体素数</translation>
    </message>
    <message>
        <source>Select voxels by</source>
        <translation>体素筛选依据</translation>
    </message>
    <message>
        <source>Share to keep</source>
        <translation>保留比例</translation>
    </message>
    <message>
        <source>Two models. The first minus the second is also mapped, and tested over participants.</source>
        <translation>两个模型。前者减后者的差值也会成图，并在被试间检验。</translation>
    </message>
    <message>
        <source>A factor that divides the participants into two groups, whose difference is also mapped.</source>
        <translation>把被试分为两组的因素，两组的差值也会成图。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The column of the stimuli table whose values are told apart. By default each stimulus is a class.</source>
        <translation>刺激表中要区分其取值的列。默认每个刺激为一个类别。</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>What learns the classes from the training trials.</source>
        <translation>用什么方法从训练试次中学习类别。</translation>
    </message>
    <message>
        <source>Shrinkage LDA</source>
        <translation>收缩 LDA</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>线性 SVM</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练于</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to learn from, such as condition=literal.</source>
        <translation>用于交叉解码：用来学习的刺激，例如 condition=literal。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试于</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to test on, such as condition=metaphor. The reverse is scored too.</source>
        <translation>用于交叉解码：用来测试的刺激，例如 condition=metaphor。反方向也会计分。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Decoding predicts features from voxels; encoding predicts voxels from features.</source>
        <translation>解码由体素预测特征；编码由特征预测体素。</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分数</translation>
    </message>
    <message>
        <source>One number, or several that are fitted in one pass.</source>
        <translation>一个数，或一次拟合完成的多个数。</translation>
    </message>
    <message>
        <source>The ridge penalty. By default it is chosen in each fold by leave-one-out error.</source>
        <translation>岭回归的惩罚系数。默认在每一折中依据留一误差选定。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Hold out this many stretches of the stimuli in turn. By default 5 for encoding; regression holds out each pair.</source>
        <translation>将刺激分成这么多段依次留出。编码模型默认为 5；回归则留出每一对。</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>同折保留</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value stay in one fold.</source>
        <translation>刺激表中的一列，例如段落。取值相同的刺激留在同一折中。</translation>
    </message>
    <message>
        <source>Deal the stimuli into the folds in turn. Only if their order was random: otherwise noise scores well.</source>
        <translation>将刺激轮流分入各折。仅当顺序随机时使用，否则噪声也会得高分。</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>For stories: the seconds after a word at which the brain may respond to it.</source>
        <translation>用于故事：大脑可能在词出现后多少秒作出反应。</translation>
    </message>
    <message>
        <source>For stories: the seconds to drop at both ends of each, and after each cut between folds.</source>
        <translation>用于故事：在两端以及各折之间每个切口之后舍弃的秒数。</translation>
    </message>
    <message>
        <source>Whether the two held-out stimuli are told apart, or how high each ranks among all.</source>
        <translation>留出的两个刺激能否区分，或每个刺激在全部刺激中排名多高。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>How the two matrices are compared.</source>
        <translation>如何比较两个矩阵。</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau-a</source>
        <translation>Kendall tau-a</translation>
    </message>
    <message>
        <source>With all cells, the shared diagonal makes even noise correlate.</source>
        <translation>使用全部单元格时，共有的对角线会使噪声也相关。</translation>
    </message>
    <message>
        <source>Above the diagonal</source>
        <translation>对角线以上</translation>
    </message>
    <message>
        <source>All (inflated)</source>
        <translation>全部（虚高）</translation>
    </message>
    <message>
        <source>Between two patterns of the brain.</source>
        <translation>大脑的两个模式之间的距离。</translation>
    </message>
    <message>
        <source>What crossnobis knows of the noise: each voxel&apos;s variance, or also how voxels covary.</source>
        <translation>crossnobis 对噪声的了解：每个体素的方差，或再加上体素间的协变。</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Shrunk covariance</source>
        <translation>收缩协方差</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Models to control for. Each score is then what a model explains beyond these.</source>
        <translation>要控制的模型。此时每个得分表示模型在这些模型之外解释的部分。</translation>
    </message>
    <message>
        <source>Two or three models, whose explained variance is split into unique and shared parts.</source>
        <translation>两个或三个模型，其解释的方差被分为独有部分和共有部分。</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>What is done to each voxel over the stimuli.</source>
        <translation>在刺激间对每个体素所作的处理。</translation>
    </message>
    <message>
        <source>Centre them</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>Leave as they are</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Pool the participants&apos; similarities as z values.</source>
        <translation>以 z 值合并各被试的相似度。</translation>
    </message>
    <message>
        <source>Voxel selection</source>
        <translation>体素选择</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>置换次数</translation>
    </message>
    <message>
        <source>How many shuffles of the labels make the null distribution.</source>
        <translation>用多少次标签置换构成零分布。</translation>
    </message>
    <message>
        <source>Bootstraps</source>
        <translation>自助抽样次数</translation>
    </message>
    <message>
        <source>How many resamples of participants and stimuli give intervals and compare the models in the results.</source>
        <translation>对被试和刺激重抽样多少次，以在结果中给出区间并比较模型。</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信度</translation>
    </message>
    <message>
        <source>Add each region&apos;s split-half reliability to the results.</source>
        <translation>在结果中加入每个脑区的分半信度。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles.</source>
        <translation>相同的种子产生相同的置换。</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Stimuli that share a run look alike, so they are shuffled only among themselves.</source>
        <translation>同一轮次的刺激看起来相似，因此只在它们之间置换。</translation>
    </message>
    <message>
        <source>Shuffle within</source>
        <translation>在其内部置换</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>p allows for</source>
        <translation>p 考虑</translation>
    </message>
    <message>
        <source>By default p allows for the stimuli, the design and the participants. Many published studies allowed only for the stimuli.</source>
        <translation>默认情况下，p 同时考虑刺激、设计和被试。许多已发表的研究只考虑了刺激。</translation>
    </message>
    <message>
        <source>Every source of chance</source>
        <translation>所有随机来源</translation>
    </message>
    <message>
        <source>Only the stimuli</source>
        <translation>仅刺激</translation>
    </message>
    <message>
        <source>Only stimuli with these values in the stimuli table, such as condition=literal.</source>
        <translation>只用刺激表中具有这些值的刺激，例如 condition=literal。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The models to run; by default all.</source>
        <translation>要运行的模型；默认为全部。</translation>
    </message>
    <message>
        <source>Models not to run.</source>
        <translation>不运行的模型。</translation>
    </message>
    <message>
        <source>Skip models</source>
        <translation>跳过模型</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>脑区</translation>
    </message>
    <message>
        <source>The regions to run; by default all.</source>
        <translation>要运行的脑区；默认为全部。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Marks the data as simulated, in the window and in the results.</source>
        <translation>在窗口和结果中将数据标记为模拟数据。</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>A table with a stimulus column and any others. Trials of other stimuli are dropped.</source>
        <translation>含 stimulus 列及任意其他列的表格。其他刺激的试次将被丢弃。</translation>
    </message>
    <message>
        <source>A table with a row for each participant, such as BIDS&apos;s participants.tsv. Its columns become factors.</source>
        <translation>每名被试一行的表格，例如 BIDS 的 participants.tsv。其各列将成为因素。</translation>
    </message>
    <message>
        <source>Participants who are left out</source>
        <translation>被排除的被试</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; runs on nothing else. Change or remove that first</source>
        <translation>分析“%1”只在它上面运行。请先更改或移除该分析</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; controls for this model. Change that first</source>
        <translation>分析“%1”控制了此模型。请先更改该分析</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; is in this participant&apos;s own space. Remove that first</source>
        <translation>脑区“%1”位于此被试的个体空间中。请先移除该脑区</translation>
    </message>
    <message>
        <source>no run takes this file. Name both alike, such as run1.nii and run1_events.tsv</source>
        <translation>没有轮次使用此文件。请让两者名称相仿，例如 run1.nii 和 run1_events.tsv</translation>
    </message>
    <message>
        <source>no participant takes this file. Give it the name of one, or another role</source>
        <translation>没有被试使用此文件。请给它某名被试的名称，或另选用途</translation>
    </message>
    <message>
        <source>no run takes these words. Name both alike, such as tunnel.nii and tunnel.TextGrid</source>
        <translation>没有轮次与这些词对应。请为两者取相同的名称，例如 tunnel.nii 和 tunnel.TextGrid</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are, or tick that it is</source>
        <translation>它未按“%1”排序，因此模式的顺序可能与它的行不同。请按模式的顺序排序，或勾选确认二者一致</translation>
    </message>
    <message>
        <source>Participant: patterns</source>
        <translation>被试：模式</translation>
    </message>
    <message>
        <source>Participant: Mitchell&apos;s file</source>
        <translation>被试：Mitchell 文件</translation>
    </message>
    <message>
        <source>Participant: trials</source>
        <translation>被试：试次</translation>
    </message>
    <message>
        <source>Participant: brain mask</source>
        <translation>被试：脑掩膜</translation>
    </message>
    <message>
        <source>Participant: anatomy</source>
        <translation>被试：解剖像</translation>
    </message>
    <message>
        <source>Model: features</source>
        <translation>模型：特征</translation>
    </message>
    <message>
        <source>Model: word vectors</source>
        <translation>模型：词向量</translation>
    </message>
    <message>
        <source>both %1 and %2 fit it as labels. Give one of them its name</source>
        <translation>%1 和 %2 都可作为其标签。请给其中之一填上它的名称</translation>
    </message>
    <message>
        <source>nothing says whether it holds similarities or dissimilarities. Select it and choose</source>
        <translation>无法判断它包含的是相似度还是相异度。请选中它并作出选择</translation>
    </message>
    <message>
        <source>it serves a participant, and no file is a participant&apos;s data. Add patterns or runs</source>
        <translation>它服务于某位被试，但没有任何文件是被试的数据。请添加模式或轮次</translation>
    </message>
    <message>
        <source>no matrix has a row for each of these labels. Give them the name of one, or another role</source>
        <translation>没有矩阵的行数与这些标签相符。请填上某个矩阵的名称，或改用其他角色</translation>
    </message>
    <message>
        <source>Participant: square matrix</source>
        <translation>被试：方阵</translation>
    </message>
    <message>
        <source>Labels of a matrix</source>
        <translation>矩阵的标签</translation>
    </message>
    <message>
        <source>Model: square matrix</source>
        <translation>模型：方阵</translation>
    </message>
    <message>
        <source>Region: mask</source>
        <translation>脑区：掩膜</translation>
    </message>
    <message>
        <source>Regions: atlas</source>
        <translation>脑区：图谱</translation>
    </message>
    <message>
        <source>Participant: SPM&apos;s betas</source>
        <translation>被试：SPM 的 beta</translation>
    </message>
    <message>
        <source>Participant: raw run</source>
        <translation>被试：原始轮次</translation>
    </message>
    <message>
        <source>Participant: events</source>
        <translation>被试：事件</translation>
    </message>
    <message>
        <source>Participant: FSL timing file</source>
        <translation>被试：FSL 时间文件</translation>
    </message>
    <message>
        <source>Participant: transform</source>
        <translation>被试：变换</translation>
    </message>
    <message>
        <source>Model: transformer</source>
        <translation>模型：Transformer</translation>
    </message>
    <message>
        <source>Participant: words of a story</source>
        <translation>被试：故事的词</translation>
    </message>
    <message>
        <source>Participant: parcels</source>
        <translation>被试：分区</translation>
    </message>
    <message>
        <source>Participant: positions</source>
        <translation>被试：位置</translation>
    </message>
    <message>
        <source>Participant: mesh</source>
        <translation>被试：网格</translation>
    </message>
    <message>
        <source>%1 names the rows of %2</source>
        <translation>%1 给出 %2 各行的名称</translation>
    </message>
    <message>
        <source>a study has one stimuli table. Give the others another role</source>
        <translation>一项研究只有一个刺激表。请为其他表另选用途</translation>
    </message>
    <message>
        <source>Image: %1 × %2</source>
        <translation>图像：%1 × %2</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>读取值</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>体积数</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>体素大小</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>%1 to %2 mm</source>
        <translation>%1 至 %2 mm</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>a single slice is not realigned</source>
        <translation>单个切片不做头动校正</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation>回归量</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>刺激</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>（已跳过）</translation>
    </message>
    <message>
        <source>SPM: %1 of %2 betas are trials</source>
        <translation>SPM：%2 个 beta 中有 %1 个是试次</translation>
    </message>
    <message>
        <source>A transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Onsets, durations and weights</source>
        <translation>起始时间、持续时间和权重</translation>
    </message>
    <message>
        <source>Raw data beside patterns. %1</source>
        <translation>与模式并存的原始数据。%1</translation>
    </message>
    <message>
        <source>the betas of this model are not beside it. Put them into its folder</source>
        <translation>此模型的 beta 图像不在旁边。请将其放入同一文件夹</translation>
    </message>
    <message numerus="yes">
        <source>A list of %1 entries</source>
        <translation>
            <numerusform>含 %1 项的列表</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Sheet: %1 × %2</source>
        <translation>工作表：%1 × %2</translation>
    </message>
    <message>
        <source>Table: %1 × %2, with %3</source>
        <translation>表格：%1 × %2，以%3分隔</translation>
    </message>
    <message>
        <source>A list of the pairs of %1 stimuli</source>
        <translation>%1 个刺激的配对列表</translation>
    </message>
    <message>
        <source>Seems to be the participants&apos; mean. %1</source>
        <translation>似乎是被试的平均。%1</translation>
    </message>
    <message>
        <source>its columns seem to be the stimuli. If so, call the first column &quot;voxel&quot;</source>
        <translation>它的列似乎是刺激。如果是，请把第一列命名为“voxel”</translation>
    </message>
    <message>
        <source>Similarities, since its diagonal is 1. %1</source>
        <translation>对角线为 1，故为相似度。%1</translation>
    </message>
    <message>
        <source>Similarities, by its name. %1</source>
        <translation>据其名称为相似度。%1</translation>
    </message>
    <message>
        <source>Dissimilarities. %1</source>
        <translation>相异度。%1</translation>
    </message>
    <message>
        <source>Its rows are also those of the matrices. %1</source>
        <translation>其各行也是矩阵的各行。%1</translation>
    </message>
    <message>
        <source>A row for each pattern. %1</source>
        <translation>每个模式一行。%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials each: %2</source>
        <translation>
            <numerusform>%2 各 %1 个试次</numerusform>
        </translation>
    </message>
    <message>
        <source>A second matrix of %1. %2</source>
        <translation>%1 的第二个矩阵。%2</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s layout</source>
        <translation>Mitchell 等人的格式</translation>
    </message>
    <message>
        <source>Array: %1</source>
        <translation>数组：%1</translation>
    </message>
    <message>
        <source>A second file of %1. %2</source>
        <translation>%1 的第二个文件。%2</translation>
    </message>
    <message numerus="yes">
        <source>A transformer of %1 layers</source>
        <translation>
            <numerusform>%1 层的 Transformer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbered files, each: %2</source>
        <translation>%1 个编号文件，每个：%2</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>词向量</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>正在查看文件</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>脑区</translation>
    </message>
    <message>
        <source>One that the study does not list, if no other is named.</source>
        <translation>研究中未列出的区域，在未指定其他区域时使用。</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Score by region</source>
        <translation>各区域得分</translation>
    </message>
    <message>
        <source>A map from a file</source>
        <translation>文件中的图</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Confusions between classes</source>
        <translation>类别间的混淆</translation>
    </message>
    <message>
        <source>In place of its own.</source>
        <translation>替换原有标题。</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>In points.</source>
        <translation>单位为磅。</translation>
    </message>
    <message>
        <source>Map of</source>
        <translation>图的内容</translation>
    </message>
    <message>
        <source>Family-wise, for these stimuli</source>
        <translation>族错误率，针对这些刺激</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>图的默认色</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>蓝到红</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>冷暖</translation>
    </message>
    <message>
        <source>Purple to yellow</source>
        <translation>紫到黄</translation>
    </message>
    <message>
        <source>Red to yellow</source>
        <translation>红到黄</translation>
    </message>
    <message>
        <source>Bar from</source>
        <translation>色条下限</translation>
    </message>
    <message>
        <source>The value at the bottom of the colour bar.</source>
        <translation>色条底端的值。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bar to</source>
        <translation>色条上限</translation>
    </message>
    <message>
        <source>The value at the top of the colour bar.</source>
        <translation>色条顶端的值。</translation>
    </message>
    <message>
        <source>Hide values that are nearer to chance than this one. That is no test of significance.</source>
        <translation>隐藏比此值更接近随机水平的值。这不是显著性检验。</translation>
    </message>
    <message>
        <source>Least cluster</source>
        <translation>最小团块</translation>
    </message>
    <message>
        <source>Hide clusters of fewer voxels or vertices than this.</source>
        <translation>隐藏体素或顶点少于此数的团块。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>从 0 到 1。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Flat map</source>
        <translation>展平图</translation>
    </message>
    <message>
        <source>Glass brain</source>
        <translation>玻璃脑</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Slices at</source>
        <translation>切片位置</translation>
    </message>
    <message>
        <source>In millimetres. By default, through the map&apos;s peaks.</source>
        <translation>单位为毫米。默认穿过图的峰值。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>In degrees: 0 is from the front, and −90 from the left.</source>
        <translation>单位为度：0 为正面，−90 为左侧。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>In degrees: 90 is from above.</source>
        <translation>单位为度：90 为俯视。</translation>
    </message>
    <message>
        <source>Outline and name the atlas&apos;s regions.</source>
        <translation>勾勒并标注图谱的区域。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Range across</source>
        <translation>横轴范围</translation>
    </message>
    <message>
        <source>The two ends of an axis of numbers, such as 0, 0.5.</source>
        <translation>数值轴的两端，如 0, 0.5。</translation>
    </message>
    <message>
        <source>Range upward</source>
        <translation>纵轴范围</translation>
    </message>
    <message>
        <source>The bars or columns that are to come first, by name.</source>
        <translation>要排在前面的条或列的名称。</translation>
    </message>
    <message>
        <source>For bars and lines by name, such as category=teal or category=#008080.</source>
        <translation>按名称指定条和线的颜色，如 category=teal 或 category=#008080。</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>By default the group.</source>
        <translation>默认为整组。</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Clustered by the model</source>
        <translation>按模型聚类</translation>
    </message>
    <message>
        <source>Clustered by the brain</source>
        <translation>按脑聚类</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>所占列数</translation>
    </message>
    <message>
        <source>By default as the panels need.</source>
        <translation>默认按各子图所需。</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Work area</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Go to the best sphere</source>
        <translation>转到最佳球体</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>第 %1 项</translation>
    </message>
    <message>
        <source>expected a list of values, or named sets of settings</source>
        <translation>应为值的列表，或带名称的若干组设置</translation>
    </message>
    <message>
        <source>a grid cannot vary &quot;%1&quot;. Write a model for each</source>
        <translation>网格不能改变 &quot;%1&quot;。请为每个值各写一个模型</translation>
    </message>
    <message>
        <source>the grid is beyond the limit of %1 models</source>
        <translation>网格超出了 %1 个模型的上限</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料库</translation>
    </message>
    <message>
        <source>Text or CoNLL-U (.conllu) files, plain or gzipped, or folders of them.</source>
        <translation>文本或 CoNLL-U（.conllu）文件，未压缩或 gzip 压缩均可，也可以是包含它们的文件夹。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>What a word is counted with. Dependencies need CoNLL-U.</source>
        <translation>统计词与什么共现。依存关系需要 CoNLL-U。</translation>
    </message>
    <message>
        <source>Documents (LSA)</source>
        <translation>文档（LSA）</translation>
    </message>
    <message>
        <source>Nearby words (HAL)</source>
        <translation>邻近词（HAL）</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依存关系</translation>
    </message>
    <message>
        <source>Documents, then dependencies</source>
        <translation>先文档，后依存关系</translation>
    </message>
    <message>
        <source>A document is</source>
        <translation>文档单位</translation>
    </message>
    <message>
        <source>In CoNLL-U, a line is a sentence and a paragraph begins at # newdoc.</source>
        <translation>在 CoNLL-U 中，一行指一个句子，段落从 # newdoc 开始。</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>一段</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>一个文件</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>How many words to either side count, the nearer ones more.</source>
        <translation>两侧各计入多少个词，越近权重越大。</translation>
    </message>
    <message>
        <source>Tagged rows</source>
        <translation>带标记的行</translation>
    </message>
    <message>
        <source>From CoNLL-U, make rows such as bear/NN and polar/JJ_bear/NN.</source>
        <translation>由 CoNLL-U 生成 bear/NN 和 polar/JJ_bear/NN 这样的行。</translation>
    </message>
    <message>
        <source>Stop list</source>
        <translation>停用词表</translation>
    </message>
    <message>
        <source>A file of words to ignore.</source>
        <translation>列出要忽略的词的文件。</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>最低频次</translation>
    </message>
    <message>
        <source>Rarer words are ignored.</source>
        <translation>频次更低的词将被忽略。</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>最多词数</translation>
    </message>
    <message>
        <source>Only this many of the commonest words are kept.</source>
        <translation>只保留这么多个最常见的词。</translation>
    </message>
    <message>
        <source>Of each kind of count, after the SVD.</source>
        <translation>每种计数经 SVD 后的维数。</translation>
    </message>
    <message>
        <source>The vector file to write.</source>
        <translation>要写入的向量文件。</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰值点</translation>
    </message>
    <message>
        <source>A table with the columns x, y and z, and optionally label.</source>
        <translation>含 x、y、z 列的表格，还可含 label 列。</translation>
    </message>
    <message>
        <source>Of each sphere, in millimetres.</source>
        <translation>每个球体的半径，单位为毫米。</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>长方体大小</translation>
    </message>
    <message>
        <source>Such as 9, 9, 15, for boxes in place of spheres.</source>
        <translation>例如 9, 9, 15，以长方体代替球体。</translation>
    </message>
    <message>
        <source>Group by label</source>
        <translation>按标签分组</translation>
    </message>
    <message>
        <source>Average the similarities over the peaks that share a label.</source>
        <translation>对标签相同的峰值点的相似度取平均。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练句对</translation>
    </message>
    <message>
        <source>Sentence pairs to learn from: SNLI (.jsonl or .txt) or SICK.</source>
        <translation>用于学习的句对：SNLI（.jsonl 或 .txt）或 SICK。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Pairs to test on. By default, a tenth of the premises is held out.</source>
        <translation>用于测试的句对。默认留出十分之一的前提句。</translation>
    </message>
    <message>
        <source>Where the words start from. Without them, from random vectors of 100.</source>
        <translation>词的初始向量。若不提供，则从 100 维随机向量开始。</translation>
    </message>
    <message>
        <source>Go on from</source>
        <translation>继续训练</translation>
    </message>
    <message>
        <source>A saved LSTM to train further.</source>
        <translation>要继续训练的已保存 LSTM。</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>The size of the hidden state.</source>
        <translation>隐藏状态的大小。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Passes over the pairs. The one that validates best is kept.</source>
        <translation>遍历句对的次数。保留验证结果最好的一轮。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Pairs for each step.</source>
        <translation>每一步的句对数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Of Adam.</source>
        <translation>Adam 的学习率。</translation>
    </message>
    <message>
        <source>The same seed gives the same network.</source>
        <translation>相同的种子产生相同的网络。</translation>
    </message>
    <message>
        <source>The file to write, after each epoch that improves it.</source>
        <translation>要写入的文件，每轮训练有改进时写入。</translation>
    </message>
    <message>
        <source>this could be either of two files of the study. Choose the folder above</source>
        <translation>这可能是研究中两个文件的任何一个。请选择上一级文件夹</translation>
    </message>
    <message>
        <source>none of the missing files is in this folder</source>
        <translation>缺失的文件都不在此文件夹中</translation>
    </message>
    <message>
        <source>A 4-D image, a CIFTI series, a GIFTI file for each hemisphere, or a matrix of volumes by voxels or parcels.</source>
        <translation>四维图像、CIFTI 序列、每个半球一个 GIFTI 文件，或时间点乘体素或分区的矩阵。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A table of onset, duration and stimulus, in seconds.</source>
        <translation>含 onset、duration 和 stimulus 的表格，单位为秒。</translation>
    </message>
    <message>
        <source>For a story: a TextGrid, or a table with each word&apos;s onset, in seconds.</source>
        <translation>用于故事：TextGrid，或给出每个词起始时间（秒）的表。</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>时间文件</translation>
    </message>
    <message>
        <source>For each stimulus, one of FSL&apos;s three-column files.</source>
        <translation>每个刺激一个 FSL 三列文件。</translation>
    </message>
    <message>
        <source>Confounds</source>
        <translation>混淆变量</translation>
    </message>
    <message>
        <source>A table with a row for each volume.</source>
        <translation>每个体积一行的表格。</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>头动校正</translation>
    </message>
    <message>
        <source>Align every volume to the first. Turn it off for runs that are corrected already.</source>
        <translation>将每个体积对齐到第一个。对已校正的轮次请关闭此项。</translation>
    </message>
    <message>
        <source>Smooth (mm)</source>
        <translation>平滑（毫米）</translation>
    </message>
    <message>
        <source>Shift onsets (s)</source>
        <translation>起始偏移（秒）</translation>
    </message>
    <message>
        <source>High-pass (s)</source>
        <translation>高通（秒）</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s full width at half maximum, in millimetres.</source>
        <translation>高斯核的半高全宽，单位为毫米。</translation>
    </message>
    <message>
        <source>Find brain</source>
        <translation>检测大脑</translation>
    </message>
    <message>
        <source>Without a brain mask, leave out the dark voxels around the head.</source>
        <translation>没有脑掩膜时，排除头部周围的暗体素。</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>TR</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next; by default the sidecar&apos;s or the header&apos;s.</source>
        <translation>相邻体积间隔的秒数；默认取自附属文件或文件头。</translation>
    </message>
    <message>
        <source>From the files</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus. For a story, the column or tier of the words.</source>
        <translation>事件表中给出刺激名称的列。对于故事，则是词所在的列或层。</translation>
    </message>
    <message>
        <source>Seconds to add to every onset. The HRF has the usual lag already.</source>
        <translation>加到每个起始时间上的秒数。HRF 已包含通常的延迟。</translation>
    </message>
    <message>
        <source>The shape of the response to an event.</source>
        <translation>对事件的响应的形状。</translation>
    </message>
    <message>
        <source>Response shape</source>
        <translation>响应形状</translation>
    </message>
    <message>
        <source>Glover</source>
        <translation>Glover</translation>
    </message>
    <message>
        <source>SPM</source>
        <translation>SPM</translation>
    </message>
    <message>
        <source>Drifts with a longer period than this, in seconds, are removed; with 0, only the trend.</source>
        <translation>去除周期长于此秒数的漂移；为 0 时只去除趋势。</translation>
    </message>
    <message>
        <source>The columns to take, where * stands for any letters. By default all, or of fMRIPrep&apos;s the motion.</source>
        <translation>要采用的列，* 代表任意字符。默认为全部；对 fMRIPrep 的文件则为头动参数。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Fit all trials at once, or each against the sum of the others, which is steadier if they are close.</source>
        <translation>同时拟合所有试次，或将每个试次与其余试次之和一起拟合；试次间隔很近时后者更稳定。</translation>
    </message>
    <message>
        <source>All at once (LSA)</source>
        <translation>同时（LSA）</translation>
    </message>
    <message>
        <source>One by one (LSS)</source>
        <translation>逐个（LSS）</translation>
    </message>
    <message>
        <source>Standardise each voxel&apos;s estimates within a run.</source>
        <translation>在轮次内将每个体素的估计值标准化。</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; belongs inside &quot;%2&quot;</source>
        <translation>键 &quot;%1&quot; 应放在 &quot;%2&quot; 之内</translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean &quot;%2&quot;?</source>
        <translation>未知的键 %1。是否想用 &quot;%2&quot;？</translation>
    </message>
    <message>
        <source>study &quot;%1&quot;</source>
        <translation>研究“%1”</translation>
    </message>
    <message>
        <source>participant &quot;%1&quot;</source>
        <translation>被试“%1”</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;</source>
        <translation>脑区“%1”</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;</source>
        <translation>分析“%1”</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;</source>
        <translation>检验“%1”</translation>
    </message>
    <message>
        <source>there is a comma after the last entry. Remove it</source>
        <translation>最后一项之后有逗号。请删除</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one</source>
        <translation>JSON 不支持注释。请删除</translation>
    </message>
    <message>
        <source>write a path with / and not with a backslash</source>
        <translation>路径请用 /，不要用反斜杠</translation>
    </message>
    <message>
        <source>text needs straight double quotes</source>
        <translation>文本须用英文直双引号</translation>
    </message>
    <message>
        <source>the file ends before its last bracket</source>
        <translation>文件在最后一个括号之前就结束了</translation>
    </message>
    <message>
        <source>look for a missing comma, quote or bracket here or just before</source>
        <translation>请检查此处或稍前是否缺少逗号、引号或括号</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>第 %1 行不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation>嵌套深度超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice. Keep one</source>
        <translation>键 &quot;%1&quot; 出现了两次。请保留一个</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>the study that was there is kept as %1</source>
        <translation>原有的研究已保留为 %1</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>A column, such as hemisphere, whose levels are subtracted.</source>
        <translation>要将其水平相减的列，例如 hemisphere。</translation>
    </message>
    <message>
        <source>Subtract within</source>
        <translation>相减的因素</translation>
    </message>
    <message>
        <source>First, second</source>
        <translation>前者、后者</translation>
    </message>
    <message>
        <source>Two of its levels, such as right and left: the first minus the second.</source>
        <translation>它的两个水平，例如 right 和 left：前者减去后者。</translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation>均值表</translation>
    </message>
    <message>
        <source>t test</source>
        <translation>t 检验</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>One or two columns of the scores. Without any, a t test is against chance.</source>
        <translation>得分表中的一列或两列。若不指定，t 检验将与随机水平比较。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Those of the last factor that are compared; by default all. A table&apos;s plot picks them out.</source>
        <translation>最后一个因素中要比较的水平；默认为全部。均值表的图会突出显示它们。</translation>
    </message>
    <message>
        <source>Only scores with</source>
        <translation>仅限得分</translation>
    </message>
    <message>
        <source>Only scores with these values, such as analysis=rsa.</source>
        <translation>只用具有这些值的得分，例如 analysis=rsa。</translation>
    </message>
    <message>
        <source>Repeat for each</source>
        <translation>分别重复</translation>
    </message>
    <message>
        <source>Compare all pairs</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Correct together as</source>
        <translation>一并校正</translation>
    </message>
    <message>
        <source>Name of the line</source>
        <translation>参考线名称</translation>
    </message>
    <message>
        <source>Columns for whose every level the test is repeated.</source>
        <translation>对这些列的每个水平分别重复检验。</translation>
    </message>
    <message>
        <source>One observation</source>
        <translation>观测单位</translation>
    </message>
    <message>
        <source>What counts as one observation. Only a test over participants says something about other people.</source>
        <translation>以什么作为一次观测。只有跨被试的检验才能推及其他人。</translation>
    </message>
    <message>
        <source>Each score</source>
        <translation>每个得分</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Match the scores of the two levels by their other columns.</source>
        <translation>依据其他列将两个水平的得分配对。</translation>
    </message>
    <message>
        <source>The direction that was predicted, if any.</source>
        <translation>预测的方向（如有）。</translation>
    </message>
    <message>
        <source>Predicted direction</source>
        <translation>预期方向</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>双侧</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>Also compare every two levels of the first factor.</source>
        <translation>同时对第一个因素的各水平作两两比较。</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>For the number of tests in this entry, or in its family.</source>
        <translation>针对此条目或其所属检验族中的检验次数。</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>错误发现率</translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation>Bonferroni</translation>
    </message>
    <message>
        <source>Tests with the same family are corrected together.</source>
        <translation>同一族的检验一起校正。</translation>
    </message>
    <message>
        <source>Line at</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source>A score to mark in the plot.</source>
        <translation>要在图中标出的得分。</translation>
    </message>
    <message>
        <source>it refers to &quot;%1&quot;, but the study has only %2</source>
        <translation>它引用了“%1”，但研究中只有 %2</translation>
    </message>
    <message>
        <source>select voxels by &quot;stability&quot; or by &quot;anova&quot;, not both</source>
        <translation>请按 &quot;stability&quot; 或 &quot;anova&quot; 选择体素，不能同时使用</translation>
    </message>
    <message>
        <source>&quot;anova&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;anova&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>&quot;fraction&quot; goes with &quot;anova&quot;; &quot;stability&quot; takes a number of voxels</source>
        <translation>&quot;fraction&quot; 与 &quot;anova&quot; 搭配使用；&quot;stability&quot; 接受的是体素个数</translation>
    </message>
    <message>
        <source>a factor cannot be called &quot;%1&quot;. Choose another name</source>
        <translation>因素不能命名为“%1”。请另选名称</translation>
    </message>
    <message>
        <source>a study has stories or trials, not both: either every run has &quot;words&quot; and no events, or none has &quot;words&quot;</source>
        <translation>一项研究只能包含故事或试次之一：要么每个轮次都有 &quot;words&quot; 且没有事件，要么都没有 &quot;words&quot;</translation>
    </message>
    <message>
        <source>stories take no &quot;stimuli&quot; table. Put what is known of each word into the table of the words</source>
        <translation>故事不使用 &quot;stimuli&quot; 表。请把每个词的信息放入词表中</translation>
    </message>
    <message>
        <source>&quot;parcels&quot; and &quot;positions&quot; are for the columns of a table or a matrix</source>
        <translation>&quot;parcels&quot; 和 &quot;positions&quot; 用于表或矩阵的各列</translation>
    </message>
    <message>
        <source>only GIFTI comes as a file for each hemisphere. Give each run an entry of its own</source>
        <translation>只有 GIFTI 才按半球分文件。请为每个轮次单列一项</translation>
    </message>
    <message>
        <source>&quot;surface&quot; is the mesh of data on the cortex. A volume is shown on the cortex without one</source>
        <translation>&quot;surface&quot; 是皮层数据的网格。体数据无需网格即可显示在皮层上</translation>
    </message>
    <message>
        <source>data on a surface takes none of %1</source>
        <translation>表面数据不接受 %1</translation>
    </message>
    <message>
        <source>&quot;select&quot;, &quot;where&quot;, &quot;together&quot; and &quot;reliability&quot; need trials, and a story has none</source>
        <translation>&quot;select&quot;、&quot;where&quot;、&quot;together&quot; 和 &quot;reliability&quot; 需要试次，而故事没有试次</translation>
    </message>
    <message>
        <source>&quot;delays&quot; takes 1 to %1 different numbers of seconds</source>
        <translation>&quot;delays&quot; 需要 1 到 %1 个不同的秒数</translation>
    </message>
    <message>
        <source>the results use this name for all participants together. Choose another</source>
        <translation>结果中用此名称表示全体被试。请另选名称</translation>
    </message>
    <message>
        <source>a participant in MNI space takes no &quot;transform&quot;</source>
        <translation>MNI 空间中的被试不接受 &quot;transform&quot;</translation>
    </message>
    <message>
        <source>&quot;layer&quot; makes a single model. To have &quot;surprisal&quot; too, use &quot;layers&quot;</source>
        <translation>&quot;layer&quot; 只生成一个模型。若还需要 &quot;surprisal&quot;，请使用 &quot;layers&quot;</translation>
    </message>
    <message>
        <source>composing with an LSTM needs its file as &quot;lstm&quot;</source>
        <translation>用 LSTM 组合时需要以 &quot;lstm&quot; 给出其文件</translation>
    </message>
    <message>
        <source>an LSTM takes whole word vectors, so it cannot go with anchors or with chosen dimensions</source>
        <translation>LSTM 使用完整的词向量，因此不能与锚点词或选定的维度同用</translation>
    </message>
    <message>
        <source>without &quot;vectors&quot;, &quot;compose&quot; must be &quot;lstm&quot;</source>
        <translation>没有 &quot;vectors&quot; 时，&quot;compose&quot; 必须为 &quot;lstm&quot;</translation>
    </message>
    <message>
        <source>give either &quot;dimensions&quot;, or &quot;type&quot; and &quot;size&quot;</source>
        <translation>请给出 &quot;dimensions&quot;，或给出 &quot;type&quot; 和 &quot;size&quot;，二者择一</translation>
    </message>
    <message>
        <source>in a story, each word is read after those before it. Leave out &quot;context&quot;</source>
        <translation>在故事中，每个词都在前面的词之后读入。请去掉 &quot;context&quot;</translation>
    </message>
    <message>
        <source>&quot;words&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;words&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>&quot;context&quot; and &quot;position&quot; need the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;context&quot; 和 &quot;position&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>a &quot;column&quot; model needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;column&quot; 模型需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>only files of a surface come as one for each hemisphere. Join others by &quot;union&quot;</source>
        <translation>只有表面文件才按半球分开。其他文件请用 &quot;union&quot; 合并</translation>
    </message>
    <message>
        <source>&quot;threshold&quot; goes with a mask, or inside &quot;atlas&quot;</source>
        <translation>&quot;threshold&quot; 应与掩膜搭配，或放在 &quot;atlas&quot; 之内</translation>
    </message>
    <message>
        <source>&quot;average&quot; and &quot;each&quot; cannot be inside another region</source>
        <translation>&quot;average&quot; 和 &quot;each&quot; 不能位于另一个脑区之内</translation>
    </message>
    <message>
        <source>&quot;components&quot; is empty</source>
        <translation>&quot;components&quot; 为空</translation>
    </message>
    <message>
        <source>&quot;where&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;where&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>&quot;together&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;together&quot; 需要研究的 &quot;stimuli&quot; 表</translation>
    </message>
    <message>
        <source>&quot;fisher&quot; averages correlations, so it cannot go with Euclidean or crossnobis distance</source>
        <translation>&quot;fisher&quot; 对相关取平均，因此不能与欧氏距离或 crossnobis 距离同用</translation>
    </message>
    <message>
        <source>&quot;difference&quot; takes two models</source>
        <translation>&quot;difference&quot; 需要两个模型</translation>
    </message>
    <message>
        <source>&quot;partial&quot; and &quot;partition&quot; need RSA by Spearman&apos;s or Pearson&apos;s correlation, above the diagonal. Encoding takes &quot;partial&quot; too</source>
        <translation>&quot;partial&quot; 和 &quot;partition&quot; 需要使用斯皮尔曼或皮尔逊相关、取对角线以上的 RSA。编码模型也支持 &quot;partial&quot;</translation>
    </message>
    <message>
        <source>a test takes at most two factors. Repeat it for others with &quot;each&quot;</source>
        <translation>一个检验最多接受两个因素。对其他因素请用 &quot;each&quot; 重复检验</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;</source>
        <translation>插图“%1”</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>this name is used twice. Give each its own</source>
        <translation>此名称被使用了两次。请分别命名</translation>
    </message>
    <message>
        <source>a figure is limited to %1 panels</source>
        <translation>一幅插图最多 %1 个子图</translation>
    </message>
    <message>
        <source>a grid gives the name &quot;%1&quot; to a second model. Give each its own</source>
        <translation>网格将名称“%1”又给了另一个模型。请分别命名</translation>
    </message>
    <message>
        <source>by components</source>
        <translation>按成分数</translation>
    </message>
    <message>
        <source>by size and type</source>
        <translation>按大小和类型</translation>
    </message>
    <message>
        <source>by size and senses</source>
        <translation>按大小和义项</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s threshold, 62%</source>
        <translation>Mitchell 等人的阈值，62%</translation>
    </message>
    <message>
        <source>no peak lies in the %1. Add one, or name it so in a label column</source>
        <translation>没有峰值点位于 %1。请添加一个，或在 label 列中如此标注</translation>
    </message>
    <message>
        <source>peaks outside the three gyri are left out: %1</source>
        <translation>已排除三个脑回之外的峰值点：%1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>senses</source>
        <translation>义项</translation>
    </message>
    <message>
        <source>correlations</source>
        <translation>相关</translation>
    </message>
    <message>
        <source>regions of the bundled atlases stand in for the atlases and masks that were not given</source>
        <translation>未提供的图谱和掩膜由内置图谱的脑区代替</translation>
    </message>
    <message>
        <source>accuracies</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>model and region</source>
        <translation>模型与脑区</translation>
    </message>
    <message>
        <source>between models</source>
        <translation>模型之间</translation>
    </message>
    <message>
        <source>literal against metaphor</source>
        <translation>字面与隐喻</translation>
    </message>
    <message>
        <source>between families</source>
        <translation>模型族之间</translation>
    </message>
    <message>
        <source>from literal to metaphor</source>
        <translation>从字面义到隐喻</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>依照原文</translation>
    </message>
    <message>
        <source>Make the paper&apos;s choices even where they flatter the result. Otherwise Voxicon&apos;s defaults apply.</source>
        <translation>沿用论文的选择，即使它们会使结果偏高。否则采用 Voxicon 的默认设置。</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>Needs no files: the data has the paper&apos;s shape and a planted effect.</source>
        <translation>无需文件：数据的结构与论文相同，并植入了效应。</translation>
    </message>
    <message>
        <source>From raw runs</source>
        <translation>从原始轮次开始</translation>
    </message>
    <message>
        <source>Simulate a small BIDS dataset, of 2 participants and 2 runs, in place of patterns.</source>
        <translation>模拟一个含 2 名被试、2 个轮次的小型 BIDS 数据集，以代替模式。</translation>
    </message>
    <message>
        <source>The folder with the participants&apos; files, or a BIDS dataset.</source>
        <translation>存放被试文件的文件夹，或 BIDS 数据集。</translation>
    </message>
    <message>
        <source>If a BIDS dataset has several.</source>
        <translation>用于 BIDS 数据集含有多个任务时。</translation>
    </message>
    <message>
        <source>That of the patterns.</source>
        <translation>模式所在的空间。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>A table of stimulus, verb, object and condition (literal or metaphor).</source>
        <translation>含 stimulus、verb、object 和 condition（literal 或 metaphor）的表格。</translation>
    </message>
    <message>
        <source>Fyshe&apos;s for the nouns, GloVe for the sentences.</source>
        <translation>名词用 Fyshe 的向量，句子用 GloVe。</translation>
    </message>
    <message>
        <source>Mitchell&apos;s features</source>
        <translation>Mitchell 特征</translation>
    </message>
    <message>
        <source>Optional: a table of the 25 verb features of each noun.</source>
        <translation>可选：每个名词的 25 个动词特征的表格。</translation>
    </message>
    <message>
        <source>A table of x, y and z in Talairach space.</source>
        <translation>Talairach 空间中 x、y、z 的表格。</translation>
    </message>
    <message>
        <source>Optional: a network that Voxicon has trained.</source>
        <translation>可选：由 Voxicon 训练的网络。</translation>
    </message>
    <message>
        <source>Visual vectors</source>
        <translation>视觉向量</translation>
    </message>
    <message>
        <source>Optional: vectors made from images of the words and phrases.</source>
        <translation>可选：由词和短语的图像生成的向量。</translation>
    </message>
    <message>
        <source>FSL&apos;s atlases</source>
        <translation>FSL 图谱</translation>
    </message>
    <message>
        <source>Optional: the folder data/atlases of FSL. Without it, the bundled atlases stand in.</source>
        <translation>可选：FSL 的 data/atlases 文件夹。若不提供，则用内置图谱代替。</translation>
    </message>
    <message>
        <source>LLOCT mask</source>
        <translation>LLOCT 掩膜</translation>
    </message>
    <message>
        <source>Optional: left lateral occipito-temporal cortex.</source>
        <translation>可选：左外侧枕颞皮层。</translation>
    </message>
    <message>
        <source>LVT mask</source>
        <translation>LVT 掩膜</translation>
    </message>
    <message>
        <source>Optional: left ventral temporal cortex.</source>
        <translation>可选：左腹侧颞叶皮层。</translation>
    </message>
    <message>
        <source>there are no participants in this folder</source>
        <translation>此文件夹中没有被试</translation>
    </message>
    <message>
        <source>Nouns, Study 1</source>
        <translation>名词，研究 1</translation>
    </message>
    <message>
        <source>Nouns, Study 2</source>
        <translation>名词，研究 2</translation>
    </message>
    <message>
        <source>Djokic, Maillard, Bulat and Shutova (2020): linguistic and visual models decode literal and metaphoric sentences in 11 regions.

Ask the authors for the scans. GloVe is at nlp.stanford.edu/projects/glove, and FSL&apos;s atlases at fsl.fmrib.ox.ac.uk.</source>
        <translation>Djokic、Maillard、Bulat 和 Shutova（2020）：用语言模型和视觉模型在 11 个脑区中解码字面句和隐喻句。

扫描数据请向作者索取。GloVe 见 nlp.stanford.edu/projects/glove，FSL 图谱见 fsl.fmrib.ox.ac.uk。</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models of word meaning are compared by PLS decoding.</source>
        <translation>Schloss 和 Li（2016）：用 PLS 解码比较 36 个词义模型。</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models are compared by RSA in left and right language regions. The peaks are in the paper&apos;s appendix.</source>
        <translation>Schloss 和 Li（2016）：在左右两侧语言脑区中用 RSA 比较 36 个模型。峰值点见论文附录。</translation>
    </message>
    <message>
        <source>Mitchell&apos;s nine files are at www.cs.cmu.edu/~tom/science2008, and Fyshe&apos;s vectors at www.cs.cmu.edu/~afyshe/papers/conll2013.</source>
        <translation>Mitchell 的九个文件见 www.cs.cmu.edu/~tom/science2008，Fyshe 的向量见 www.cs.cmu.edu/~afyshe/papers/conll2013。</translation>
    </message>
    <message>
        <source>%1, as published</source>
        <translation>%1，依照原文</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>the picture would be too large. Choose a lower resolution, SVG or PDF</source>
        <translation>图片将会过大。请选择较低的分辨率，或 SVG、PDF</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>宽度（mm）</translation>
    </message>
    <message>
        <source>Most journals have 85 for one column, and 180 for two.</source>
        <translation>多数期刊单栏为 85，双栏为 180。</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高度（mm）</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>每英寸点数</translation>
    </message>
    <message>
        <source>there is no current result here yet</source>
        <translation>这里还没有最新的结果</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>name; name</source>
        <translation>名称; 名称</translation>
    </message>
    <message>
        <source>name=value</source>
        <translation>名称=值</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation>取消正在运行的任务</translation>
    </message>
    <message>
        <source>%1: about %2 left</source>
        <translation>%1：约剩 %2</translation>
    </message>
    <message>
        <source>%1 = %2 mm</source>
        <translation>%1 = %2 mm</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>收起设置</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>从列表中选择</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>矢状面</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>冠状面</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>横断面</translation>
    </message>
    <message>
        <source>L R P A</source>
        <extracomment>Single letters for left, right, posterior and anterior</extracomment>
        <translation>左 右 后 前</translation>
    </message>
    <message>
        <source>Participants (%1)</source>
        <translation>被试（%1）</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型（%1）</translation>
    </message>
    <message>
        <source>Regions (%1)</source>
        <translation>脑区（%1）</translation>
    </message>
    <message>
        <source>Analyses (%1)</source>
        <translation>分析（%1）</translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation>检验（%1）</translation>
    </message>
    <message>
        <source>expected I/N, such as 2/8, with I from 1 to N and N up to %1</source>
        <translation>应为 I/N，例如 2/8，其中 I 从 1 到 N，N 至多为 %1</translation>
    </message>
    <message>
        <source>Do only one of N independent parts</source>
        <translation>只执行 N 个独立部分中的一个</translation>
    </message>
    <message>
        <source>Run a study as a Slurm job array</source>
        <translation>以 Slurm 作业数组运行研究</translation>
    </message>
    <message>
        <source>How many parts</source>
        <translation>分成多少部分</translation>
    </message>
    <message>
        <source>Cores for each part</source>
        <translation>每部分的核心数</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=60; repeat it for more</source>
        <translation>传给 sbatch 的选项，如 --sbatch=--time=60；可重复使用</translation>
    </message>
    <message>
        <source>Write the scripts and print the commands, but submit nothing</source>
        <translation>写出脚本并打印命令，但不提交</translation>
    </message>
    <message>
        <source>Run every analysis of a study</source>
        <translation>运行研究中的所有分析</translation>
    </message>
    <message>
        <source>Write the patterns that raw runs give</source>
        <translation>写出由原始轮次得到的模式</translation>
    </message>
    <message>
        <source>Join the shards of a study into its results</source>
        <translation>将研究的各分片合并为结果</translation>
    </message>
    <message>
        <source>The folder that the shards wrote into</source>
        <translation>各分片写入的文件夹</translation>
    </message>
    <message>
        <source>Only test one of N parts of the group&apos;s maps, for the merge that follows</source>
        <translation>只检验组图的 N 个部分之一，供随后的合并使用</translation>
    </message>
    <message>
        <source>List the words that are most like one</source>
        <translation>列出与某个词最相似的词</translation>
    </message>
    <message>
        <source>List the layers of an ONNX network</source>
        <translation>列出 ONNX 网络的各层</translation>
    </message>
    <message>
        <source>the last hidden layer is &quot;%1&quot;</source>
        <translation>最后一个隐藏层是“%1”</translation>
    </message>
    <message>
        <source>Make word vectors from folders of images</source>
        <translation>由图像文件夹生成词向量</translation>
    </message>
    <message>
        <source>Learn word vectors from a corpus</source>
        <translation>从语料库学习词向量</translation>
    </message>
    <message>
        <source>Train an LSTM on sentence pairs</source>
        <translation>用句对训练 LSTM</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>How many threads to use; by default one for each core</source>
        <translation>使用多少个线程；默认每个核心一个</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Voxicon: which model of meaning explains which part of the brain</source>
        <translation>Voxicon：哪个语义模型能解释大脑的哪个部分</translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation>无法写入标准输出（%1）</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The .voxicon file</source>
        <translation>.voxicon 文件</translation>
    </message>
    <message>
        <source>Test maps over participants, by TFCE and sign flips</source>
        <translation>用 TFCE 和符号翻转在被试间检验脑图</translation>
    </message>
    <message>
        <source>One image for each participant, all on one grid</source>
        <translation>每名被试一幅图像，且位于同一网格</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>写入位置</translation>
    </message>
    <message>
        <source>What the maps would hold on noise, such as 0.5; by default 0</source>
        <translation>纯噪声时脑图的取值，例如 0.5；默认为 0</translation>
    </message>
    <message>
        <source>How many sign flips or regroupings; by default 1000</source>
        <translation>符号翻转或重新分组的次数；默认为 1000</translation>
    </message>
    <message>
        <source>The maps of a second group, to test the difference from it</source>
        <translation>第二组的脑图，用于检验与该组的差异</translation>
    </message>
    <message>
        <source>Also find what is below chance</source>
        <translation>同时查找低于随机水平之处</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE</source>
        <translation>应为 COLUMN=VALUE</translation>
    </message>
    <message>
        <source>the same participants are at several levels of &quot;%1&quot;, and so are paired. If they are different people, give them different names</source>
        <translation>相同的被试出现在“%1”的多个水平上，因此是配对的。如果他们是不同的人，请给他们不同的名称</translation>
    </message>
    <message>
        <source>Test the score column of a table</source>
        <translation>检验表格的 score 列</translation>
    </message>
    <message>
        <source>Such as a scores.tsv</source>
        <translation>例如 scores.tsv</translation>
    </message>
    <message>
        <source>A one- or two-way ANOVA</source>
        <translation>单因素或双因素方差分析</translation>
    </message>
    <message>
        <source>t tests between the levels of a factor; without one, against chance</source>
        <translation>因素各水平之间的 t 检验；未指定因素时与随机水平比较</translation>
    </message>
    <message>
        <source>A regression on a factor of numbers</source>
        <translation>对数值因素的回归</translation>
    </message>
    <message>
        <source>A table of mean scores</source>
        <translation>平均得分表</translation>
    </message>
    <message>
        <source>Only the rows with this value; repeat it for more</source>
        <translation>只用具有此值的行；可重复使用</translation>
    </message>
    <message>
        <source>A factor and two of its levels: the first minus the second</source>
        <translation>一个因素及其两个水平：前者减去后者</translation>
    </message>
    <message>
        <source>Do not pair the scores of a t test</source>
        <translation>不对 t 检验的得分配对</translation>
    </message>
    <message>
        <source>Give an ANOVA&apos;s effect sizes too</source>
        <translation>同时给出方差分析的效应量</translation>
    </message>
    <message>
        <source>Write a study&apos;s figures, tables and methods as one HTML file</source>
        <translation>将研究的图、表和方法写成一个 HTML 文件</translation>
    </message>
    <message>
        <source>Write the simulated demo as an ordinary study</source>
        <translation>将模拟演示写成普通研究</translation>
    </message>
    <message>
        <source>The folder for demo.voxicon and its files</source>
        <translation>存放 demo.voxicon 及其文件的文件夹</translation>
    </message>
    <message>
        <source>Another seed gives other noise</source>
        <translation>不同的种子产生不同的噪声</translation>
    </message>
    <message>
        <source>Write the demo of a story, as story.voxicon</source>
        <translation>写出故事演示，文件名为 story.voxicon</translation>
    </message>
    <message>
        <source>Write each model of a study as a table</source>
        <translation>将研究的每个模型写成表格</translation>
    </message>
    <message>
        <source>Write one of the published studies</source>
        <translation>写出某项已发表的研究</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the study file</source>
        <translation>打印研究文件的 JSON Schema</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>%1 人均值</translation>
    </message>
    <message>
        <source>a ceiling needs a story that was heard twice</source>
        <translation>计算上限需要一个听过两遍的故事</translation>
    </message>
    <message>
        <source>that needs two or more listeners in one space</source>
        <translation>这需要同一空间中的两名或更多听者</translation>
    </message>
    <message>
        <source>Ceiling (r)</source>
        <translation>上限 (r)</translation>
    </message>
    <message>
        <source>Between listeners (r)</source>
        <translation>听者之间 (r)</translation>
    </message>
    <message>
        <source>this analysis selects no voxels by ANOVA. Name a column in its properties</source>
        <translation>此分析未用方差分析选择体素。请在其属性中指定一列</translation>
    </message>
    <message>
        <source>this analysis selects its voxels anew in each fold, so there is no one map of F</source>
        <translation>该分析在每一折中重新选择体素，因此没有单一的 F 图</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Stability (r)</source>
        <translation>稳定性（r）</translation>
    </message>
    <message>
        <source>where the score is clearly above chance</source>
        <translation>得分明显高于随机水平之处</translation>
    </message>
    <message>
        <source>it has no value but zero</source>
        <translation>它只有零值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>a story has no trials, so it has no such map</source>
        <translation>故事没有试次，因此没有这种图</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has nothing of this kind to show</source>
        <translation>分析“%1”没有此类内容可显示</translation>
    </message>
    <message>
        <source>Best layer</source>
        <translation>最佳层</translation>
    </message>
    <message>
        <source>Best size</source>
        <translation>最佳维数</translation>
    </message>
    <message>
        <source>Choose an encoding analysis, without models to control for, to see what it predicts for a text.</source>
        <translation>请选择一个不含控制模型的编码分析，以查看它对文本的预测。</translation>
    </message>
    <message>
        <source>Choose a model that can read new text: a layer of a transformer, or word vectors.</source>
        <translation>请选择能读取新文本的模型：Transformer 的某一层，或词向量。</translation>
    </message>
    <message>
        <source>Predicting images</source>
        <translation>正在预测图像</translation>
    </message>
    <message>
        <source>Predicted, not measured</source>
        <translation>预测值，非实测</translation>
    </message>
    <message>
        <source>Predicted (SD)</source>
        <translation>预测值（标准差）</translation>
    </message>
    <message>
        <source>this model predicts no voxel clearly better than chance, so there is nothing to show</source>
        <translation>此模型对任何体素的预测都未明显优于随机水平，因此没有可显示的内容</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>观测：%1</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>Response per SD</source>
        <translation>每标准差的响应</translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation>留出预测</translation>
    </message>
    <message>
        <source>participant</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>no two models differ at q ≤ 0.05</source>
        <translation>在 q ≤ 0.05 下，模型两两之间均无差异</translation>
    </message>
    <message>
        <source>beats those that it points at, q ≤ 0.05</source>
        <translation>优于其所指的模型，q ≤ 0.05</translation>
    </message>
    <message>
        <source>Which models differ</source>
        <translation>哪些模型有差异</translation>
    </message>
    <message>
        <source>%1 resamples of participants, for these stimuli</source>
        <translation>%1 次被试重抽样，仅限这些刺激</translation>
    </message>
    <message>
        <source>%1 resamples of participants and stimuli</source>
        <translation>对被试和刺激重抽样 %1 次</translation>
    </message>
    <message>
        <source>%1 resamples of stimuli</source>
        <translation>对刺激重抽样 %1 次</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>noise ceiling</source>
        <translation>噪声上限</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>not compared: chance is unknown</source>
        <translation>未比较：随机水平未知</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>Unique and shared variance</source>
        <translation>独有方差与共有方差</translation>
    </message>
    <message>
        <source>of the best models; choose others under Partition</source>
        <translation>针对最佳的几个模型；可在“方差分解”中另选</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>两半</translation>
    </message>
    <message>
        <source>Split-half reliability</source>
        <translation>分半信度</translation>
    </message>
    <message>
        <source>odd against even repetitions</source>
        <translation>奇数次重复对偶数次重复</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Similarity − mean</source>
        <translation>相似度 − 均值</translation>
    </message>
    <message>
        <source>this fold has only one class to learn from</source>
        <translation>这一折只有一个类别可供学习</translation>
    </message>
    <message>
        <source>Mean of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 的平均</translation>
    </message>
    <message>
        <source>Held-out trial</source>
        <translation>留出的试次</translation>
    </message>
    <message>
        <source>The trial is like the mean of</source>
        <translation>该试次与各平均图像的相似度</translation>
    </message>
    <message>
        <source>guessing needs at least five stimuli</source>
        <translation>猜词至少需要五个刺激</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图像 %1</translation>
    </message>
    <message>
        <source>Similarity to the other stimuli</source>
        <translation>与其他刺激的相似度</translation>
    </message>
    <message>
        <source>Image %1 is like</source>
        <translation>图像 %1 类似于</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is like</source>
        <translation>“%1”类似于</translation>
    </message>
    <message>
        <source>How well each pairing matches</source>
        <translation>各配对的匹配程度</translation>
    </message>
    <message>
        <source>A&apos;s match + B&apos;s match</source>
        <translation>A 的匹配 + B 的匹配</translation>
    </message>
    <message>
        <source>Stimuli, by name</source>
        <translation>刺激，按名称</translation>
    </message>
    <message>
        <source>Stimuli, by category</source>
        <translation>刺激，按类别</translation>
    </message>
    <message>
        <source>Crossnobis distance</source>
        <translation>Crossnobis 距离</translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation>大脑：%1</translation>
    </message>
    <message>
        <source>how alike the patterns are</source>
        <translation>模式有多相似</translation>
    </message>
    <message>
        <source>how far apart the patterns are</source>
        <translation>模式之间相距多远</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>the mean of its members</source>
        <translation>其各成员的平均</translation>
    </message>
    <message>
        <source>how alike the meanings are</source>
        <translation>词义有多相似</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are near each other in the brain, and the cloud falls.</source>
        <translation>若模型能解释该区域，模型中相似的刺激对在脑中彼此接近，点云呈下降趋势。</translation>
    </message>
    <message>
        <source>Brain against model</source>
        <translation>大脑与模型对照</translation>
    </message>
    <message>
        <source>a sample of %1 pairs</source>
        <translation>抽取的 %1 对</translation>
    </message>
    <message>
        <source>a point for each pair</source>
        <translation>每对一个点</translation>
    </message>
    <message>
        <source>Similarity in %1, jittered</source>
        <translation>%1 中的相似度（已加抖动）</translation>
    </message>
    <message>
        <source>Similarity in %1</source>
        <translation>%1 中的相似度</translation>
    </message>
    <message>
        <source>Similarity in the brain</source>
        <translation>大脑中的相似度</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>MDS %1 (%2%)</source>
        <translation>MDS %1（%2%）</translation>
    </message>
    <message>
        <source>the nearer, the more alike in this region</source>
        <translation>越近，在此脑区中越相似</translation>
    </message>
    <message>
        <source>the nearer, the more alike in meaning</source>
        <translation>越近，词义越相似</translation>
    </message>
    <message>
        <source>With two models or more, this shows how alike they are.</source>
        <translation>有两个或更多模型时，这里会显示它们有多相似。</translation>
    </message>
    <message>
        <source>How alike the models are</source>
        <translation>模型之间有多相似</translation>
    </message>
    <message>
        <source>over all pairs of stimuli</source>
        <translation>基于所有刺激对</translation>
    </message>
    <message>
        <source>Models, in the same order</source>
        <translation>模型，顺序相同</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>训练轮</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Pairs that it has not seen</source>
        <translation>未见过的句对</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>the commonest label</source>
        <translation>最常见的标签</translation>
    </message>
    <message>
        <source>Trials (%)</source>
        <translation>试次 (%)</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3%</source>
        <translation>%1 被判为 %2：%3%</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Answer, in the same order</source>
        <translation>判定结果（顺序相同）</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Accuracy by run</source>
        <translation>各轮次的正确率</translation>
    </message>
    <message>
        <source>Accuracy by repetition</source>
        <translation>各次重复的正确率</translation>
    </message>
    <message>
        <source>Held-out run</source>
        <translation>留出的轮次</translation>
    </message>
    <message>
        <source>Held-out repetition</source>
        <translation>留出的重复</translation>
    </message>
    <message>
        <source>Told apart (%)</source>
        <translation>区分正确（%）</translation>
    </message>
    <message>
        <source>%1 against %2: %3%</source>
        <translation>%1 对 %2：%3%</translation>
    </message>
    <message>
        <source>Each pair of classes</source>
        <translation>每对类别</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Held-out trials on the discriminants</source>
        <translation>留出试次在判别轴上的位置</translation>
    </message>
    <message>
        <source>First discriminant (z)</source>
        <translation>第一判别轴 (z)</translation>
    </message>
    <message>
        <source>Second (z)</source>
        <translation>第二判别轴 (z)</translation>
    </message>
    <message>
        <source>Pattern of %1</source>
        <translation>%1 的模式</translation>
    </message>
    <message>
        <source>The model does not tell some pairs apart, such as %1. They count 50% whatever the brain does.</source>
        <translation>该模型无法区分某些配对，例如 %1。无论大脑如何反应，它们都计为 50%。</translation>
    </message>
    <message>
        <source>Each pair is judged only by its likeness to %1 other stimuli. 50% does not mean that the brain confuses the two.</source>
        <translation>每一对仅依据它与其他 %1 个刺激的相似度来判断。50% 并不表示大脑混淆了二者。</translation>
    </message>
    <message>
        <source>Which stimuli get confused</source>
        <translation>哪些刺激易被混淆</translation>
    </message>
    <message>
        <source>Give the stimuli table a category column to compare pairs within and between categories.</source>
        <translation>为刺激表添加 category 列，即可比较类别内和类别间的刺激对。</translation>
    </message>
    <message>
        <source>Within and between categories</source>
        <translation>类别内与类别间</translation>
    </message>
    <message>
        <source>within</source>
        <translation>类别内</translation>
    </message>
    <message>
        <source>between</source>
        <translation>类别间</translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs</source>
        <translation>
            <numerusform>%1 对</numerusform>
        </translation>
    </message>
    <message>
        <source>expected on noise; no threshold</source>
        <translation>噪声下的期望值；并非阈值</translation>
    </message>
    <message>
        <source>Point at a cell to see the features that are decoded for its two stimuli.</source>
        <translation>将指针移到单元格上，可查看为其两个刺激解码出的特征。</translation>
    </message>
    <message>
        <source>Features of %1</source>
        <translation>%1 的特征</translation>
    </message>
    <message>
        <source>decoded by a fit that saw neither</source>
        <translation>由未见过这两者的拟合解码</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Decoded value</source>
        <translation>解码值</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>Accuracy by number of components</source>
        <translation>不同成分数下的准确率</translation>
    </message>
    <message>
        <source>Add a transformer, or features with several layers, to see the score layer by layer.</source>
        <translation>添加 Transformer 或含多层的特征，即可逐层查看得分。</translation>
    </message>
    <message>
        <source>Score by layer</source>
        <translation>各层得分</translation>
    </message>
    <message>
        <source>Score by size</source>
        <translation>各维数得分</translation>
    </message>
    <message>
        <source>taking the best of these flatters the score</source>
        <translation>从中取最佳值会使得分偏高</translation>
    </message>
    <message>
        <source>best, chosen within the folds</source>
        <translation>最佳（在各折内选出）</translation>
    </message>
    <message>
        <source>the number that the bars use</source>
        <translation>条形图所用的成分数</translation>
    </message>
    <message>
        <source>Motion is not estimated for this participant.</source>
        <translation>未估计此被试的头动。</translation>
    </message>
    <message>
        <source>Framewise displacement</source>
        <translation>逐帧位移</translation>
    </message>
    <message>
        <source>Motion since the first volume</source>
        <translation>相对第一个体积的头动</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>侧倾</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>偏转</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>轮次 %1</translation>
    </message>
    <message>
        <source>mean %1 mm, %2 above 0.5 mm</source>
        <translation>平均 %1 mm，%2 个超过 0.5 mm</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>mm, degrees</source>
        <translation>mm，度</translation>
    </message>
    <message>
        <source>next run</source>
        <translation>下一轮次</translation>
    </message>
    <message>
        <source>A story has no trials, and so no design.</source>
        <translation>故事没有试次，因此也没有设计。</translation>
    </message>
    <message>
        <source>Design of run %1</source>
        <translation>轮次 %1 的设计</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials, TR %2 s</source>
        <translation>
            <numerusform>%1 个试次，TR %2 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Trials, then drifts and confounds</source>
        <translation>试次，其后为漂移和混淆变量</translation>
    </message>
    <message>
        <source>Share of its peak</source>
        <translation>占其峰值的比例</translation>
    </message>
    <message>
        <source>Template&apos;s edges</source>
        <translation>模板轮廓</translation>
    </message>
    <message>
        <source>Mean over deviation</source>
        <translation>均值除以标准差</translation>
    </message>
    <message>
        <source>Temporal SNR</source>
        <translation>时间信噪比</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 pooled</source>
        <translation>%1 人合并</translation>
    </message>
    <message>
        <source>circular region</source>
        <translation>循环分析的脑区</translation>
    </message>
    <message>
        <source>MNI atlas, but the data&apos;s space is not stated</source>
        <translation>MNI 图谱，但未说明数据所在空间</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Other stimuli</source>
        <translation>其他刺激</translation>
    </message>
    <message>
        <source>The design&apos;s noise</source>
        <translation>设计的噪声</translation>
    </message>
    <message>
        <source>Other participants</source>
        <translation>其他被试</translation>
    </message>
    <message>
        <source>No score, because %1.</source>
        <translation>没有得分，因为%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffles</source>
        <translation>
            <numerusform>%1 次置换</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 shuffles</source>
        <translation>%1/%2 次置换</translation>
    </message>
    <message>
        <source>p over stimuli only</source>
        <translation>p 仅针对刺激</translation>
    </message>
    <message>
        <source>in these participants</source>
        <translation>仅限这些被试</translation>
    </message>
    <message>
        <source>In this design, 95% of the scores on noise are at most %1</source>
        <translation>在此设计中，噪声得分有 95% 不超过 %1</translation>
    </message>
    <message>
        <source>95% of the shuffles score at most %1</source>
        <translation>95% 的置换得分不超过 %1</translation>
    </message>
    <message>
        <source>noise ceiling: %1 to %2</source>
        <translation>噪声上限：%1 至 %2</translation>
    </message>
    <message>
        <source>estimate from %1 of %2 pairs</source>
        <translation>由 %2 对中的 %1 对估计</translation>
    </message>
    <message numerus="yes">
        <source>%1 components</source>
        <translation>
            <numerusform>%1 个成分</numerusform>
        </translation>
    </message>
    <message>
        <source>RSA measures how well the model and the brain agree on which stimuli are alike.</source>
        <translation>RSA 衡量模型与大脑在哪些刺激彼此相似这一点上有多一致。</translation>
    </message>
    <message>
        <source>Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one.</source>
        <translation>排名准确率是其他刺激中与预测的吻合程度不如真实刺激者所占的比例。</translation>
    </message>
    <message>
        <source>Accuracy is the share of held-out pairs that are matched to the right stimuli.</source>
        <translation>准确率是留出的刺激对中配对正确者所占的比例。</translation>
    </message>
    <message>
        <source>the design&apos;s noise, scaled to fit</source>
        <translation>设计的噪声（已缩放）</translation>
    </message>
    <message>
        <source>chance, to the 95th percentile</source>
        <translation>随机水平，至第 95 百分位</translation>
    </message>
    <message>
        <source>Noise ceiling: %1 to %2. Given the noise, even the true model would score in this range.</source>
        <translation>噪声上限：%1 至 %2。鉴于噪声水平，即使真实模型的得分也只会落在此范围内。</translation>
    </message>
    <message>
        <source>Point at a p to see which sources of chance it allows for.</source>
        <translation>指向某个 p 可查看它考虑了哪些随机来源。</translation>
    </message>
    <message>
        <source>pooled</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>The labels are shuffled while the region rests.</source>
        <translation>脑区静止时会进行标签置换。</translation>
    </message>
    <message>
        <source>This analysis has no shuffles. Set their number in its properties.</source>
        <translation>此分析没有置换。请在其属性中设置置换次数。</translation>
    </message>
    <message>
        <source>%1 with shifted predictions</source>
        <translation>%1（预测已移位）</translation>
    </message>
    <message>
        <source>%1 with shuffled labels</source>
        <translation>置换标签后的%1</translation>
    </message>
    <message>
        <source>in what the covariates leave</source>
        <translation>在协变量的剩余空间中</translation>
    </message>
    <message>
        <source>true labels: %1</source>
        <translation>真实标签：%1</translation>
    </message>
    <message>
        <source>95th percentile: %1</source>
        <translation>第 95 百分位：%1</translation>
    </message>
    <message>
        <source>Best model</source>
        <translation>最佳模型</translation>
    </message>
    <message>
        <source>chance subtracted</source>
        <translation>已减去随机水平</translation>
    </message>
    <message>
        <source>inflated by the design</source>
        <translation>因设计而虚高</translation>
    </message>
    <message numerus="yes">
        <source>From %1 shuffles.</source>
        <translation>
            <numerusform>基于 %1 次置换。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pooled map holds only in these participants.</source>
        <translation>合并脑图仅适用于这些被试。</translation>
    </message>
    <message>
        <source>It holds only in these participants.</source>
        <translation>仅适用于这些被试。</translation>
    </message>
    <message>
        <source>By TFCE over participants, and by shuffles over stimuli.</source>
        <translation>被试间用 TFCE，刺激间用置换。</translation>
    </message>
    <message>
        <source>By TFCE over participants, for these stimuli.</source>
        <translation>被试间用 TFCE，仅限这些刺激。</translation>
    </message>
    <message>
        <source>With fewer than %1 participants, nothing can pass.</source>
        <translation>被试少于 %1 名时，没有结果能通过阈值。</translation>
    </message>
    <message>
        <source>Peak (mm)</source>
        <translation>峰值点（mm）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>校正后</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>pooled, fixed effects</source>
        <translation>合并，固定效应</translation>
    </message>
    <message>
        <source>false discovery q ≤ 0.05</source>
        <translation>错误发现率 q ≤ 0.05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05</source>
        <translation>族错误率 p ≤ 0.05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05 for these stimuli</source>
        <translation>族错误率 p ≤ 0.05，针对这些刺激</translation>
    </message>
    <message>
        <source>nothing passes %1, which a small cluster cannot reach with few shuffles</source>
        <translation>没有结果通过 %1；置换次数较少时，小团块无法达到</translation>
    </message>
    <message>
        <source>nothing passes %1</source>
        <translation>没有结果通过 %1</translation>
    </message>
    <message>
        <source>a mean of participants has a family-wise threshold, and no false discovery rate</source>
        <translation>被试均值只有族错误率阈值，没有错误发现率</translation>
    </message>
    <message>
        <source>that needs the mean of several participants</source>
        <translation>这需要多名被试的均值</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>t(%1) = %2 over participants, two-sided. It is not corrected for the number of models, nor for having looked around.</source>
        <translation>被试间 t(%1) = %2，双侧。未针对模型数量和四处搜寻进行校正。</translation>
    </message>
    <message>
        <source>This needs voxels both in the region and in its mirror image.</source>
        <translation>这要求脑区及其镜像中都有体素。</translation>
    </message>
    <message>
        <source>Left against right</source>
        <translation>左右对比</translation>
    </message>
    <message>
        <source>the region and its mirror image</source>
        <translation>脑区及其镜像</translation>
    </message>
    <message>
        <source>the region&apos;s two halves</source>
        <translation>该区域的左右两半</translation>
    </message>
    <message>
        <source>paired t test, for these stimuli</source>
        <translation>配对 t 检验，仅限这些刺激</translation>
    </message>
    <message>
        <source>a test needs two participants</source>
        <translation>检验需要两名被试</translation>
    </message>
    <message>
        <source>%1, left minus right</source>
        <translation>%1，左减右</translation>
    </message>
    <message>
        <source>false discovery rate: * 0.05, ** 0.01, *** 0.001</source>
        <translation>错误发现率：* 0.05，** 0.01，*** 0.001</translation>
    </message>
    <message>
        <source>highest peak: %1</source>
        <translation>峰值最高：%1</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>还没有得分。</translation>
    </message>
    <message>
        <source>standard error over participants</source>
        <translation>被试间的标准误</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>difference, with its 95% interval</source>
        <translation>差值及其 95% 区间</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>corrected p</source>
        <translation>校正后 p</translation>
    </message>
    <message>
        <source>For</source>
        <translation>针对</translation>
    </message>
    <message>
        <source>The level that this row is about.</source>
        <translation>此行所涉及的水平。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>The factor or the difference that is tested.</source>
        <translation>所检验的因素或差值。</translation>
    </message>
    <message>
        <source>What counts as one observation.</source>
        <translation>以什么作为一次观测。</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>The size of the effect against its error, with the degrees of freedom.</source>
        <translation>效应相对于其误差的大小，附自由度。</translation>
    </message>
    <message>
        <source>How often an effect this large would arise if there were none.</source>
        <translation>若不存在效应，出现这么大效应的概率。</translation>
    </message>
    <message>
        <source>Over units</source>
        <translation>单位间</translation>
    </message>
    <message>
        <source>The p of the classical test, which holds for these stimuli.</source>
        <translation>经典检验的 p，仅适用于这些刺激。</translation>
    </message>
    <message>
        <source>Over stimuli</source>
        <translation>刺激间</translation>
    </message>
    <message>
        <source>How often shuffled labels give an effect this large. p is the larger of the two.</source>
        <translation>置换标签得到如此大效应的频率。p 取两者中较大者。</translation>
    </message>
    <message>
        <source>The p value after allowing for the number of tests.</source>
        <translation>考虑检验次数之后的 p 值。</translation>
    </message>
    <message>
        <source>Sign flips</source>
        <translation>符号翻转</translation>
    </message>
    <message>
        <source>The p value from flipping each participant&apos;s sign, which assumes no normal distribution.</source>
        <translation>通过翻转每名被试的符号得到的 p 值，不假定正态分布。</translation>
    </message>
    <message>
        <source>Estimate [95%]</source>
        <translation>估计值 [95%]</translation>
    </message>
    <message>
        <source>The mean difference or the slope, with its confidence interval.</source>
        <translation>平均差或斜率，附置信区间。</translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation>效应量</translation>
    </message>
    <message>
        <source>d and dz are in standard deviations; ηp² and R² are shares of the variance.</source>
        <translation>d 和 dz 以标准差为单位；ηp² 和 R² 是方差占比。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 (circular)</source>
        <translation>%1（循环分析）</translation>
    </message>
    <message>
        <source>mean of the participants</source>
        <translation>被试的均值</translation>
    </message>
    <message>
        <source>Predicted (z)</source>
        <translation>预测值 (z)</translation>
    </message>
    <message>
        <source>Observed (z)</source>
        <translation>观测值 (z)</translation>
    </message>
    <message>
        <source>Passages that drive the region</source>
        <translation>最能驱动该区域的段落</translation>
    </message>
    <message>
        <source>Scores by region and model</source>
        <translation>各脑区和模型的得分</translation>
    </message>
    <message>
        <source>Only the first %1 regions are plotted.</source>
        <translation>只绘制了前 %1 个脑区。</translation>
    </message>
    <message>
        <source>Nothing passes the threshold.</source>
        <translation>没有结果通过阈值。</translation>
    </message>
    <message>
        <source>Clusters at a family-wise p of 0.05</source>
        <translation>族错误率 p 为 0.05 时的团块</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考文献</translation>
    </message>
    <message>
        <source>Voxicon report</source>
        <translation>Voxicon 报告</translation>
    </message>
    <message>
        <source>Simulated data: these are not real brains</source>
        <translation>模拟数据：这些不是真实的大脑</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>溯源信息</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>The study, with every default filled in</source>
        <translation>填入所有默认值后的研究</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新研究</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation>添加脑区</translation>
    </message>
    <message>
        <source>save the study first, so that the region&apos;s file has a place</source>
        <translation>请先保存研究，以便脑区文件有存放之处</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>加载已取消</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Model from a &amp;Transformer…</source>
        <translation>由 Transformer 建立模型(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>选择语言模型</translation>
    </message>
    <message>
        <source>Model from Word &amp;Vectors…</source>
        <translation>由词向量建模(&amp;V)…</translation>
    </message>
    <message>
        <source>Choose a file of word vectors</source>
        <translation>选择词向量文件</translation>
    </message>
    <message>
        <source>Model from a C&amp;orpus…</source>
        <translation>由语料库建模(&amp;O)…</translation>
    </message>
    <message>
        <source>Model from an &amp;LSTM…</source>
        <translation>由 LSTM 建模(&amp;L)…</translation>
    </message>
    <message>
        <source>Model from I&amp;mages…</source>
        <translation>由图像建模(&amp;M)…</translation>
    </message>
    <message>
        <source>Model from a &amp;Column of the Stimuli</source>
        <translation>由刺激表的列建模(&amp;C)</translation>
    </message>
    <message>
        <source>Baseline: Length</source>
        <translation>基线：长度</translation>
    </message>
    <message>
        <source>Baseline: Position</source>
        <translation>基线：位置</translation>
    </message>
    <message>
        <source>Baseline: Word Rate</source>
        <translation>基线：词速</translation>
    </message>
    <message>
        <source>&amp;Keep the Region on Show</source>
        <translation>保留当前显示的脑区(&amp;K)</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Analysis: Which Model Fits?</source>
        <translation>分析：哪个模型合适？</translation>
    </message>
    <message>
        <source>Analysis: Can It Tell These Apart?</source>
        <translation>分析：能区分它们吗？</translation>
    </message>
    <message>
        <source>Analysis: Where in the Brain?</source>
        <translation>分析：在脑中何处？</translation>
    </message>
    <message>
        <source>Searchlight: %1</source>
        <translation>探照灯：%1</translation>
    </message>
    <message>
        <source>Choose the folder that has a folder of images for each word</source>
        <translation>选择为每个词各含一个图像文件夹的文件夹</translation>
    </message>
    <message>
        <source>Choose the image network</source>
        <translation>选择图像网络</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>What matched</source>
        <translation>匹配结果</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Way to the template</source>
        <translation>到模板的途径</translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation>添加到研究</translation>
    </message>
    <message>
        <source>in MNI space already</source>
        <translation>已在 MNI 空间</translation>
    </message>
    <message>
        <source>on a mesh of the cortex</source>
        <translation>位于皮层网格上</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s transform</source>
        <translation>fMRIPrep 的变换</translation>
    </message>
    <message>
        <source>registration through the anatomy</source>
        <translation>通过解剖像配准</translation>
    </message>
    <message>
        <source>none: there is no anatomy</source>
        <translation>无：没有解剖像</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>不同的词</translation>
    </message>
    <message numerus="yes">
        <source>%1 participants will be prepared in the background. Nothing is written into their folder.</source>
        <translation>
            <numerusform>将在后台预处理 %1 名被试。不会向其文件夹写入任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>The events are too dense to be trials, so they are taken as the words of stories.</source>
        <translation>这些事件过于密集，不能作为试次，因此被视为故事中的词。</translation>
    </message>
    <message>
        <source>Find the meshes…</source>
        <translation>查找网格…</translation>
    </message>
    <message>
        <source>Find the raw dataset…</source>
        <translation>查找原始数据集…</translation>
    </message>
    <message>
        <source>Background image</source>
        <translation>背景图像</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>脑图</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep this sphere as a region of the study (K)</source>
        <translation>将此球体保留为研究的脑区（K）</translation>
    </message>
    <message>
        <source>How the brain is shown</source>
        <translation>脑的显示方式</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>展平</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Fit the whole brain</source>
        <translation>适应全脑</translation>
    </message>
    <message>
        <source>Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button.</source>
        <translation>显示全脑。按住 Ctrl 滚动滚轮可缩放；用右键可平移。</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The background, and the map&apos;s colours, range and threshold</source>
        <translation>背景，以及图的颜色、范围和阈值</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>大脑</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>无脑图</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>a brain in a figure shows a map. Choose one above the brain, or run a searchlight</source>
        <translation>插图中的脑需要显示一幅图。请在脑的上方选择一幅，或运行探照灯</translation>
    </message>
    <message>
        <source>Choose a map: NIfTI, CIFTI, or both hemispheres&apos; GIFTI</source>
        <translation>选择一幅图：NIfTI、CIFTI 或两个半球的 GIFTI</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>ANOVA F</source>
        <translation>方差分析 F</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>涂绘</translation>
    </message>
    <message>
        <source>Outline the atlas</source>
        <translation>勾勒图谱</translation>
    </message>
    <message>
        <source>Save the map…</source>
        <translation>保存图…</translation>
    </message>
    <message>
        <source>Own anatomy</source>
        <translation>个体解剖像</translation>
    </message>
    <message>
        <source>Mean of the data</source>
        <translation>数据均值</translation>
    </message>
    <message>
        <source>MNI template</source>
        <translation>MNI 模板</translation>
    </message>
    <message>
        <source>Score by voxel</source>
        <translation>各体素得分</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>green: selected in %1</source>
        <translation>绿色：在 %1 中选出</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>The loss shows here during training.</source>
        <translation>训练期间这里会显示损失。</translation>
    </message>
    <message>
        <source>The accuracy shows here after each epoch.</source>
        <translation>每轮训练后这里会显示准确率。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>cancelled. The best epoch so far is saved</source>
        <translation>已取消。目前最好的一轮已保存</translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation>要停止正在运行的任务吗？</translation>
    </message>
    <message>
        <source>Counts the company that each word keeps, weights it by positive mutual information and reduces it by SVD.</source>
        <translation>统计每个词的共现情况，以正互信息加权，再用 SVD 降维。</translation>
    </message>
    <message>
        <source>Train an LSTM</source>
        <translation>训练 LSTM</translation>
    </message>
    <message>
        <source>The network learns whether one sentence follows from another. Its last hidden state then serves as the meaning of a phrase.</source>
        <translation>网络学习判断一个句子能否由另一个句子推出。随后以其最后的隐藏状态作为短语的意义。</translation>
    </message>
    <message>
        <source>Similarity in the model</source>
        <translation>模型中的相似度</translation>
    </message>
    <message>
        <source>Null distribution</source>
        <translation>零分布</translation>
    </message>
    <message>
        <source>Null distribution of the pooled score</source>
        <translation>合并得分的零分布</translation>
    </message>
    <message>
        <source>Decoded features</source>
        <translation>解码出的特征</translation>
    </message>
    <message>
        <source>Choose a decoding or regression analysis to see which stimuli are told apart.</source>
        <translation>选择解码或回归分析，可查看哪些刺激能被区分。</translation>
    </message>
    <message>
        <source>Map of the stimuli in this region</source>
        <translation>此脑区中的刺激分布图</translation>
    </message>
    <message>
        <source>Map of the stimuli in the model</source>
        <translation>模型中的刺激分布图</translation>
    </message>
    <message>
        <source>Choose a PLS analysis to see how its accuracy depends on the number of components.</source>
        <translation>选择 PLS 分析，可查看其准确率如何随成分数变化。</translation>
    </message>
    <message>
        <source>Choose an encoding analysis to see what it predicts for this region.</source>
        <translation>请选择一个编码分析，以查看它对此脑区的预测。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>What is alike?</source>
        <translation>哪些相似？</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>What does it follow?</source>
        <translation>它追随什么？</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Map of meaning</source>
        <translation>意义地图</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>是偶然吗？</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Map of words</source>
        <translation>词语分布图</translation>
    </message>
    <message>
        <source>Which model?</source>
        <translation>哪个模型？</translation>
    </message>
    <message>
        <source>What is predicted?</source>
        <translation>预测了什么？</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>反应</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>新文本</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>可分性</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>在哪里？</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Each image is predicted by a fit that never saw that stimulus.</source>
        <translation>每幅图像都由从未见过该刺激的拟合来预测。</translation>
    </message>
    <message>
        <source>Choose an analysis with PLS, ridge or least squares to see what a model predicts of the brain.</source>
        <translation>选择采用 PLS、岭回归或最小二乘的分析，可查看模型对大脑的预测。</translation>
    </message>
    <message>
        <source>Each cell says how alike the region&apos;s patterns are for two stimuli.</source>
        <translation>每个单元格表示两个刺激在该脑区中的模式有多相似。</translation>
    </message>
    <message>
        <source>Each cell says how alike two stimuli are in the model.</source>
        <translation>每个单元格表示两个刺激在模型中有多相似。</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are alike in the brain too, and the cloud rises.</source>
        <translation>如果模型能解释该脑区，在模型中相似的刺激对在大脑中也相似，点云就会呈上升趋势。</translation>
    </message>
    <message>
        <source>These are the scores that come by chance; p is at least the share of them that reach the true score.</source>
        <translation>这些是随机产生的得分；p 不小于其中达到真实得分的比例。</translation>
    </message>
    <message>
        <source>Trials that are close in time, share a run, or are alike in number or length have like noise. If that pattern resembles the model, noise alone scores well.</source>
        <translation>时间相近、同属一个轮次或数量与时长相近的试次，噪声也相似。若这种结构与模型相似，仅凭噪声就能得高分。</translation>
    </message>
    <message>
        <source>A 95% interval shows how far a score would vary with other participants and stimuli; q is the false discovery rate of a difference.</source>
        <translation>95% 区间表示换用其他被试和刺激时得分会有多大变化；q 是差异的错误发现率。</translation>
    </message>
    <message>
        <source>The variance that a model explains is split into what only it explains and what others explain too.</source>
        <translation>模型解释的方差被分为只有它能解释的部分和其他模型也能解释的部分。</translation>
    </message>
    <message>
        <source>How well two halves of the repetitions agree on which stimuli are alike; near 0, the region holds little but noise.</source>
        <translation>两半重复在哪些刺激彼此相似这一点上有多一致；接近 0 时，该脑区几乎只有噪声。</translation>
    </message>
    <message>
        <source>Stimuli are placed so that those which are alike lie near each other.</source>
        <translation>刺激的排布使相似者彼此靠近。</translation>
    </message>
    <message>
        <source>The share of cases in which two stimuli are told apart; a coin would reach 50%.</source>
        <translation>两个刺激被正确区分的比例；抛硬币能达到 50%。</translation>
    </message>
    <message>
        <source>Features that are read from the brain rightly lie on the dashed line.</source>
        <translation>从大脑中正确读出的特征位于虚线上。</translation>
    </message>
    <message>
        <source>More components fit more detail, and at last the noise.</source>
        <translation>成分越多，拟合的细节越多，最终连噪声也会拟合。</translation>
    </message>
    <message>
        <source>The score of the region on the left minus that of its mirror image on the right.</source>
        <translation>左侧脑区的得分减去其右侧镜像的得分。</translation>
    </message>
    <message>
        <source>The mean scores that the test is about; a standard error shows how far a mean would vary with other participants.</source>
        <translation>检验所涉及的平均得分；标准误表示换用其他被试时均值会有多大变化。</translation>
    </message>
    <message>
        <source>How far the head has shifted and turned since the first volume.</source>
        <translation>自第一个体积以来头部平移和转动了多少。</translation>
    </message>
    <message>
        <source>How far the head moves from one volume to the next; above 0.5 mm, a volume is often spoiled.</source>
        <translation>相邻体积之间头部移动了多少；超过 0.5 mm 时，该体积往往已受损。</translation>
    </message>
    <message>
        <source>Each column is a time course whose size is estimated in every voxel.</source>
        <translation>每一列是一条时间序列，其幅度在每个体素中分别估计。</translation>
    </message>
    <message>
        <source>Voxicon studies</source>
        <translation>Voxicon 研究</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>New from a &amp;Template</source>
        <translation>从模板新建(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>Open the Stor&amp;y Demo</source>
        <translation>打开故事演示(&amp;Y)</translation>
    </message>
    <message>
        <source>Open &amp;Merged Results…</source>
        <translation>打开合并的结果(&amp;M)…</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>结果文件夹</translation>
    </message>
    <message>
        <source>Add &amp;Images and Tables…</source>
        <translation>添加图像和表格(&amp;I)…</translation>
    </message>
    <message>
        <source>Add images and tables</source>
        <translation>添加图像和表格</translation>
    </message>
    <message>
        <source>Add a &amp;BIDS or SPM Folder…</source>
        <translation>添加 BIDS 或 SPM 文件夹(&amp;B)…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Re&amp;load the Files</source>
        <translation>重新加载文件(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Run All and &amp;Export…</source>
        <translation>全部运行并导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Write a Report…</source>
        <translation>生成报告(&amp;W)…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Export a &amp;Figure or Table</source>
        <translation>导出图或表(&amp;F)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>您的数据</translation>
    </message>
    <message>
        <source>Drop files or a folder on this window, or choose them.</source>
        <translation>把文件或文件夹拖到此窗口，或手动选择。</translation>
    </message>
    <message>
        <source>Unfinished export</source>
        <translation>导出尚未完成</translation>
    </message>
    <message>
        <source>Quit When Written</source>
        <translation>写完后退出</translation>
    </message>
    <message>
        <source>Quit Now</source>
        <translation>立即退出</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>no table has a column &quot;%1&quot;. They have %2</source>
        <translation>没有任何表含有“%1”列。现有的列为 %2</translation>
    </message>
    <message>
        <source>--role takes FILE=ROLE, where the role is one of %1</source>
        <translation>--role 的格式为 文件=角色，角色是以下之一：%1</translation>
    </message>
    <message>
        <source>it cannot take the role &quot;%1&quot;. %2</source>
        <translation>它不能担任角色“%1”。%2</translation>
    </message>
    <message>
        <source>no file is called &quot;%1&quot;</source>
        <translation>没有名为“%1”的文件</translation>
    </message>
    <message>
        <source>--holds takes FILE=similarities or FILE=dissimilarities</source>
        <translation>--holds 的格式为 文件=similarities 或 文件=dissimilarities</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are or, if it is, give --keep-order</source>
        <translation>它未按“%1”排序，因此模式的顺序可能与它的行不同。请按模式的顺序排序；如果已经一致，请给出 --keep-order</translation>
    </message>
    <message>
        <source>nothing says what these hold: %1</source>
        <translation>无法判断这些文件包含什么：%1</translation>
    </message>
    <message>
        <source>there are no images or tables here</source>
        <translation>这里没有图像或表格</translation>
    </message>
    <message>
        <source>say which space the images are in: --space mni, or --space native</source>
        <translation>请说明图像所在的空间：--space mni 或 --space native</translation>
    </message>
    <message>
        <source>a matrix does not say what its TR is. Give --tr, in seconds</source>
        <translation>矩阵不含 TR 信息。请用 --tr 给出，单位为秒</translation>
    </message>
    <message>
        <source>the study cannot run yet: %1</source>
        <translation>研究尚不能运行：%1</translation>
    </message>
    <message>
        <source>give either files and folders, or --bids</source>
        <translation>请给出文件和文件夹，或使用 --bids，二者择一</translation>
    </message>
    <message>
        <source>Make a study of files, or of a BIDS folder</source>
        <translation>由文件或 BIDS 文件夹创建研究</translation>
    </message>
    <message>
        <source>Images, tables and folders, whose roles are guessed as in the window</source>
        <translation>图像、表格和文件夹，其角色与窗口中一样自动推断</translation>
    </message>
    <message>
        <source>For files, mni or native. For fMRIPrep&apos;s outputs, the one to take</source>
        <translation>对文件为 mni 或 native；对 fMRIPrep 的输出为要采用的空间</translation>
    </message>
    <message>
        <source>What square matrices hold, as in &apos;S*.npy=dissimilarities&apos;; repeat it for more</source>
        <translation>方阵包含的内容，如 &apos;S*.npy=dissimilarities&apos;；可重复给出</translation>
    </message>
    <message>
        <source>Another role than the guessed one, as in &apos;rater*.csv=model-matrix&apos;; repeat it for more</source>
        <translation>用其他角色代替猜测的角色，如 &apos;rater*.csv=model-matrix&apos;；可重复给出</translation>
    </message>
    <message>
        <source>The patterns are in the order of the trials table&apos;s rows, whatever its times say</source>
        <translation>模式按试次表的行排序，而不论其中的时间</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next, for runs that are matrices</source>
        <translation>相邻时间点间隔的秒数，用于以矩阵给出的轮次</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>The study&apos;s file has been changed since. Saving will keep a copy of it.</source>
        <translation>研究文件此后已被修改。保存时会保留其副本。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>another program had changed the file; %1</source>
        <translation>该文件已被其他程序更改；%1</translation>
    </message>
    <message>
        <source>Wrote scores.tsv and provenance.json to %1</source>
        <translation>已将 scores.tsv 和 provenance.json 写入 %1</translation>
    </message>
    <message>
        <source>Results are still being exported. Quit when they are written?</source>
        <translation>结果仍在导出。写完后退出吗？</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>从上次停下的地方继续。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A few minutes each, on live results.</source>
        <translation>每课几分钟，基于实时结果。</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Voxicon ended before the changes to &quot;%1&quot; were saved. Bring them back?</source>
        <translation>Voxicon 在保存对“%1”的更改之前已退出。要恢复这些更改吗？</translation>
    </message>
    <message>
        <source>Where are the files now?</source>
        <translation>文件现在在哪里？</translation>
    </message>
    <message>
        <source>Find the moved files</source>
        <translation>查找已移动的文件</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>过程说明</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>猜词</translation>
    </message>
    <message>
        <source>Vote %1</source>
        <translation>投票 %1</translation>
    </message>
    <message>
        <source>The model&apos;s reasons</source>
        <translation>模型的理由</translation>
    </message>
    <message>
        <source>A is &quot;%1&quot;, B is &quot;%2&quot;</source>
        <translation>A 是“%1”，B 是“%2”</translation>
    </message>
    <message>
        <source>The brain made these two images for two words. Below, see which other words&apos; images each resembles, and what each word resembles in meaning. Which is which? Vote with 1 or 2.</source>
        <translation>大脑为两个词产生了这两幅图像。下方显示每幅图像像哪些其他词的图像，以及每个词在意义上像什么。哪个是哪个？按 1 或 2 投票。</translation>
    </message>
    <message>
        <source>The model adds up how well the clues match: %1 for the first pairing, and %2 for the second. It picks: %3. Is that right?</source>
        <translation>模型把线索的匹配程度相加：第一种配对为 %1，第二种为 %2。它选择：%3。对吗？</translation>
    </message>
    <message>
        <source>✓ The model is right</source>
        <translation>✓ 模型答对了</translation>
    </message>
    <message>
        <source>✗ The model is wrong</source>
        <translation>✗ 模型答错了</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Both pairings match equally well, so the model cannot choose. That counts one half.</source>
        <translation>两种配对的匹配程度相同，模型无法选择。这计为半分。</translation>
    </message>
    <message>
        <source>The truth: %1. The class: %2. The model: %3.</source>
        <translation>答案：%1。全班：%2。模型：%3。</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Here are the means of two classes, and one trial that is in neither mean. Which class is it? Vote with 1 or 2.</source>
        <translation>这里有两个类别的平均图像，以及一个未计入任何平均的试次。它属于哪一类？按 1 或 2 投票。</translation>
    </message>
    <message>
        <source>The classifier learned from the same trials as the means. It says: %1.</source>
        <translation>分类器学习所用的试次与平均图像相同。它的答案是：%1。</translation>
    </message>
    <message>
        <source>Class %1 : %2 model · Rounds: %3</source>
        <translation>全班 %1 : %2 模型 · 轮数：%3</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>单击或拖动</translation>
    </message>
    <message>
        <source>Move the sphere</source>
        <translation>移动球体</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move it by 2 mm; with Shift, by 10</source>
        <translation>移动 2 mm；按住 Shift 则移动 10 mm</translation>
    </message>
    <message>
        <source>Wheel, Page Up, Page Down</source>
        <translation>滚轮、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Move it through the slices</source>
        <translation>在切片间移动</translation>
    </message>
    <message>
        <source>Shift + wheel, [, ]</source>
        <translation>Shift + 滚轮、[、]</translation>
    </message>
    <message>
        <source>Change its radius</source>
        <translation>改变半径</translation>
    </message>
    <message>
        <source>Ctrl + wheel, +, −</source>
        <translation>Ctrl + 滚轮、+、−</translation>
    </message>
    <message>
        <source>Zoom a slice or a plot</source>
        <translation>缩放切片或图表</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>右键或中键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep the sphere as a region</source>
        <translation>将球体保留为脑区</translation>
    </message>
    <message>
        <source>Right click, menu key</source>
        <translation>右键单击、菜单键</translation>
    </message>
    <message>
        <source>Copy or export a figure or table</source>
        <translation>复制或导出图或表</translation>
    </message>
    <message>
        <source>Click a bar</source>
        <translation>单击条形</translation>
    </message>
    <message>
        <source>Look closer at that model</source>
        <translation>细看该模型</translation>
    </message>
    <message>
        <source>Point at a bar, dot or cell</source>
        <translation>指向条形、点或单元格</translation>
    </message>
    <message>
        <source>See its numbers</source>
        <translation>查看其数值</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>&amp;About Voxicon</source>
        <translation>关于 Voxicon(&amp;A)</translation>
    </message>
    <message>
        <source>About Voxicon</source>
        <translation>关于 Voxicon</translation>
    </message>
    <message>
        <source>Voxicon %1 shows which model of meaning explains which part of the brain. It is free software under the GNU General Public License, version 3 or later.

The brain template is ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</source>
        <translation>Voxicon %1 显示哪个语义模型能解释大脑的哪个部分。它是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。

脑模板为 ICBM 2009a（Fonov et al. 2011），© 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University。</translation>
    </message>
    <message>
        <source>The cortex is FreeSurfer&apos;s fsaverage5 (Fischl et al. 1999), under license from The General Hospital Corporation.</source>
        <translation>皮层为 FreeSurfer 的 fsaverage5（Fischl et al. 1999），经 The General Hospital Corporation 许可使用。</translation>
    </message>
    <message>
        <source>The German, Spanish and Chinese texts are model-translated.</source>
        <translation>德文、西班牙文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>文件的读取方式</translation>
    </message>
    <message>
        <source>Space of the images</source>
        <translation>图像的空间</translation>
    </message>
    <message>
        <source>Add files to the study</source>
        <translation>向研究添加文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>MNI: normalised to the template</source>
        <translation>MNI：已标准化到模板</translation>
    </message>
    <message>
        <source>Native: each participant&apos;s own</source>
        <translation>个体空间：每名被试各自的空间</translation>
    </message>
    <message>
        <source>Which space are the brain images in?</source>
        <translation>脑图像在哪个空间中？</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>How long from one volume to the next (TR)?</source>
        <translation>相邻两个体积相隔多久（TR）？</translation>
    </message>
    <message>
        <source>What its cells are</source>
        <translation>单元格的含义</translation>
    </message>
    <message>
        <source>Choose what its cells are…</source>
        <translation>请选择单元格的含义…</translation>
    </message>
    <message>
        <source>Dissimilarities: the larger, the less alike</source>
        <translation>相异度：数值越大越不相似</translation>
    </message>
    <message>
        <source>Similarities: the larger, the more alike</source>
        <translation>相似度：数值越大越相似</translation>
    </message>
    <message>
        <source>The patterns are in the order of this table&apos;s rows</source>
        <translation>模式的顺序与此表的行一致</translation>
    </message>
    <message>
        <source>Role of the selected files</source>
        <translation>所选文件的角色</translation>
    </message>
    <message>
        <source>Check what each file is. Files with the same name in the third column belong to one participant.</source>
        <translation>请核对每个文件的用途。第三列中名称相同的文件属于同一名被试。</translation>
    </message>
    <message>
        <source>The stimulus or word is in</source>
        <translation>刺激或词所在列</translation>
    </message>
    <message>
        <source>The run is in</source>
        <translation>轮次所在列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Cannot be read; select it to see why</source>
        <translation>无法读取；选中可查看原因</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>%1 的名称</translation>
    </message>
    <message>
        <source>all that need it</source>
        <translation>所有需要它的</translation>
    </message>
    <message>
        <source>The usual column</source>
        <translation>通常的列</translation>
    </message>
    <message>
        <source>%1, as it was read</source>
        <translation>%1 的读取结果</translation>
    </message>
    <message>
        <source>A matrix does not say what its TR is. Type it in, in seconds.</source>
        <translation>矩阵不含 TR 信息。请以秒为单位输入。</translation>
    </message>
    <message>
        <source>Matching the stimuli…</source>
        <translation>正在匹配刺激…</translation>
    </message>
    <message>
        <source>Everything matches. Stories: %1, with %2 volumes to analyse. Participants: %3. Models: %4.</source>
        <translation>全部匹配。故事：%1，待分析的体积：%2。被试：%3。模型：%4。</translation>
    </message>
    <message>
        <source>Everything matches. Stimuli: %1. Participants: %2. Models: %3.</source>
        <translation>全部匹配。刺激：%1。被试：%2。模型：%3。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已排除：%1。</translation>
    </message>
    <message>
        <source>Now choose the space of the images.</source>
        <translation>现在请选择图像的空间。</translation>
    </message>
    <message>
        <source>Leave them out for everyone</source>
        <translation>对所有人排除它们</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Problem with the study</source>
        <translation>研究存在问题</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Model &amp;Workbench…</source>
        <translation>模型工作台(&amp;W)…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Drag on the brain to move the sphere · Shift + wheel: radius · K: keep it · F1: help</source>
        <translation>在脑上拖动以移动球体 · Shift + 滚轮：半径 · K：保留 · F1：帮助</translation>
    </message>
    <message>
        <source>Right-click a figure or table to export it · F11: present · F1: help</source>
        <translation>右键单击图或表以导出 · F11：演示 · F1：帮助</translation>
    </message>
    <message>
        <source>Click a bar to look closer at its model · F1: help</source>
        <translation>单击某个条以细看其模型 · F1：帮助</translation>
    </message>
    <message>
        <source>%1 You can drop files or folders on this window.</source>
        <translation>%1 可将文件或文件夹拖放到此窗口。</translation>
    </message>
    <message>
        <source>Tools → Model Workbench shows the models alone.</source>
        <translation>“工具 → 模型工作台”可单独查看模型。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Find the moved files…</source>
        <translation>查找已移动的文件…</translation>
    </message>
    <message>
        <source>Leave out stimuli</source>
        <translation>排除刺激</translation>
    </message>
    <message>
        <source>Show its settings</source>
        <translation>显示其设置</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>新建插图</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Edit the figure</source>
        <translation>编辑插图</translation>
    </message>
    <message>
        <source>Right-click a plot or the brain, and choose &quot;Add to the Figure&quot;. Its panels are saved with the study, and are drawn again whenever the data changes.</source>
        <translation>右键单击图表或脑，选择“添加到插图”。各子图随研究保存，数据变化时会重新绘制。</translation>
    </message>
    <message>
        <source>This shows for a study of stories.</source>
        <translation>此页用于故事研究。</translation>
    </message>
    <message>
        <source>Order by Category</source>
        <translation>按类别排序</translation>
    </message>
    <message>
        <source>Cluster by the Model</source>
        <translation>按模型聚类</translation>
    </message>
    <message>
        <source>Cluster by the Brain</source>
        <translation>按脑聚类</translation>
    </message>
    <message>
        <source>This region</source>
        <translation>此脑区</translation>
    </message>
    <message>
        <source>%1 mm disc at left vertex %2</source>
        <translation>左侧顶点 %2 处的 %1 毫米圆盘</translation>
    </message>
    <message>
        <source>%1 mm disc at right vertex %2</source>
        <translation>右侧顶点 %2 处的 %1 毫米圆盘</translation>
    </message>
    <message>
        <source>%1 mm sphere at %2, %3, %4</source>
        <translation>位于 %2, %3, %4 的 %1 mm 球体</translation>
    </message>
    <message>
        <source>Use this participant</source>
        <translation>使用此被试</translation>
    </message>
    <message>
        <source>Use this run</source>
        <translation>使用此轮次</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Design matrix</source>
        <translation>设计矩阵</translation>
    </message>
    <message>
        <source>This participant is left out of every analysis.</source>
        <translation>此被试已从所有分析中排除。</translation>
    </message>
    <message>
        <source>There are no images to look at.</source>
        <translation>没有可查看的图像。</translation>
    </message>
    <message>
        <source>This participant has no way into the template&apos;s space. Give an anatomy or a transform.</source>
        <translation>此被试无法变换到模板空间。请提供解剖像或变换。</translation>
    </message>
    <message>
        <source>Motion, design and signal show only for raw runs.</source>
        <translation>只有原始轮次才显示头动、设计和信号。</translation>
    </message>
    <message>
        <source>This run is left out.</source>
        <translation>此轮次已被排除。</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>脑区(&amp;R)</translation>
    </message>
    <message>
        <source>The &amp;Whole Brain</source>
        <translation>全脑(&amp;W)</translation>
    </message>
    <message>
        <source>A &amp;Box at the Cursor</source>
        <translation>光标处的长方体(&amp;B)</translation>
    </message>
    <message>
        <source>box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Every Region of the &amp;Atlas</source>
        <translation>图谱中的每个脑区(&amp;A)</translation>
    </message>
    <message>
        <source>From a Table of &amp;Peaks…</source>
        <translation>来自峰值点表(&amp;P)…</translation>
    </message>
    <message>
        <source>Its &amp;Left Half</source>
        <translation>其左半(&amp;L)</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Its &amp;Right Half</source>
        <translation>其右半(&amp;R)</translation>
    </message>
    <message>
        <source>Its &amp;Mirror Image</source>
        <translation>其镜像(&amp;M)</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Its &amp;Union with</source>
        <translation>取并集(&amp;U)</translation>
    </message>
    <message>
        <source>Its &amp;Intersection with</source>
        <translation>取交集(&amp;I)</translation>
    </message>
    <message>
        <source>Its &amp;Difference from</source>
        <translation>取差集(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export as NIfTI…</source>
        <translation>导出为 NIfTI(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the region</source>
        <translation>导出脑区</translation>
    </message>
    <message>
        <source>Regions from a table of peaks</source>
        <translation>由峰值点表创建脑区</translation>
    </message>
    <message>
        <source>The table needs the columns x, y and z. Peaks are named by the atlas that is chosen above the slices.</source>
        <translation>表格需要 x、y、z 列。峰值点按切片上方所选的图谱命名。</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>单击的作用</translation>
    </message>
    <message>
        <source>Find a region of the atlas</source>
        <translation>查找图谱中的脑区</translation>
    </message>
    <message>
        <source>Pick from the atlas</source>
        <translation>从图谱中选取</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Choose a label image, one of FSL&apos;s XML files, or the label files of a surface</source>
        <translation>选择标签图像、FSL 的 XML 文件或表面的标签文件</translation>
    </message>
    <message>
        <source>Score by model</source>
        <translation>各模型的得分</translation>
    </message>
    <message>
        <source>Number of components</source>
        <translation>成分数</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>The p value, corrected for the search</source>
        <translation>经搜索校正的 p 值</translation>
    </message>
    <message>
        <source>Correct for the search</source>
        <translation>搜索校正</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>none for this method</source>
        <translation>此方法没有</translation>
    </message>
    <message>
        <source>Compute (%1)</source>
        <translation>计算（%1）</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>未计算</translation>
    </message>
    <message>
        <source>Search-corrected: %1</source>
        <translation>搜索校正后：%1</translation>
    </message>
    <message>
        <source>How often the best sphere anywhere scores as high with shuffled labels, or on the design&apos;s noise. It does not cover trying other radii or models, nor other participants.</source>
        <translation>在置换标签或设计的噪声下，任意位置的最佳球体得分同样高的频率。不涵盖尝试其他半径、模型或其他被试。</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>脑图显示的内容</translation>
    </message>
    <message>
        <source>The model to subtract</source>
        <translation>要减去的模型</translation>
    </message>
    <message>
        <source>How the participants are combined</source>
        <translation>被试的合并方式</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>The model&apos;s score</source>
        <translation>模型的得分</translation>
    </message>
    <message>
        <source>The model minus</source>
        <translation>模型减去</translation>
    </message>
    <message>
        <source>The best model</source>
        <translation>最佳模型</translation>
    </message>
    <message>
        <source>Mean of participants</source>
        <translation>被试平均</translation>
    </message>
    <message>
        <source>Pooled (fixed effects)</source>
        <translation>合并（固定效应）</translation>
    </message>
    <message>
        <source>The difference by</source>
        <translation>组间差异，按</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>另一项</translation>
    </message>
    <message>
        <source>The model to subtract, or the participants&apos; factor that makes two groups.</source>
        <translation>要减去的模型，或将被试分为两组的因素。</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>The participants&apos; averaged similarities, in place of their mean score.</source>
        <translation>使用被试的平均相似性，而非其平均得分。</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>No threshold</source>
        <translation>无阈值</translation>
    </message>
    <message>
        <source>Family-wise p ≤ 0.05</source>
        <translation>族错误率 p ≤ 0.05</translation>
    </message>
    <message>
        <source>False discovery q ≤ 0.05</source>
        <translation>错误发现率 q ≤ 0.05</translation>
    </message>
    <message>
        <source>Not corrected for trying other models or radii. Click a row to go to its peak.</source>
        <translation>未针对尝试其他模型或半径进行校正。点击一行可跳到其峰值。</translation>
    </message>
    <message>
        <source>Keep as a region</source>
        <translation>保留为脑区</translation>
    </message>
    <message>
        <source>A difference can be tested only over participants, so this map has no threshold.</source>
        <translation>差异只能在被试间检验，因此该图没有阈值。</translation>
    </message>
    <message>
        <source>The same, for these stimuli</source>
        <translation>同上，仅限这些刺激</translation>
    </message>
    <message>
        <source>Hide the map</source>
        <translation>隐藏脑图</translation>
    </message>
    <message>
        <source>Map the whole brain</source>
        <translation>绘制全脑图</translation>
    </message>
    <message>
        <source>The map is filling in, without its threshold.</source>
        <translation>脑图正在生成，尚未应用阈值。</translation>
    </message>
    <message>
        <source>Click the map to put the sphere there. Choose a threshold to list clusters.</source>
        <translation>单击脑图可将球体放到该处。选择阈值可列出团块。</translation>
    </message>
    <message>
        <source>The cluster that was clicked. Its scores on the same data are marked as circular.</source>
        <translation>所点击的团块。它在同一数据上的得分会标为循环论证。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>click a cluster first, in the list or on the brain</source>
        <translation>请先在列表中或脑上点击一个团块</translation>
    </message>
    <message>
        <source>A searchlight scores a sphere of the present radius around every voxel.</source>
        <translation>探照灯以当前半径为每个体素周围的球体计算得分。</translation>
    </message>
    <message>
        <source>Drag to turn the brain; click it to move the sphere there.</source>
        <translation>拖动可旋转大脑；单击可将球体移到该处。</translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else works without it</source>
        <translation>3D 视图需要 OpenGL 3.2，而此显示设备不支持。其他功能不受影响</translation>
    </message>
    <message>
        <source>Voxels in the region</source>
        <translation>脑区中的体素</translation>
    </message>
    <message>
        <source>%1 of the centre, in millimetres</source>
        <translation>中心的 %1 坐标，单位为毫米</translation>
    </message>
    <message>
        <source>Or hold Shift and turn the wheel over a slice</source>
        <translation>也可按住 Shift 并在切片上滚动滚轮</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels</source>
        <translation>
            <numerusform>%1 个体素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 vertices</source>
        <translation>
            <numerusform>%1 个顶点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 parcels</source>
        <translation>
            <numerusform>%1 个分区</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on show</source>
        <translation>当前显示的水平</translation>
    </message>
    <message>
        <source>What the test does</source>
        <translation>检验的内容</translation>
    </message>
    <message>
        <source>Plot of the means</source>
        <translation>均值图</translation>
    </message>
    <message>
        <source>Outcome of the test</source>
        <translation>检验结果</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>新建检验</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>add a test first, under &quot;New test&quot;</source>
        <translation>请先在“新建检验”下添加一个检验</translation>
    </message>
    <message>
        <source>Shaded rows are significant at 0.05.</source>
        <translation>带底色的行在 0.05 水平上显著。</translation>
    </message>
    <message>
        <source>The scores can be grouped by: %1.</source>
        <translation>得分可按以下因素分组：%1。</translation>
    </message>
    <message>
        <source>Stars mark the %1</source>
        <translation>星号表示%1</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>添加检验</translation>
    </message>
    <message>
        <source>Each Model against Chance</source>
        <translation>各模型与随机水平比较</translation>
    </message>
    <message>
        <source>Models against Each Other</source>
        <translation>模型之间相互比较</translation>
    </message>
    <message>
        <source>&quot;%1&quot; against</source>
        <translation>“%1”对比</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>&amp;Remove from the Study</source>
        <translation>从研究中移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>复制一份(&amp;D)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>各不相同</translation>
    </message>
    <message>
        <source>Study properties</source>
        <translation>研究属性</translation>
    </message>
    <message>
        <source>%1 entries at once</source>
        <translation>同时编辑 %1 项</translation>
    </message>
    <message>
        <source>a matrix of %1 stimuli</source>
        <translation>%1 个刺激的矩阵</translation>
    </message>
    <message>
        <source>%1 trials of %2 voxels</source>
        <translation>%1 个试次，每个 %2 个体素</translation>
    </message>
    <message>
        <source>%1 volumes of %2 voxels</source>
        <translation>%1 个体积，每个 %2 个体素</translation>
    </message>
    <message>
        <source>%1 stimuli, %2 shuffles</source>
        <translation>%1 个刺激，%2 次置换</translation>
    </message>
    <message>
        <source>%1 volumes, %2 shifts</source>
        <translation>%1 个体积，%2 次平移</translation>
    </message>
    <message numerus="yes">
        <source>it expands into %1 models</source>
        <translation>
            <numerusform>它展开为 %1 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>This cannot be removed yet. %1</source>
        <translation>暂时无法移除。%1</translation>
    </message>
    <message>
        <source>Colour the brain</source>
        <translation>为大脑着色</translation>
    </message>
    <message>
        <source>red is above chance, blue below</source>
        <translation>红色高于随机水平，蓝色低于随机水平</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Remove a Bookmark</source>
        <translation>移除书签(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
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
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Voxicon is started again.</source>
        <translation>语言将在 Voxicon 下次启动时更改。</translation>
    </message>
    <message>
        <source>Bookmark this view</source>
        <translation>为此视图添加书签</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>Which model of meaning explains which part of the brain?</source>
        <translation>哪个语义模型能解释大脑的哪个部分？</translation>
    </message>
    <message>
        <source>Two simulated demos, and three published studies to repeat on their data or on simulated data. The pictures are of simulated data.</source>
        <translation>两个模拟演示，以及三项可用原数据或模拟数据重复的已发表研究。图片均为模拟数据。</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message numerus="yes">
        <source>A story of %1 words</source>
        <translation>
            <numerusform>含 %1 个词的故事</numerusform>
        </translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Onset (s)</source>
        <translation>起始（秒）</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>结束（秒）</translation>
    </message>
    <message>
        <source>its name fits both %1 and %2. Rename it</source>
        <translation>它的名称同时与 %1 和 %2 相符。请重命名</translation>
    </message>
    <message>
        <source>Its substitute</source>
        <translation>替换词</translation>
    </message>
    <message>
        <source>Coverage of the stimuli</source>
        <translation>刺激的覆盖情况</translation>
    </message>
    <message>
        <source>It has every word of the %1 stimuli.</source>
        <translation>它包含 %1 个刺激的所有词。</translation>
    </message>
    <message>
        <source>It lacks words of %1 of the %2 stimuli.</source>
        <translation>%2 个刺激中有 %1 个存在缺词。</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>使用的行</translation>
    </message>
    <message>
        <source>Any word</source>
        <translation>任意词</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation>输入一个词并按 Enter</translation>
    </message>
    <message>
        <source>This model has no file of word vectors to search.</source>
        <translation>此模型没有可供搜索的词向量文件。</translation>
    </message>
    <message>
        <source>In the dimensions that the model keeps.</source>
        <translation>基于模型保留的维度。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Model workbench</source>
        <translation>模型工作台</translation>
    </message>
    <message>
        <source>Map of the stimuli</source>
        <translation>刺激分布图</translation>
    </message>
    <message>
        <source>the workbench needs a study that loads, with stimuli and a model</source>
        <translation>工作台需要一项能够加载、且含有刺激和模型的研究</translation>
    </message>
    <message>
        <source>This model is given for each stimulus, so it looks up no words.</source>
        <translation>此模型是按刺激直接给定的，因此不查找词。</translation>
    </message>
    <message>
        <source>Map of the stimuli: %1</source>
        <translation>刺激分布图：%1</translation>
    </message>
    <message>
        <source>Substitute a word</source>
        <translation>替换词语</translation>
    </message>
    <message>
        <source>the design is rank-deficient: this event cannot be told from other events, the drifts and the confounds. Remove it if it is listed twice; for trials in quick succession, set &quot;estimate&quot; to &quot;lss&quot;</source>
        <translation>设计矩阵秩亏：此事件无法与其他事件、漂移和混淆变量区分。如果它被列出两次，请将其删除；若试次间隔很短，请将 &quot;estimate&quot; 设为 &quot;lss&quot;</translation>
    </message>
    <message>
        <source>nearly all of this trial&apos;s response falls outside the run, so it gives no pattern</source>
        <translation>此试次的响应几乎全部落在该轮扫描之外，因此不产生模式</translation>
    </message>
    <message>
        <source>the first volume is too thin or too flat to show how the head moves. Untick the participant&apos;s Realign, or set &quot;motion&quot; to false</source>
        <translation>第一个体积太薄或太均匀，无法显示头动。请取消勾选该被试的“头动校正”，或将 &quot;motion&quot; 设为 false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several rows. Keep one</source>
        <translation>&quot;%1&quot; 有多行。请只保留一行</translation>
    </message>
    <message>
        <source>it has no row for these participants: %1. Add them</source>
        <translation>缺少以下被试的行：%1。请补上</translation>
    </message>
    <message>
        <source>a test beyond a covariate needs features and patterns, and not only matrices. An encoding model with features can ask this</source>
        <translation>控制协变量的检验需要特征和模式，而不只是矩阵。带特征的编码模型可以回答这个问题</translation>
    </message>
    <message>
        <source>the covariates&apos; features leave room for %1 stimuli, and a test needs %2. Use fewer features, or an encoding model</source>
        <translation>协变量的特征只留下 %1 个刺激的余地，而检验需要 %2 个。请减少特征，或使用编码模型</translation>
    </message>
    <message>
        <source>encoding needs features, and a model to control for is only a matrix</source>
        <translation>编码模型需要特征，而有一个控制模型只是矩阵</translation>
    </message>
    <message>
        <source>the covariates&apos; features hold all of its own</source>
        <translation>协变量的特征已包含它的全部特征</translation>
    </message>
    <message>
        <source>Testing against the design</source>
        <translation>正在针对设计进行检验</translation>
    </message>
    <message>
        <source>the design cannot tell the model from noise</source>
        <translation>该设计无法区分模型与噪声</translation>
    </message>
    <message>
        <source>the chance level of this score is unknown without shuffles</source>
        <translation>没有置换就无法得知此得分的随机水平</translation>
    </message>
    <message>
        <source>the participants&apos; factor &quot;%1&quot; must have two levels with at least two participants each, and has %2</source>
        <translation>被试因素 &quot;%1&quot; 必须有两个水平且每个水平至少两名被试，而现有 %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>With so few runs, p cannot fall below 1/%1, and so cannot reach 0.05.</source>
        <translation>轮次太少，p 不可能低于 1/%1，因此无法达到 0.05。</translation>
    </message>
    <message>
        <source>Noise alone can score well, and this analysis&apos;s p does not allow for that.</source>
        <translation>仅凭噪声就可能得高分，而此分析的 p 没有考虑这一点。</translation>
    </message>
    <message>
        <source>This design cannot tell the model from noise.</source>
        <translation>此设计无法区分模型与噪声。</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, whose classes have trials of about one length.</source>
        <translation>这需要多个顺序不同的轮次，且各类别的试次时长大致相同。</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, each with stimuli that differ in the model.</source>
        <translation>这需要多个顺序不同的轮次，且每轮都含有在模型中不同的刺激。</translation>
    </message>
    <message>
        <source>Noise alone can score well, so chance and p allow for that.</source>
        <translation>仅噪声也可能得高分，随机水平和 p 已考虑这一点。</translation>
    </message>
    <message>
        <source>shared runs</source>
        <translation>共同轮次</translation>
    </message>
    <message>
        <source>the order of trials</source>
        <translation>试次顺序</translation>
    </message>
    <message>
        <source>the number of trials</source>
        <translation>试次数量</translation>
    </message>
    <message>
        <source>the length of trials</source>
        <translation>试次时长</translation>
    </message>
    <message>
        <source>Neighbouring volumes share their noise, and these folds train on one to predict the other.</source>
        <translation>相邻的体积共享噪声，而这些折用其中一个来预测另一个。</translation>
    </message>
    <message>
        <source>Whole stretches of the story are held out, and each is cleaned alone, so the folds share no noise.</source>
        <translation>留出的是故事的完整片段，且各自单独去噪，因此各折不共享噪声。</translation>
    </message>
    <message>
        <source>On average over the participants, the design resembles “%1” in %2.</source>
        <translation>就被试平均而言，设计在%2上与“%1”相似。</translation>
    </message>
    <message>
        <source>The design resembles “%1” in %2.</source>
        <translation>设计在%2上与“%1”相似。</translation>
    </message>
    <message>
        <source>The design does not resemble “%1” on average, but does for some participants.</source>
        <translation>设计平均而言与“%1”不相似，但在部分被试中相似。</translation>
    </message>
    <message>
        <source>Nothing that is known of the design resembles “%1”.</source>
        <translation>已知的设计信息均与“%1”不相似。</translation>
    </message>
    <message>
        <source>Taken one by one, it shows only in %1.</source>
        <translation>逐个来看，仅在 %1 中出现。</translation>
    </message>
    <message>
        <source>The order of trials is unknown, and was not checked.</source>
        <translation>试次顺序未知，未作检查。</translation>
    </message>
    <message>
        <source>for all together</source>
        <translation>对全体被试</translation>
    </message>
    <message>
        <source>no p for &quot;%1&quot;, because %2</source>
        <translation>&quot;%1&quot; 没有 p，因为%2</translation>
    </message>
    <message>
        <source>the order of trials was not checked for %1. A table of trials can give it in a column &quot;onset&quot; or &quot;trial&quot;</source>
        <translation>未检查 %1 的试次顺序。可在试次表的 &quot;onset&quot; 或 &quot;trial&quot; 列中给出</translation>
    </message>
    <message>
        <source>p allows only for the stimuli, not for the design or the participants</source>
        <translation>p 只考虑刺激，不考虑设计或被试</translation>
    </message>
    <message>
        <source>the mean&apos;s p holds only in these participants; a test over participants needs %1</source>
        <translation>平均值的 p 仅适用于这些被试；被试间检验需要 %1 名</translation>
    </message>
    <message>
        <source>No p, because %1.</source>
        <translation>没有 p，因为%1。</translation>
    </message>
    <message>
        <source>The stimuli decide: other labels could score as high this often.</source>
        <translation>由刺激决定：其他标签以这一频率也能得到同样高的分数。</translation>
    </message>
    <message>
        <source>The design decides: its noise alone could score as high this often.</source>
        <translation>由设计决定：仅凭其噪声以这一频率也能得到同样高的分数。</translation>
    </message>
    <message>
        <source>The participants decide: they differ so much that the mean could be luck this often.</source>
        <translation>由被试决定：他们差异很大，平均值以这一频率可能只是巧合。</translation>
    </message>
    <message>
        <source>There are too few runs for p to reach 0.05.</source>
        <translation>轮次太少，p 无法达到 0.05。</translation>
    </message>
    <message>
        <source>With fewer than %1, it holds only in these participants.</source>
        <translation>少于 %1 名时，仅适用于这些被试。</translation>
    </message>
    <message>
        <source>it is given twice. Give one map for each participant</source>
        <translation>它被给出了两次。每名被试请只给一幅图</translation>
    </message>
    <message>
        <source>the maps are limited to %1 GiB in all</source>
        <translation>脑图总量上限为 %1 GiB</translation>
    </message>
    <message>
        <source>the chance level must be a number</source>
        <translation>随机水平必须是数字</translation>
    </message>
    <message>
        <source>a test over participants needs at least two maps in each group</source>
        <translation>被试间检验每组至少需要两幅图</translation>
    </message>
    <message>
        <source>no voxel has a value in half of the maps</source>
        <translation>没有体素在半数脑图中有值</translation>
    </message>
    <message numerus="yes">
        <source>%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</source>
        <translation>
            <numerusform>%1 幅图；%3 个体素中有 %2 个的族错误率 p ≤ 0.05，仅限这些刺激</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 zeros that reach the edge of the brain are taken as missing</source>
        <translation>
            <numerusform>%1 个延伸到脑边缘的零值按缺失处理</numerusform>
        </translation>
    </message>
    <message>
        <source>with fewer than %1 participants, sign flips cannot reach p ≤ 0.05</source>
        <translation>被试少于 %1 名时，符号翻转无法达到 p ≤ 0.05</translation>
    </message>
    <message>
        <source>nearly every voxel is above the chance level. For accuracies, give it with --chance</source>
        <translation>几乎所有体素都高于随机水平。若为准确率，请用 --chance 给出随机水平</translation>
    </message>
    <message>
        <source>without shuffles, the group maps&apos; p holds only for these stimuli</source>
        <translation>没有置换时，组图的 p 仅适用于这些刺激</translation>
    </message>
    <message>
        <source>Testing over participants</source>
        <translation>正在进行被试间检验</translation>
    </message>
    <message>
        <source>for these stimuli</source>
        <translation>仅限这些刺激</translation>
    </message>
    <message>
        <source>As far as is known, all stimuli were scanned alike.</source>
        <translation>就已知信息而言，所有刺激的扫描方式相同。</translation>
    </message>
    <message>
        <source>Design: %1</source>
        <translation>设计：%1</translation>
    </message>
    <message>
        <source>how much of a run two stimuli share</source>
        <translation>两个刺激共用轮次的程度</translation>
    </message>
    <message>
        <source>how close in time two stimuli were</source>
        <translation>两个刺激在时间上的接近程度</translation>
    </message>
    <message>
        <source>how alike in number their trials are</source>
        <translation>试次数量的接近程度</translation>
    </message>
    <message>
        <source>how alike in length their trials are</source>
        <translation>试次时长的接近程度</translation>
    </message>
    <message>
        <source>Design against model</source>
        <translation>设计与模型对比</translation>
    </message>
    <message>
        <source>p ≤ 0.01</source>
        <translation>p ≤ 0.01</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>These folds share their noise</source>
        <translation>这些折共享噪声</translation>
    </message>
    <message>
        <source>Whole stretches are held out</source>
        <translation>留出的是完整片段</translation>
    </message>
    <message>
        <source>The design cannot tell this model from noise</source>
        <translation>该设计无法区分此模型与噪声</translation>
    </message>
    <message>
        <source>Design check: passed here, but not on average</source>
        <translation>设计检查：此处通过，但平均未通过</translation>
    </message>
    <message>
        <source>The design resembles this model</source>
        <translation>设计与此模型相似</translation>
    </message>
    <message>
        <source>Design check: the order of trials is unknown</source>
        <translation>设计检查：试次顺序未知</translation>
    </message>
    <message>
        <source>Design check: passed</source>
        <translation>设计检查：通过</translation>
    </message>
    <message>
        <source>Design check</source>
        <translation>设计检查</translation>
    </message>
    <message>
        <source>Similarity in the design</source>
        <translation>设计中的相似性</translation>
    </message>
    <message>
        <source>A classifier is checked trial by trial: whether a class&apos;s trials follow one another, share runs, keep their place in a run, or differ in length or number.</source>
        <translation>分类器按试次逐一检查：同一类别的试次是否前后相连、同在某些轮次、在轮次中位置固定，或在时长、次数上不同。</translation>
    </message>
    <message>
        <source>the mask holds fractions, and is cut at 0.5</source>
        <translation>掩模含小数，以 0.5 为界</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values reaches %1</source>
        <translation>掩模为空：没有值达到 %1</translation>
    </message>
    <message>
        <source>the mask has the data&apos;s shape but lies %1 mm away from it. Give it the data&apos;s header</source>
        <translation>掩模与数据形状相同，但相距 %1 毫米。请改用数据的文件头</translation>
    </message>
    <message>
        <source>a zip, as .xlsx and .npz files are</source>
        <translation>zip 压缩包（如 .xlsx、.npz）</translation>
    </message>
    <message>
        <source>an Excel or Word file that is old or has a password</source>
        <translation>旧版或带密码的 Excel 或 Word 文件</translation>
    </message>
    <message>
        <source>a GGUF file</source>
        <translation>GGUF 文件</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>PDF 文件</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a Python pickle</source>
        <translation>Python pickle 文件</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>an XML file, as GIFTI is</source>
        <translation>XML 文件（GIFTI 即是）</translation>
    </message>
    <message>
        <source>a DICOM image</source>
        <translation>DICOM 图像</translation>
    </message>
    <message>
        <source>a NIfTI image</source>
        <translation>NIfTI 图像</translation>
    </message>
    <message>
        <source>this only points to data that has not been downloaded. Get it with DataLad or Git LFS</source>
        <translation>这只是指向尚未下载数据的指针。请用 DataLad 或 Git LFS 获取</translation>
    </message>
    <message>
        <source>this is %1, where %2 is needed</source>
        <translation>这是%1，而此处需要%2</translation>
    </message>
    <message>
        <source>a text file</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>Save a table as .xlsx, or as text such as CSV</source>
        <translation>请将表格存为 .xlsx 或 CSV 等文本</translation>
    </message>
    <message>
        <source>the image is in Talairach space, where regions in MNI space lie some millimetres off</source>
        <translation>图像位于 Talairach 空间，MNI 空间的脑区会偏差几毫米</translation>
    </message>
    <message>
        <source>this is not one of FreeSurfer&apos;s images</source>
        <translation>这不是 FreeSurfer 图像</translation>
    </message>
    <message>
        <source>its header does not say where it lies. Convert it with mri_convert</source>
        <translation>文件头未给出位置。请用 mri_convert 转换</translation>
    </message>
    <message>
        <source>it holds %1 transforms, as a record of motion does. Give the one to the template</source>
        <translation>它包含 %1 个变换，像是头动记录。请给出到模板的那个变换</translation>
    </message>
    <message>
        <source>this is not a transform of ITK, ANTs, FLIRT or SPM</source>
        <translation>这不是 ITK、ANTs、FLIRT 或 SPM 的变换</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Show the whole plot</source>
        <translation>显示整个图表</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Click to hide or show these.</source>
        <translation>点击以隐藏或显示这些项。</translation>
    </message>
    <message>
        <source>a layer has the name &quot;%1&quot;, as another model does. Rename one</source>
        <translation>有一层名为“%1”，与另一个模型同名。请重命名其中之一</translation>
    </message>
    <message>
        <source>these stimuli have no text: %1</source>
        <translation>这些刺激没有文本：%1</translation>
    </message>
    <message>
        <source>the word rate is a baseline for stories. For trials, take &quot;length&quot;</source>
        <translation>词速是用于故事的基线。对于试次，请用 &quot;length&quot;</translation>
    </message>
    <message>
        <source>two files have the number %1. Remove one</source>
        <translation>有两个文件的编号都是 %1。请移除一个</translation>
    </message>
    <message>
        <source>llama.cpp stopped while running this model: it is damaged, or memory ran out. Download it again, or take a smaller one</source>
        <translation>llama.cpp 运行此模型时中止：文件已损坏，或内存不足。请重新下载，或换用更小的模型</translation>
    </message>
    <message>
        <source>the model is too large for this computer&apos;s memory. Take a smaller or a more quantised one</source>
        <translation>模型太大，超出本机内存。请换用更小或量化程度更高的模型</translation>
    </message>
    <message>
        <source>this text is longer than the model can read at once. Shorten it: %1</source>
        <translation>此文本超过模型一次能读取的长度。请缩短：%1</translation>
    </message>
    <message>
        <source>the model finds no tokens in the text &quot;%1&quot;</source>
        <translation>模型在文本“%1”中找不到词元</translation>
    </message>
    <message>
        <source>the layers of this kind of model cannot be read. Take another, such as Llama, GPT-2 or BERT</source>
        <translation>无法读取此类模型的各层。请换用其他模型，如 Llama、GPT-2 或 BERT</translation>
    </message>
    <message>
        <source>llama.cpp cannot load it (%1). Download it again, or take another model</source>
        <translation>llama.cpp 无法加载它（%1）。请重新下载，或换用其他模型</translation>
    </message>
    <message>
        <source>Reading the stimuli with the transformer</source>
        <translation>正在用 Transformer 读取刺激</translation>
    </message>
    <message>
        <source>this method needs at least %1 folds</source>
        <translation>此方法至少需要 %1 折</translation>
    </message>
    <message>
        <source>%1 stimuli, in %2 groups that stay together, do not fill %3 folds with at least %4 each. Take fewer &quot;folds&quot;, or other groups as &quot;together&quot;</source>
        <translation>%1 个刺激分属 %2 个须保持完整的组，无法填满每折至少 %4 个的 %3 折。请减少 &quot;folds&quot;，或为 &quot;together&quot; 另选分组</translation>
    </message>
    <message>
        <source>the stimuli fill only %1 folds</source>
        <translation>这些刺激只够分成 %1 折</translation>
    </message>
    <message>
        <source>the trials are listed by category, so the folds hold out whole categories, which is a harder test</source>
        <translation>试次按类别排列，因此各折留出的是整个类别，这是更严格的检验</translation>
    </message>
    <message>
        <source>The stimuli were dealt in turn into %1 folds.</source>
        <translation>刺激被轮流分入 %1 折。</translation>
    </message>
    <message>
        <source>The stimuli were cut into %1 folds, in the order in which the first participant&apos;s trials were given.</source>
        <translation>刺激按第一名被试试次的给定顺序分为 %1 折。</translation>
    </message>
    <message>
        <source>Those of one %1 stayed together.</source>
        <translation>%1 相同的刺激留在同一折。</translation>
    </message>
    <message>
        <source>Those that had the same runs stayed together.</source>
        <translation>轮次相同的刺激留在同一折。</translation>
    </message>
    <message>
        <source>Fitting each voxel</source>
        <translation>正在拟合各体素</translation>
    </message>
    <message>
        <source>most well-predicted voxels take an alpha at an end of its range, so the scores may be too low</source>
        <translation>多数预测良好的体素所取的 alpha 位于范围的端点，因此得分可能偏低</translation>
    </message>
    <message>
        <source>the column has %1 different values, beyond the limit of %2</source>
        <translation>该列有 %1 个不同的值，超过了上限 %2</translation>
    </message>
    <message>
        <source>it lists some words twice, so it needs a row for each word of the stories. But its row %1 is &quot;%2&quot;, where they have &quot;%3&quot;</source>
        <translation>其中有些词重复出现，因此需要为故事中的每个词给出一行。但它的第 %1 行是“%2”，而故事中是“%3”</translation>
    </message>
    <message>
        <source>encoding needs features, and the model is only a matrix</source>
        <translation>编码模型需要特征，而该模型只是一个矩阵</translation>
    </message>
    <message>
        <source>it has none of the words of the stories, such as %1</source>
        <translation>它不含故事中的任何词，例如 %1</translation>
    </message>
    <message>
        <source>it has %1 of the %2 words. The others count as zeros: %3</source>
        <translation>它涵盖 %2 个词中的 %1 个。其余按零计：%3</translation>
    </message>
    <message>
        <source>its rows are taken to follow the stories in this order: %1</source>
        <translation>其各行按以下故事顺序对应：%1</translation>
    </message>
    <message>
        <source>its fits would take %1 GB, beyond the limit of %2. Take fewer features or folds</source>
        <translation>其拟合将占用 %1 GB，超过上限 %2。请减少特征或折数</translation>
    </message>
    <message>
        <source>it reads in both directions, as BERT does, and so has no surprisal</source>
        <translation>它像 BERT 一样双向读取，因此没有惊异度</translation>
    </message>
    <message>
        <source>Predicted against observed</source>
        <translation>预测值与观测值</translation>
    </message>
    <message>
        <source>the region&apos;s mean, held out</source>
        <translation>脑区均值，留出数据</translation>
    </message>
    <message>
        <source>Observed (SD)</source>
        <translation>观测值（标准差）</translation>
    </message>
    <message>
        <source>Highest and lowest predictions</source>
        <translation>最高与最低的预测</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Type a word or a sentence</source>
        <translation>输入一个词或一句话</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>What shows here is the model&apos;s prediction. Nobody was scanned on this text.</source>
        <translation>这里显示的是模型的预测。没有人针对此文本接受过扫描。</translation>
    </message>
    <message>
        <source>the left hemisphere is missing. Give both</source>
        <translation>缺少左半球。请提供两个半球</translation>
    </message>
    <message>
        <source>the right hemisphere is missing. Give both</source>
        <translation>缺少右半球。请提供两个半球</translation>
    </message>
    <message>
        <source>its values are not whole numbers, so it is no atlas of parcels</source>
        <translation>其值不是整数，因此不是分区图谱</translation>
    </message>
    <message>
        <source>data on the cortex needs its mesh, of %1 vertices a hemisphere. Give both midthickness files, or &quot;fsaverage5&quot;, as &quot;surface&quot;</source>
        <translation>皮层数据需要其网格，每个半球 %1 个顶点。请将两个 midthickness 文件或 &quot;fsaverage5&quot; 作为 &quot;surface&quot; 给出</translation>
    </message>
    <message>
        <source>its vertices differ from those of %1. Resample all files to one mesh</source>
        <translation>其顶点与 %1 的不同。请将所有文件重采样到同一网格</translation>
    </message>
    <message>
        <source>expected an x, a y and a z in millimetres for each column of the data</source>
        <translation>数据的每一列都应有以毫米为单位的 x、y、z</translation>
    </message>
    <message>
        <source>the positions %1 and %2 are the same. Give each column its own</source>
        <translation>位置 %1 与 %2 相同。请为每一列给出各自的位置</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, which fits the %3 places in %4 in neither direction. Give the atlas or the positions that it was made with</source>
        <translation>矩阵为 %1 × %2，无论哪个方向都与 %4 中的 %3 个位置不符。请给出生成它时所用的图谱或位置</translation>
    </message>
    <message>
        <source>each trial has %1 values, but %2 has %3 places. Give the atlas or the positions that it was made with</source>
        <translation>每个试次有 %1 个值，但 %2 有 %3 个位置。请给出生成它时所用的图谱或位置</translation>
    </message>
    <message>
        <source>Demo: a story (simulated)</source>
        <translation>演示：一个故事（模拟）</translation>
    </message>
    <message>
        <source>line %1: the TextGrid breaks off or is damaged here. Save it again in Praat</source>
        <translation>第 %1 行：TextGrid 在此中断或已损坏。请在 Praat 中重新保存</translation>
    </message>
    <message>
        <source>this is not a TextGrid that was saved as text. In Praat, choose Save as text file</source>
        <translation>这不是以文本保存的 TextGrid。请在 Praat 中选择“Save as text file”</translation>
    </message>
    <message>
        <source>it has the tiers %1. Name that of the words as &quot;column&quot; under &quot;prepare&quot;</source>
        <translation>它含有层 %1。请在 &quot;prepare&quot; 下用 &quot;column&quot; 指明词所在的层</translation>
    </message>
    <message>
        <source>it holds no words</source>
        <translation>其中没有词</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %2 words have no time. Align the text with the sound again</source>
        <translation>
            <numerusform>%2 个词中有 %1 个没有时间。请重新对齐文本与声音</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words have no time, and are left out: %2</source>
        <translation>
            <numerusform>有 %1 个词没有时间，已排除：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>its %1 words come faster than 50 a second, so the times seem not to be seconds. Give seconds</source>
        <translation>其 %1 个词的速度超过每秒 50 个，时间单位似乎不是秒。请以秒给出</translation>
    </message>
    <message>
        <source>a usual word lasts %1 s, although the next comes after %2 s. Give durations in seconds, and the times at which words end as &quot;offset&quot;</source>
        <translation>一个普通的词持续 %1 秒，而下一个词在 %2 秒后就出现。请以秒给出时长，词的结束时间请放在 &quot;offset&quot; 列</translation>
    </message>
    <message>
        <source>a TextGrid has no column &quot;%1&quot;. Give the words as a table</source>
        <translation>TextGrid 没有列“%1”。请以表的形式给出词</translation>
    </message>
    <message>
        <source>Fitting each delay</source>
        <translation>正在拟合各个延迟</translation>
    </message>
    <message>
        <source>Comparing the listeners</source>
        <translation>正在比较听者</translation>
    </message>
    <message>
        <source>its %1 drifts and confounds leave too little of a stretch of %2 volumes. Take fewer &quot;confounds&quot; or &quot;folds&quot;, or a longer &quot;highpass&quot;</source>
        <translation>去除 %1 个漂移和混杂变量后，%2 个体积的片段所剩太少。请减少 &quot;confounds&quot; 或 &quot;folds&quot;，或加大 &quot;highpass&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but the stories are %2</source>
        <translation>要排除“%1”，但现有的故事是 %2</translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is left out</source>
        <translation>已排除故事“%1”</translation>
    </message>
    <message>
        <source>every story is left out</source>
        <translation>所有故事都被排除了</translation>
    </message>
    <message>
        <source>no run has this story, with the same words at the same pace. Leave it out with &quot;exclude&quot;: [&quot;%1&quot;]</source>
        <translation>没有任何轮次包含词和语速都相同的这个故事。请用 &quot;exclude&quot;: [&quot;%1&quot;] 将其排除</translation>
    </message>
    <message>
        <source>a few words differ from those of %1, which are used for both</source>
        <translation>少数词与 %1 中的不同，两者都将使用后者的词</translation>
    </message>
    <message>
        <source>its volumes fall at other moments of the story than those of %1, and are interpolated</source>
        <translation>其体积对应的故事时刻与 %1 的不同，已作插值</translation>
    </message>
    <message numerus="yes">
        <source>%1 volumes of &quot;%2&quot; are too few to stand alone in a fold, and are dropped</source>
        <translation>
            <numerusform>“%2”的 %1 个体积太少，无法在一折中单独成段，已舍弃</numerusform>
        </translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is too short for %2 folds: each needs %3 volumes in a row, after %4 s are trimmed at every end and cut. Take fewer &quot;folds&quot;, or a shorter &quot;trim&quot;</source>
        <translation>故事“%1”太短，分不成 %2 折：在每端和每个切口裁去 %4 秒后，每折需要连续 %3 个体积。请减少 &quot;folds&quot; 或缩短 &quot;trim&quot;</translation>
    </message>
    <message>
        <source>the stories have %1 volumes, beyond the limit of %2</source>
        <translation>故事共有 %1 个体积，超过了上限 %2</translation>
    </message>
    <message>
        <source>each fold may take another layer. Choose one layer to see its words</source>
        <translation>每一折可能选用不同的层。请选择一层以查看它的词</translation>
    </message>
    <message>
        <source>this model is the same for every word. Choose another</source>
        <translation>该模型对每个词都相同。请另选一个</translation>
    </message>
    <message>
        <source>the map needs a model of at least three features</source>
        <translation>该地图需要至少有三个特征的模型</translation>
    </message>
    <message>
        <source>this model predicts too few voxels clearly better than chance for a map</source>
        <translation>该模型预测得明显优于随机水平的体素太少，无法绘制地图</translation>
    </message>
    <message>
        <source>Words at each colour&apos;s end</source>
        <translation>各颜色两端的词</translation>
    </message>
    <message>
        <source>A voxel&apos;s red, green and blue are the first three principal components of its weights. Only voxels that are clearly predicted are coloured; that is for showing, and no test.</source>
        <translation>体素的红、绿、蓝是其权重的前三个主成分。只为被明显预测到的体素着色；这仅用于显示，并非检验。</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>方差 (%)</translation>
    </message>
    <message>
        <source>Time in the story (s)</source>
        <translation>故事中的时间（秒）</translation>
    </message>
    <message>
        <source>Signal (z)</source>
        <translation>信号 (z)</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>时间线：%1</translation>
    </message>
    <message>
        <source>Score by delay</source>
        <translation>各延迟的得分</translation>
    </message>
    <message>
        <source>each delay fitted alone</source>
        <translation>每个延迟单独拟合</translation>
    </message>
    <message>
        <source>Seconds after the word</source>
        <translation>词出现后的秒数</translation>
    </message>
    <message>
        <source>Words that drive the region</source>
        <translation>最能驱动该区域的词</translation>
    </message>
    <message>
        <source>fitted, and no test</source>
        <translation>拟合值，并非检验</translation>
    </message>
    <message>
        <source>What a fit to the whole story predicts for each word, against the average word. Where the model scores no better than chance, these are noise.</source>
        <translation>对整个故事的拟合为每个词作出的预测，相对于平均的词。在模型不优于随机水平的地方，这些只是噪声。</translation>
    </message>
    <message>
        <source>(silence)</source>
        <translation>（静默）</translation>
    </message>
    <message>
        <source>To see how much there is to explain, a story has to be heard twice, or by two listeners in one space.</source>
        <translation>要查看有多少可以解释，故事须听过两遍，或由同一空间中的两名听者听过。</translation>
    </message>
    <message>
        <source>How much is there to explain?</source>
        <translation>有多少可以解释？</translation>
    </message>
    <message>
        <source>The ceiling is what a perfect model would score, given how well the responses repeat. Between listeners, each is correlated with the mean of the others; noise lowers that on both sides.</source>
        <translation>上限是根据反应的可重复程度，一个完美模型所能得到的分数。听者之间的相关是每人与其他人均值的相关；两边的噪声都会使它降低。</translation>
    </message>
    <message>
        <source>Ceiling, from repeats</source>
        <translation>上限（来自重复）</translation>
    </message>
    <message>
        <source>Between listeners</source>
        <translation>听者之间</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Moment in the story</source>
        <translation>故事中的时刻</translation>
    </message>
    <message>
        <source>Move through the story at twice its speed</source>
        <translation>以两倍速度播放故事</translation>
    </message>
    <message>
        <source>The brain lags behind the story. The marked words are those that this moment is predicted from.</source>
        <translation>大脑滞后于故事。这一时刻是根据标出的词预测的。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>from here on it repeats passages of %1, but is not the same story at the same pace, so what is held out would also be learned. Give both runs the same words, or leave one out with &quot;exclude&quot;: [&quot;%2&quot;]</source>
        <translation>从此处起它重复了 %1 的段落，但并非同样语速的同一个故事，因此留出的部分也会被学到。请让两个轮次使用相同的词，或用 &quot;exclude&quot;: [&quot;%2&quot;] 排除其一</translation>
    </message>
    <message>
        <source>pairs are fitted for at most %1 classes</source>
        <translation>最多只能对 %1 个类别逐对拟合</translation>
    </message>
    <message>
        <source>cross-decoding needs two values of &quot;%1&quot; that are both among the stimuli to train on and among those to test on. Set &quot;classes&quot; to a column that they share</source>
        <translation>交叉解码需要 &quot;%1&quot; 有两个取值同时出现在训练刺激和测试刺激中。请把 &quot;classes&quot; 设为二者共有的列</translation>
    </message>
    <message>
        <source>a classifier needs two or more classes, and &quot;%1&quot; has %2 among the analysed stimuli. Choose more, or another column</source>
        <translation>分类器需要两个或更多类别，而所分析的刺激中 &quot;%1&quot; 只有 %2 个。请多选几个，或换一列</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has only one stimulus, so the tested stimuli cannot be held out, and chance comes from the shuffles</source>
        <translation>类别 &quot;%1&quot; 只有一个刺激，因此无法留出受测的刺激，随机水平来自打乱</translation>
    </message>
    <message>
        <source>&quot;train&quot; and &quot;test&quot; overlap in %1. Cross-decoding tests on other stimuli than it learns from</source>
        <translation>&quot;train&quot; 和 &quot;test&quot; 在 %1 上重叠。交叉解码的测试刺激必须不同于训练刺激</translation>
    </message>
    <message>
        <source>stimuli with nothing in the column &quot;%1&quot; are left out (%2)</source>
        <translation>列 &quot;%1&quot; 为空的刺激已排除（%2）</translation>
    </message>
    <message>
        <source>classes that are only in &quot;train&quot; or only in &quot;test&quot; are left out: %1</source>
        <translation>只出现在 &quot;train&quot; 或只出现在 &quot;test&quot; 中的类别已排除：%1</translation>
    </message>
    <message>
        <source>a classifier selects voxels only by &quot;anova&quot; within the region, anew in each fold</source>
        <translation>分类器只能在区域内用 &quot;anova&quot; 选择体素，每一折重新选择</translation>
    </message>
    <message>
        <source>there are %1 trials to classify, beyond the limit of %2. Choose fewer classes</source>
        <translation>要分类的试次有 %1 个，超过上限 %2。请少选几个类别</translation>
    </message>
    <message>
        <source>this needs a classification</source>
        <translation>这需要一项分类分析</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when run %2 is held out. Each class must be in two or more runs; leave this one out</source>
        <translation>留出轮次 %2 时，类别 &quot;%1&quot; 没有可供学习的试次。每个类别必须出现在两个或更多轮次中；请排除该类别</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when one is held out. Repeat the stimuli, or set &quot;classes&quot; to a column that groups them</source>
        <translation>留出一个试次后，类别 &quot;%1&quot; 就没有可供学习的试次。请重复呈现刺激，或把 &quot;classes&quot; 设为能将它们分组的列</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Tick Only This</source>
        <translation>只勾选此项</translation>
    </message>
    <message>
        <source>Each stimulus</source>
        <translation>每个刺激</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 trials)</source>
        <translation>
            <numerusform>%1（%2 个试次）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Stimuli: %2. Trials: %3.</source>
        <translation>%1。刺激：%2。试次：%3。</translation>
    </message>
    <message>
        <source>Choose classes</source>
        <translation>选择类别</translation>
    </message>
    <message>
        <source>Classify the trials</source>
        <translation>对试次分类</translation>
    </message>
    <message>
        <source>Choose a classification to see which classes are told apart.</source>
        <translation>请选择一项分类分析，以查看哪些类别能被区分。</translation>
    </message>
    <message>
        <source>How each voxel moves with the held-out evidence for the class (Haufe et al. 2014).</source>
        <translation>每个体素如何随该类别的留出证据而变化（Haufe 等 2014）。</translation>
    </message>
    <message>
        <source>A classifier tells single trials apart by their patterns, and needs no model.</source>
        <translation>分类器根据模式区分单个试次，不需要模型。</translation>
    </message>
    <message>
        <source>its values are labels, so it is an atlas and no patterns</source>
        <translation>其取值为标签，因此它是图谱而非模式</translation>
    </message>
    <message>
        <source>its vertices or triangles are damaged</source>
        <translation>其顶点或三角形已损坏</translation>
    </message>
    <message>
        <source>nothing says which hemisphere this is. Put hemi-L or hemi-R into its name</source>
        <translation>无法判断这是哪个半球。请在名称中加入 hemi-L 或 hemi-R</translation>
    </message>
    <message>
        <source>this and %1 are both left hemispheres. Give one left and one right</source>
        <translation>此文件与 %1 都是左半球。请提供一左一右</translation>
    </message>
    <message>
        <source>this and %1 are both right hemispheres. Give one left and one right</source>
        <translation>此文件与 %1 都是右半球。请提供一左一右</translation>
    </message>
    <message>
        <source>the mesh lacks its left hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>网格缺少左半球。请提供其 midthickness，或 white 和 pial 表面</translation>
    </message>
    <message>
        <source>the mesh lacks its right hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>网格缺少右半球。请提供其 midthickness，或 white 和 pial 表面</translation>
    </message>
    <message>
        <source>this is a mesh, where data is needed. A mesh belongs under &quot;surface&quot;</source>
        <translation>这是网格，而这里需要数据。网格应放在 &quot;surface&quot; 下</translation>
    </message>
    <message>
        <source>it lists only some of the vertices. Save it with a value for each</source>
        <translation>它只列出部分顶点。请保存为每个顶点都有值</translation>
    </message>
    <message>
        <source>its arrays have different numbers of vertices</source>
        <translation>其各数组的顶点数不同</translation>
    </message>
    <message>
        <source>both hemispheres use the same labels, so these must lie between 0 and 999,999</source>
        <translation>两个半球使用相同的标签，因此标签必须在 0 到 999,999 之间</translation>
    </message>
    <message>
        <source>it does not go with %1. Give both hemispheres the same maps, in the same order</source>
        <translation>它与 %1 不对应。请让两个半球的图相同且顺序一致</translation>
    </message>
    <message>
        <source>its header says %1, but its name says the other hemisphere. Correct one of them</source>
        <translation>其文件头为 %1，而名称却指另一半球。请更正其一</translation>
    </message>
    <message>
        <source>its left hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>其左半球有 %1 个顶点，而网格有 %2 个。二者必须属于同一网格</translation>
    </message>
    <message>
        <source>its right hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>其右半球有 %1 个顶点，而网格有 %2 个。二者必须属于同一网格</translation>
    </message>
    <message>
        <source>it holds %1 maps, where one is needed</source>
        <translation>它含有 %1 幅图，而这里只需一幅</translation>
    </message>
    <message>
        <source>no threshold</source>
        <translation>无阈值</translation>
    </message>
    <message>
        <source>The cortex can be shown for data in MNI space or on a mesh. Give the participant&apos;s space or anatomy.</source>
        <translation>数据位于 MNI 空间或网格上时才能显示皮层。请给出被试的空间或解剖像。</translation>
    </message>
    <message>
        <source>Add both hemispheres&apos; flat meshes to the participant&apos;s mesh to see a flat map.</source>
        <translation>在被试的网格中加入两个半球的展平网格，即可查看展平图。</translation>
    </message>
    <message>
        <source>values ≥ %1 or ≤ %2</source>
        <translation>值 ≥ %1 或 ≤ %2</translation>
    </message>
    <message>
        <source>values ≥ %1</source>
        <translation>值 ≥ %1</translation>
    </message>
    <message>
        <source>none below %1 is shown</source>
        <translation>不显示低于 %1 的值</translation>
    </message>
    <message>
        <source>none above %1 is shown</source>
        <translation>不显示高于 %1 的值</translation>
    </message>
    <message>
        <source>clusters of %1 vertices or more</source>
        <translation>至少 %1 个顶点的团块</translation>
    </message>
    <message>
        <source>clusters of %1 voxels or more</source>
        <translation>至少 %1 个体素的团块</translation>
    </message>
    <message>
        <source>the top of the colour bar must be above its bottom</source>
        <translation>色条上限必须大于下限</translation>
    </message>
    <message>
        <source>only an axis of numbers takes a range</source>
        <translation>只有数值轴才能设置范围</translation>
    </message>
    <message>
        <source>a range is two numbers, the lower first</source>
        <translation>范围是两个数，较小的在前</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;</source>
        <translation>图中没有名为“%1”的项</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;, only %2</source>
        <translation>图中没有名为“%1”的项，只有 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour. Give an English name such as teal, or a code such as #008080</source>
        <translation>“%1”不是颜色。请给出英文名称（如 teal）或代码（如 #008080）</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>正在绘制插图</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;, panel %2: %3</source>
        <translation>插图“%1”，子图 %2：%3</translation>
    </message>
    <message>
        <source>%1 mm around %2, %3, %4</source>
        <translation>%2, %3, %4 周围 %1 毫米</translation>
    </message>
    <message>
        <source>Add to the &amp;Figure</source>
        <translation>添加到插图(&amp;F)</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>添加子图</translation>
    </message>
    <message>
        <source>This is now panel %1 of &quot;%2&quot;. See it under Figures.</source>
        <translation>它现在是“%2”的子图 %1。请在“插图”中查看。</translation>
    </message>
    <message>
        <source>participants %1</source>
        <translation>被试 %1</translation>
    </message>
    <message>
        <source>Names to choose from</source>
        <translation>可选名称</translation>
    </message>
    <message>
        <source>There is nothing to choose from yet</source>
        <translation>暂无可选项</translation>
    </message>
    <message>
        <source>A study, or images and tables to make one from. Without any, the last study or the demo opens.</source>
        <translation>一项研究，或用于创建研究的图像和表格。未给出时打开上次的研究或演示。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has no page &quot;%2&quot;</source>
        <translation>分析“%1”没有页面“%2”</translation>
    </message>
    <message>
        <source>Arrows: move · [ ]: radius · V: view · P: plot · M: model · A: analysis · R: region · T: tests · G: guess the word · Page Down: next step or bookmark · Esc: leave</source>
        <translation>方向键：移动 · [ ]：半径 · V：视图 · P：图表 · M：模型 · A：分析 · R：区域 · T：检验 · G：猜词 · Page Down：下一步或书签 · Esc：退出</translation>
    </message>
    <message>
        <source>Use 5 folds</source>
        <translation>改用 5 折</translation>
    </message>
    <message>
        <source>Use LDA</source>
        <translation>改用 LDA</translation>
    </message>
    <message>
        <source>Use Spearman</source>
        <translation>改用 Spearman</translation>
    </message>
    <message>
        <source>Use only the variances</source>
        <translation>仅用方差</translation>
    </message>
    <message>
        <source>Use 1,000 shuffles</source>
        <translation>改用 1,000 次置换</translation>
    </message>
    <message>
        <source>A faster way</source>
        <translation>更快的方法</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍然开始</translation>
    </message>
    <message>
        <source>%1 would take about %2, so it waits for your word.</source>
        <translation>%1 约需 %2，因此等待您确认。</translation>
    </message>
    <message>
        <source>%1 would take very long, so it waits for your word.</source>
        <translation>%1 需要很长时间，因此等待您确认。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>in its first row, %1 is not a number</source>
        <translation>第一行中的 %1 不是数字</translation>
    </message>
    <message>
        <source>it holds several square matrices. Give each a file</source>
        <translation>它包含多个方阵。请为每个方阵使用单独的文件</translation>
    </message>
    <message>
        <source>it seems to have a row for each voxel, but its trials do not share their voxels. Keep only the stimulus, the run, the voxel and, last, the value</source>
        <translation>它似乎每个体素一行，但各试次的体素并不相同。请只保留刺激、轮次、体素，并把数值放在最后</translation>
    </message>
    <message>
        <source>this stimulus has a value for it already. Add a column that tells its trials apart, such as the run</source>
        <translation>此刺激在此已有数值。请添加一列来区分它的试次，例如轮次</translation>
    </message>
    <message>
        <source>this pair has a value already. Average them, or give each rater a file</source>
        <translation>这一对已有数值。请取平均，或为每位评分者单独建一个文件</translation>
    </message>
    <message>
        <source>the pair %1 has no value. Add it</source>
        <translation>%1 这一对没有数值。请补上</translation>
    </message>
    <message>
        <source>a free sphere: p does not allow for its choice</source>
        <translation>自由放置的球：p 未考虑其选取</translation>
    </message>
</context>
</TS>
