<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Tr</name>
    <message>
        <source>entry %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>voxicon::Tr</name>
    <message>
        <source>crossnobis needs each stimulus in two runs or repetitions, but these are in one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no participants yet. Add images with their trial tables, or tables of patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no models yet. Add a table of features or of dissimilarities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli table if there is one, and not left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;partition&quot; takes two or three models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circular: the voxels were selected on the test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no score for &quot;%1&quot;, because %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study needs &quot;stimuli&quot; and &quot;models&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regression cannot average similarities; use a union</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>averaged over the %1 of its %2 members that have enough voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over the %1 of %2 participants who have this region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regression needs patterns, and the participant has only a matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region is empty: it holds no usable voxel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a score needs %1 voxels, and the region has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the whole brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in each region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1% of voxels with the largest F for %2 were selected %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 most stable voxels were selected %2, in each fold from its training stimuli alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 most stable voxels were selected %2, over all stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between patterns was: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model of the noise was: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair of stimuli was decoded from its similarities to all others (Anderson et al., 2016).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain and model matrices were compared by %1, over all cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain and model matrices were compared by %1, over the cells above the diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; matrices averaged as Fisher&apos;s z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; averaged matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels, leaving out each of the %2 pairs of stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features, leaving out each of the %2 pairs of stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIMPLS had these numbers of components: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The penalty was chosen in each fold by leave-one-out error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among all, by cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every volume was aligned rigidly to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volumes were smoothed by a Gaussian of %1 mm FWHM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trial was estimated by least squares, run by run: %1, with the HRF of %2 and a linear trend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts slower than %1 s were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onsets were shifted by %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model included confounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimates were z-scored within each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by an affine registration of the anatomy to the ICBM 2009a template, by mutual information.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by a given transform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each voxel was centred over the stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each voxel was z-scored over the stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxels were not normalised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; compared %2 models on %3 stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was limited to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A searchlight of %1 mm radius covered the brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of regions was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The participants&apos; dissimilarities were given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p values come from %1 shuffles of the model&apos;s labels (seed %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels were shuffled within %1 blocks of stimuli that share their runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were corrected by the largest score of each shuffle anywhere in the brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The false discovery rate over regions and models was controlled after Benjamini and Hochberg (1995).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intervals and comparisons of models come from %1 bootstrap samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean scores by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A t test against chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t tests between the levels of %1, paired where they share their units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpaired t tests between the levels of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ANOVA on %1, with Tukey&apos;s comparisons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ANOVA on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A linear regression on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are the difference %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was repeated for each %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units are participants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units are single scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test is one-sided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data of %1 participants were analysed with Voxicon %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of %1 participants were analysed with Voxicon %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These stimuli were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at each pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this score can be resampled only over participants, and there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split-half reliability needs two repetitions of each stimulus; with crossnobis, four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PLS regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regression needs features, and the model is only a matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cosine cannot compare predictions of a single feature; encode instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is left of it beyond the models that are controlled for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kendall&apos;s τa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beyond %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inflated: the diagonal is included, so even noise correlates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RSA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching the brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no analyses. Add one, such as {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an input file changed while the study was running. Run it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model and the region &quot;%1&quot; both have the factor &quot;%2&quot;. Rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has the factor &quot;%2&quot;, as a model or region does. Rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no score, because %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region &quot;%1&quot;, for %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffling labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: no map for &quot;%2&quot;, because %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data has no voxel positions, so there is no map to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map of the group needs everyone&apos;s images in the template&apos;s space, or on one grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ANOVA needs at least two values in the column &quot;%1&quot;, and more trials than values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ANOVA would select voxels on &quot;%1&quot;, which varies among the analysed stimuli, so even noise would decode. Analyse one of its values with &quot;where&quot;, or set &quot;circular&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dissimilarity matrix has no voxels to select from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity decoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stability needs at least two repetitions of every stimulus, but these have a single one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but there is no such stimulus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no stimulus has &quot;%1&quot; in the column &quot;%2&quot;, which holds %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: trials that the stimuli table does not list are dropped (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no analyses yet. Choose one from the Add menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give only one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these stimuli are listed more than once: %1. Keep one of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the stimuli, such as %1, is among its labels, such as %2. Name the column of labels &quot;stimulus&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these stimuli are missing: %1. Add them, or leave them out with &quot;exclude&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of Voxicon cannot be loaded. Install it again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header&apos;s affine gives the voxels no size or position. Repair the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line holds a label&apos;s number and then its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no label %1. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no probabilities, so it takes no &quot;threshold&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images are named after the stimuli in another order, and are joined by their names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is empty: none of its values is above zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask misses the brain in %1. Check that both are in the same space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 of the mask&apos;s %2 voxels overlap the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask %1 misses the brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its grid differs from that of %1. Resample all images to one grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask misses the brain. Check that it is in the same space as the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no valid &quot;%1&quot;. A file of Mitchell et al. holds meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) and data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its grid is not Mitchell&apos;s 51 × 61 × 23, so its place in MNI space is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its data is not %1 trials of %2 voxels, as info and meta say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing says which stimulus each trial shows. Give a &quot;trials&quot; table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lists %1 trials, but %2 holds %3. Give one row for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run is missing. Fill it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 constant, %2 not finite in every trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no voxel is usable (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 voxels are used; dropped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data has no voxel positions, so only the whole brain can be analysed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the participant is in native space, and the region is in the template&apos;s. Give an anatomy or a transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the patterns are beyond the limit of %1 GiB. Give a brain mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sphere is in the own space of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deformation holds no positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no SPM.xX.name, so it is not a first-level model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot;, but %2 is not in its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its description is cut short. Put SPM.mat beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no beta here is named like Sn(1) dog*bf(1), in SPM.mat or in its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 betas are trials; the rest are constants, confounds, derivatives or modulators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only images can be given as a list. Join the tables into one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table has no geometry, so no mask can apply to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in this place. List the trials in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shard&apos;s results are missing or damaged. Delete the files *-of-*.json there and run the shards again; what is whole is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shard %1 of %2 is finished already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no finished shards here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these shards come from other inputs, or from another version of Voxicon: %1. Run them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these shards are missing: %1. Run them, then merge again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch cannot be started. Submit from a machine of the cluster, or use --dry-run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo: 60 nouns (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pure noise (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for a file of Mitchell et al., use the key &quot;mitchell&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no full matrix of real numbers. Save one as a variable of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds the matrices %1. Name one of them as &quot;variable&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing says which stimulus each row is. Give a list of them as &quot;labels&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a matrix of real numbers, but its size is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds several lists of strings. Save the labels alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no list of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, but there are %3 labels. Give one for each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, which is not square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stimulus&apos;s dissimilarity to itself must be 0. If these are similarities, subtract them from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is missing or infinite. Fill it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix is not symmetric: %1 here, %2 across the diagonal. Make them equal, or leave one triangle empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is truncated: its compressed data ends early. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged and cannot be read to its end. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip, as .ods and .npz files are. Save a table as text or .xlsx, or an array as .npy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as text in UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file cannot be written (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one of the inputs, and would be overwritten. Write somewhere else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 files here. Choose fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no labels, or the images that it names are not beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading sentence pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has the label %2, where two sentences and one of %3 are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its arrays are beyond the limit of size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1). Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its voxels are complex, colours or of an unknown type (code %1). Save them as real numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is truncated: it holds less data than its header says. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds %1 volumes, where one is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a NIfTI image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is truncated within its header. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header&apos;s dimensions are damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is beyond the limit of %1 voxels in each of %2 volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header gives no orientation; the first axis is taken to run from right to left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sform and the qform disagree on left and right; the sform is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header&apos;s data offset is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a NumPy .npy file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the array holds neither real numbers nor strings. Convert it with astype(float) or astype(str)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is truncated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no hidden layer before a classifier. Name one of %1 as &quot;layer&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;. Did you mean &quot;%2&quot;? Its last ones are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not a zip, or is truncated. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds %1. Name one of them as &quot;entry&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be unpacked (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is UTF-16. Save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the header has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands. Write all numbers with a decimal point and without thousands separators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook is damaged, locked or too large. Save its sheet as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has a header but no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector %1 holds a value that is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is neither a word with 1 to %2 numbers nor a word2vec header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line 1 promises %1 words, but the file is cut off after %2. Copy or download it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time is missing. Give it in seconds; a brief event may last 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 events name no stimulus, and give no pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected three numbers: onset, duration and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a weight other than 1 makes a modulator, which is no trial. Leave this file out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the duration is negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the onset %1 is far beyond the run&apos;s %2 s, and seems to be in milliseconds. Give seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event begins at %1 s, past the end of the run (%2 volumes of %3 s). Remove it, or check the TR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the duration %1 is longer than the run&apos;s %2 s. Give seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither a sidecar nor the header gives a TR in seconds. Give it as &quot;tr&quot; under &quot;prepare&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has no trials. Give it &quot;events&quot; or &quot;timings&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no participant has raw runs or SPM&apos;s betas, so there is nothing to prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the design is rank-deficient: this event cannot be told from other events, the drifts and the confounds. Remove it if it is listed twice or begins in the last volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first volume is too thin or too flat to show how the head moves. Set &quot;motion&quot; to false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every run is left out. Take one back, or leave the participant out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run is limited to %1 volumes and %2 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z-scores need at least three trials in a run. Set &quot;zscore&quot; to false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the automatic brain mask keeps %1 of %2 voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registration needs images between 30 mm and 1 m across. Check the header&apos;s voxel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image to register is blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the registration failed: the images do not look like one head. Check them, or give a &quot;transform&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patterns show no anatomy, so they are taken to be in line with the anatomical image already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deformation has three values at each voxel, and this image has not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FNIRT&apos;s deformations are not read. Give FLIRT&apos;s matrix, or normalise the data first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a transform of ITK, ANTs, FLIRT or SPM (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the transforms of ITK and ANTs can be chained. Give this one alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no vector for the anchors %1. Replace them with &quot;substitute&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its vectors are shorter than those that the LSTM was trained on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no vector for %1. Replace them with &quot;substitute&quot;, or leave these stimuli out with &quot;exclude&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these words have no vector, and are skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tags and dependencies need a parsed corpus, in files that end in .conllu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning from the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corpus gives %1 words and %2 contexts, too few for %3 dimensions. Ask for fewer, or lower the least count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2 words in %3 dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the sentence that ends at line %1, a word&apos;s head is not in the sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reducing the dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a folder that holds a folder of images for each word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing images to the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 images, seen by the layer &quot;%2&quot; with %3 features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network cannot be run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network&apos;s input is not one batch of images as floats, with 1 or 3 channels. It has %1 input(s) of size %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image cannot be read (%1). Replace or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer does not hold real numbers for each image. Choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an LSTM that Voxicon saved, or it is truncated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its format is that of a newer Voxicon. Update Voxicon to open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the LSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training has diverged. Lower the learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds epoch %2, which gets %3% of the validation pairs right; the commonest label gets %4%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds too few labelled pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its vectors have %1 dimensions, but the LSTM takes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its values are too large to compare. Scale them down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value is missing. Fill it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are labels but no features. Separate the columns with tabs, commas, semicolons or spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a feature of &quot;%1&quot; is missing or infinite. Fill it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it asks for dimension %1, but the vectors have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no vector for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scores have no factor &quot;%1&quot;, only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no score has &quot;%1&quot; as its %2, only %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scores cannot be paired, because several are like %1. Give them a factor that says which belong together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score of %1 has no partner. Leave it out with &quot;where&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a contrast takes two levels of %1, which has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score of %1 is missing. Leave it out with &quot;where&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell %1 has %2 scores, and a two-way ANOVA takes one. Choose among %3 with &quot;where&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is unbalanced: the cell %1, %2 has %3 of %4 scores. Leave it out with &quot;where&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test over participants needs at least two. One participant has the permutation p of each score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ANOVA takes one or two factors, a regression one, and a t test one or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is unbalanced: &quot;%1&quot; has %2 scores and &quot;%3&quot; has %4. Leave some out with &quot;where&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these scores have no chance level. Give the analysis shuffles, or name a factor or a contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a t test needs two levels of %1, which has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a regression needs numbers, and %1 has &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows &quot;mean&quot; and &quot;group&quot; are left out; &quot;where&quot; can choose one of them instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no scores to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores, by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scores are averaged over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mean is n/a where one of its scores is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the units of this test are scores, not participants. They come from the same brains, so its p does not carry over to other people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too few observations to estimate an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scores do not vary, so there is no error to test against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ANOVA needs at least two levels of each factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a regression needs at least two levels of its factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A BIDS dataset, or fMRIPrep&apos;s derivatives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimulus column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of fMRIPrep&apos;s outputs to take; by default an MNI one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the events are, if the derivatives do not lie within it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no events file belongs to this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one of several echoes. Combine them first, as fMRIPrep does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no runs here, such as sub-01/func/sub-01_task-words_bold.nii.gz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a task: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 runs, %3 trials, %4 stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these have no runs of the task: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a file name in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected keys and values in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected three numbers in brackets: [x, y, z]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected ranges of a first and a last dimension, such as [[1, 300], [1001, 1300]]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MNI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talairach (Lancaster)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talairach (Brett)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossnobis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra columns of the results, such as hemisphere=left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli to leave out for all participants and models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In millimetres: right, anterior, superior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the centre to the nearest voxel&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list with the stimulus of each row. A .mat file may hold it itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix to take, if a .mat file holds several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 4-D image, a list of 3-D images, or a table with a row per trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a row per volume: a stimulus column, and optionally a run column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mitchell file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data-science-P*.mat of Mitchell et al. (2008).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square table of dissimilarities, labelled on both axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only voxels where this image is above zero are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A T1 image. Through it, a participant in native space is registered to the template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In native space, regions in MNI space need an anatomy or a transform. Raw runs are native unless this says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPM folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first-level model with its betas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the template, from ITK, ANTs, FLIRT or SPM. It replaces Voxicon&apos;s registration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image that the transform was made for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a row per stimulus, labelled in the first column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column of the stimuli table: same or different for text, the difference for numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file: plain, gzipped or in a zip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to take, if a zip holds several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with a folder of images for each word or phrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image network as an ONNX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default the last hidden one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form of pixels that the network was trained on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ImageNet z-scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caffe BGR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a layer that is a map: average each channel over it, or keep every place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands into the models of a published study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>36 of nouns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 of sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns of the stimuli table that hold the text; by default the label itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the vectors of several words become one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network that Voxicon has trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace each vector by its cosines to these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to look up in place of others, such as igloo=hut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a word without a vector leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a file with rows such as bear/NN: which rows of a word are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untagged file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With phrases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nouns; verb anchors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranges to keep, such as [[1, 300]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a file whose vectors are a document half and a dependency half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only this many dimensions, from the start of each half that is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docs first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the document half comes first. In it, the neighbours of dog are vet and leash, not cat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default correlation, or Euclidean for fewer than three features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each feature is standardised. By default only if there are fewer than three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a model for each combination, such as {&quot;size&quot;: [50, 100]}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was found by looking around, so its plain p value is too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A participant in whose own space the centre is given. The sphere then applies to nobody else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its full width along x, y and z, in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brodmann</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image whose values are labels, or one of FSL&apos;s XML files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of each label&apos;s number and name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names or numbers that make up the region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage that any one of the labels must reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse every label as a region of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The voxels above zero. {id} in the path stands for each participant&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a mask of probabilities: the value that a voxel must reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Union</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only one hemisphere, after mirroring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made from a map of the same data, so its scores flatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most stable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this many voxels: those that respond most alike across repetitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In regression, judge stability on all stimuli and not anew in each fold. That is circular.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ANOVA on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the voxels that differ most between the values of this column of the stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the voxels that the ANOVA keeps; by default 0.35.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow an ANOVA on a column that varies among the analysed stimuli. Even noise then decodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select among the region&apos;s voxels, or in the whole brain and then keep the region&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A radius in millimetres. Running the study then maps a sphere around every voxel, in place of the regions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoding predicts features from voxels; encoding predicts voxels from features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number, or several that are fitted in one pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ridge penalty. By default it is chosen in each fold by leave-one-out error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the two held-out stimuli are told apart, or how high each ranks among all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the two matrices are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kendall&apos;s tau-a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With all cells, the shared diagonal makes even noise correlate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All (inflated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two patterns of the brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What crossnobis knows of the noise: each voxel&apos;s variance, or also how voxels covary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrunk covariance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models to control for. Each score is then a partial correlation: what a model explains beyond these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or three models, whose explained variance is split into unique and shared parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is done to each voxel over the stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fisher z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pool the participants&apos; similarities as z values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxel selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many shuffles of the labels make the null distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bootstraps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many resamples of participants and stimuli give intervals and compare the models in the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each region&apos;s split-half reliability to the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli that share a run look alike, so they are shuffled only among themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only stimuli with these values in the stimuli table, such as condition=literal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The models to run; by default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regions to run; by default all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the data as simulated, in the window and in the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a stimulus column and any others. Trials of other stimuli are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants who are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; runs on nothing else. Change or remove that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; controls for this model. Change that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; is in this participant&apos;s own space. Remove that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no run takes this file. Name both alike, such as run1.nii and run1_events.tsv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no participant takes this file. Give it the name of one, or another role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no array takes these labels. Give them the name of one, or another role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: Mitchell&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: dissimilarities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: brain mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels of an array&apos;s rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: dissimilarities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region: mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions: atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: SPM&apos;s betas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: raw run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: FSL timing file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant: transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a study has one stimuli table. Give the others another role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image: %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPM: %1 of %2 betas are trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Onsets, durations and weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table: %1 × %2, with %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the best sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of values, or named sets of settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grid cannot vary &quot;%1&quot;. Write a model for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grid is beyond the limit of %1 models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text or CoNLL-U (.conllu) files, plain or gzipped, or folders of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a word is counted with. Dependencies need CoNLL-U.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents (LSA)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearby words (HAL)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents, then dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A document is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In CoNLL-U, a line is a sentence and a paragraph begins at # newdoc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many words to either side count, the nearer ones more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagged rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From CoNLL-U, make rows such as bear/NN and polar/JJ_bear/NN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of words to ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rarer words are ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this many of the commonest words are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each kind of count, after the SVD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with the columns x, y and z, and optionally label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each sphere, in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 9, 9, 15, for boxes in place of spheres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average the similarities over the peaks that share a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence pairs to learn from: SNLI (.jsonl or .txt) or SICK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs to test on. By default, a tenth of the premises is held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the words start from. Without them, from random vectors of 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved LSTM to train further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the hidden state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the pairs. The one that validates best is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of Adam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, after each epoch that improves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this could be either of two files of the study. Choose the folder above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the missing files is in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 4-D image from the scanner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of onset, duration and stimulus, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each stimulus, one of FSL&apos;s three-column files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table with a row for each volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Realign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align every volume to the first. Turn it off for runs that are corrected already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Gaussian&apos;s full width at half maximum, in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a brain mask, leave out the dark voxels around the head.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds from one volume to the next; by default the sidecar&apos;s or the header&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to add to every onset. The HRF has the usual lag already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HRF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the response to an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High-pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifts with a longer period than this, in seconds, are removed; with 0, only the trend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns to take, where * stands for any letters. By default all, or of fMRIPrep&apos;s the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit all trials at once, or each against the sum of the others, which is steadier if they are close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All at once (LSA)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One by one (LSS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardise each voxel&apos;s estimates within a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; belongs inside &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>participant &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>region &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice. Keep one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column, such as hemisphere, whose levels are subtracted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of its levels, such as right and left: the first minus the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One or two columns of the scores. Without any, a t test is against chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of the last factor that are compared; by default all. A table&apos;s plot picks them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only scores with these values, such as analysis=rsa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns for whose every level the test is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts as one observation. Only a test over participants says something about other people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the scores of the two levels by their other columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction that was predicted, if any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tukey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also compare every two levels of the first factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the number of tests in this entry, or in its family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests with the same family are corrected together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score to mark in the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refers to &quot;%1&quot;, but the study has only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>select voxels by &quot;stability&quot; or by &quot;anova&quot;, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;anova&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;fraction&quot; goes with &quot;anova&quot;; &quot;stability&quot; takes a number of voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a factor cannot be called &quot;%1&quot;. Choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the results use this name for all participants together. Choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a participant in MNI space takes no &quot;transform&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>composing with an LSTM needs its file as &quot;lstm&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an LSTM takes whole word vectors, so it cannot go with anchors or with chosen dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without &quot;vectors&quot;, &quot;compose&quot; must be &quot;lstm&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either &quot;dimensions&quot;, or &quot;type&quot; and &quot;size&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;words&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a &quot;column&quot; model needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;threshold&quot; goes with a mask, or inside &quot;atlas&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;average&quot; and &quot;each&quot; cannot be inside another region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;components&quot; is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;where&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;fisher&quot; averages correlations, so it cannot go with Euclidean or crossnobis distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;partial&quot; and &quot;partition&quot; need RSA by Spearman&apos;s or Pearson&apos;s correlation, above the diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test takes at most two factors. Repeat it for others with &quot;each&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this name is used twice. Give each its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grid gives the name &quot;%1&quot; to a second model. Give each its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by size and type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by size and senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no peak lies in the %1. Add one, or name it so in a label column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peaks outside the three gyri are left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correlations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions of the bundled atlases stand in for the atlases and masks that were not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model and region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>literal against metaphor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the paper&apos;s choices even where they flatter the result. Otherwise Voxicon&apos;s defaults apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs no files: the data has the paper&apos;s shape and a planted effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From raw runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a small BIDS dataset, of 2 participants and 2 runs, in place of patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder with the participants&apos; files, or a BIDS dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a BIDS dataset has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of stimulus, verb, object and condition (literal or metaphor).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fyshe&apos;s for the nouns, GloVe for the sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mitchell&apos;s features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: a table of the 25 verb features of each noun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of x, y and z in Talairach space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: a network that Voxicon has trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: vectors made from images of the words and phrases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FSL&apos;s atlases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: the folder data/atlases of FSL. Without it, the bundled atlases stand in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLOCT mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: left lateral occipito-temporal cortex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LVT mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: left ventral temporal cortex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no participants in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nouns, Study 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nouns, Study 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Djokic, Maillard, Bulat and Shutova (2020): linguistic and visual models decode literal and metaphoric sentences in 11 regions.

Ask the authors for the scans. GloVe is at nlp.stanford.edu/projects/glove, and FSL&apos;s atlases at fsl.fmrib.ox.ac.uk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models of word meaning are compared by PLS decoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models are compared by RSA in left and right language regions. The peaks are in the paper&apos;s appendix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mitchell&apos;s nine files are at www.cs.cmu.edu/~tom/science2008, and Fyshe&apos;s vectors at www.cs.cmu.edu/~afyshe/papers/conll2013.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture would be too large. Choose a lower resolution, SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no current result here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name; name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name=value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: about %2 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: about %2 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left is on the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L R P A</source>
        <extracomment>Single letters for left, right, posterior and anterior</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Participants (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyses (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected I/N, such as 2/8, with I from 1 to N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do only one of N independent parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a study as a Slurm job array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores for each part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=60; repeat it for more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the scripts and print the commands, but submit nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run every analysis of a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the patterns that raw runs give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the shards of a study into its results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder that the shards wrote into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the words that are most like one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the layers of an ONNX network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last hidden layer is &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make word vectors from folders of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn word vectors from a corpus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train an LSTM on sentence pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads to use; by default one for each core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxicon: which model of meaning explains which part of the brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .voxicon file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the score column of a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as a scores.tsv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one- or two-way ANOVA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t tests between the levels of a factor; without one, against chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regression on a factor of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of mean scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the rows with this value; repeat it for more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A factor and two of its levels: the first minus the second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pair the scores of a t test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an ANOVA&apos;s effect sizes too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a study&apos;s figures, tables and methods as one HTML file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the simulated demo as an ordinary study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for demo.voxicon and its files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives other noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each model of a study as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a study of a BIDS folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one of the published studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the JSON Schema of the study file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this analysis selects no voxels by ANOVA. Name a column in its properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stability (r)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response per SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>participant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no two models differ at q ≤ 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beats those that it points at, q ≤ 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which models differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resamples of participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resamples of participants and stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resamples of stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique and shared variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the best models; choose others under Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split-half reliability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raised by the selection of stable voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd against even repetitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guessing needs at least five stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity to the other stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1 is like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well they match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli, by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli, by category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how alike the patterns are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how alike the meanings are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain against model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sample of %1 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point for each pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity in %1, jittered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity in the brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MDS %1 (%2%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearer, the more alike in this region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearer, the more alike in meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two models or more, this shows how alike they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How alike the models are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over all pairs of stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models, in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs that it has not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the commonest label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Told apart (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which stimuli get confused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the stimuli table a category column to compare pairs within and between categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within and between categories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected on noise; no threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell to see the features that are decoded for its two stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decoded by a fit that saw neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoded value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by number of components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taking the best of these flatters the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number that the bars use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion is not estimated for this participant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Framewise displacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion since the first volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1 mm, %2 above 0.5 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm, degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design of run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials, TR %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials, then drifts and confounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of its peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template&apos;s edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean over deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporal SNR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pooled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circular region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n/a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No score, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% of the shuffles score at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise ceiling: %1 to %2. Given how the participants differ, even the true model would score in this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimate from %1 of %2 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RSA measures how well the model and the brain agree on which stimuli are alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy is the share of held-out pairs that are matched to the right stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p is the share of shuffled labellings that score as high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance, to the 95th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pooled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are shuffled while the region rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This analysis has no shuffles. Set their number in its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with shuffled labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true labels: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95th percentile: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak (mm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs voxels both in the region and in its mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left against right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region and its mirror image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, left minus right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false discovery rate: * 0.05, ** 0.01, *** 0.001</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard error over participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level that this row is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor or the difference that is tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts as one observation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the effect against its error, with the degrees of freedom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often an effect this large would arise if there were none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p value after allowing for the number of tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign flips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p value from flipping each participant&apos;s sign, which assumes no normal distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate [95%]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean difference or the slope, with its confidence interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d and dz are in standard deviations; ηp² and R² are shares of the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (circular)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean of the participants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study, or images and tables to make one from. Without any, the demo opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores by region and model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 regions are plotted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing passes the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters at a family-wise p of 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxicon report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data: these are not real brains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study, with every default filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save the study first, so that the region&apos;s file has a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model from Word &amp;Vectors…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model from a C&amp;orpus…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model from an &amp;LSTM…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model from I&amp;mages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model from a &amp;Column of the Stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the Region on Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder that has a folder of images for each word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the image network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way to the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in MNI space already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>registration through the anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: there is no anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 participants will be prepared in the background. Nothing is written into their folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the raw dataset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this sphere as a region of the study (K)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the whole brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ANOVA F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>painted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own anatomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MNI template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green: selected in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss shows here during training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The accuracy shows here after each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled. The best epoch so far is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the company that each word keeps, weights it by positive mutual information and reduces it by SVD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train an LSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network learns whether one sentence follows from another. Its last hidden state then serves as the meaning of a phrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity in the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null distribution of the pooled score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decoded features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a decoding or regression analysis to see which stimuli are told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the stimuli in this region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the stimuli in the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PLS analysis to see how its accuracy depends on the number of components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each image is predicted by a fit that never saw that stimulus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an analysis with PLS, ridge or least squares to see what a model predicts of the brain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell says how alike the region&apos;s patterns are for two stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell says how alike two stimuli are in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are alike in the brain too, and the cloud rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the scores that come by chance; p is the share of them that reach the true score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 95% interval shows how far a score would vary with other participants and stimuli; q is the false discovery rate of a difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance that a model explains is split into what only it explains and what others explain too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well two halves of the repetitions agree on which stimuli are alike; near 0, the region holds little but noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stimuli are placed so that those which are alike lie near each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of cases in which two stimuli are told apart; a coin would reach 50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features that are read from the brain rightly lie on the dashed line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More components fit more detail, and at last the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score of the region on the left minus that of its mirror image on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean scores that the test is about; a standard error shows how far a mean would vary with other participants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the head has shifted and turned since the first volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the head moves from one volume to the next; above 0.5 mm, a volume is often spoiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each column is a time course whose size is estimated in every voxel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxicon studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from a &amp;Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Merged Results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Images and Tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add images and tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;BIDS or SPM Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load the Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run All and &amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a &amp;Figure or Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no images or tables here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote scores.tsv and provenance.json to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a sphere through the simulated demo, or bring your own data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat a published study, on its data or on simulated data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few minutes each, on live results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxicon ended before the changes to &quot;%1&quot; were saved. Bring them back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where are the files now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the moved files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is &quot;%1&quot;, B is &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brain made these two images for two words. Which is which? Vote with 1 or 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not know these two labels either. It asks which of the other words&apos; images each one resembles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it asks which words each of the two resembles in meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both pairings match equally well, so the model cannot choose. That counts one half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It picks the pairing whose likenesses match better: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The truth: %1. The class: %2. The model: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class %1 : %2 model, in %3 rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it by 2 mm; with Shift, by 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel, Page Up, Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it through the slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + wheel, [, ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl + wheel, +, −</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the sphere as a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click, menu key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or export a figure or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look closer at that model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a bar, dot or cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See its numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Voxicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Voxicon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxicon %1 shows which model of meaning explains which part of the brain. It is free software under the GNU General Public License, version 3 or later.

The brain template is ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The German, Spanish and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space of the images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files to the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MNI: normalised to the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native: each participant&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which space are the brain images in?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what each file is. Files with the same name in the third column belong to one participant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read; select it to see why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all that need it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching the stimuli…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything matches. Stimuli: %1. Participants: %2. Models: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now choose the space of the images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave them out for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem with the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model &amp;Workbench…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in a slice to move the sphere · Shift + wheel: radius · K: keep it · F1: all controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a figure or table to export it · F11: present · F1: all controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to look closer at its model · F1: all controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 You can drop files or folders on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the moved files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm sphere at %2, %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows: move · [ ]: radius · V: view · P: plot · M: model · A: analysis · R: region · G: guess the word · Page Down: next step or bookmark · Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this participant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This participant is left out of every analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no images to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This participant has no way into the template&apos;s space. Give an anatomy or a transform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion, design and signal show only for raw runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Whole Brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Box at the Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every Region of the &amp;Atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Table of &amp;Peaks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Left Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Right Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Mirror Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Union with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Intersection with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &amp;Difference from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export as NIfTI…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions from a table of peaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table needs the columns x, y and z. Peaks are named by the atlas that is chosen above the slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a region of the atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick from the atlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a label image, or one of FSL&apos;s XML files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score by model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p value, corrected for the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct for the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is none for regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute (%1 s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute (%1 min)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search-corrected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the best sphere anywhere scores as high with shuffled labels. It does not cover trying other radii or models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family-wise p ≤ 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False discovery q ≤ 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What passes the threshold. Its scores on the same data are marked as circular.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the whole brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is filling in, without its threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the map to put the sphere there. Choose a threshold to list clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 shuffles; not corrected for trying other models or radii. Click a row to go to its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A searchlight scores a sphere of the present radius around every voxel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn the brain; click it to move the sphere there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else works without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voxels in the region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the centre, in millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or hold Shift and turn the wheel over a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the test does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot of the means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome of the test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factors: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Model against Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models against Each Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix of %1 stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 trials of %2 voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stimuli, %2 shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it expands into %1 models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be removed yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour the brain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red is above chance, blue below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove a Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Voxicon is started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which model of meaning explains which part of the brain?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its substitute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage of the stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has every word of the %1 stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks words of %1 of the %2 stimuli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model has no file of word vectors to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dimensions that the model keeps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model workbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the stimuli</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbench needs a study that loads, with stimuli and a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is given for each stimulus, so it looks up no words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the stimuli: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Substitute a word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
