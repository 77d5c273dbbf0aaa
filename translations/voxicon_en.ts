<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>voxicon::Tr</name>
    <message numerus="yes">
        <source>it lists %1 trials, but %2 holds %3. Give one row for each</source>
        <translation>
            <numerusform>it lists %1 trial, but %2 holds %3. Give one row for each</numerusform>
            <numerusform>it lists %1 trials, but %2 holds %3. Give one row for each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels are used; dropped: %2</source>
        <translation>
            <numerusform>%1 voxel is used; dropped: %2</numerusform>
            <numerusform>%1 voxels are used; dropped: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events have no duration, and count as impulses</source>
        <translation>
            <numerusform>%1 event has no duration, and counts as an impulse</numerusform>
            <numerusform>%1 events have no duration, and count as impulses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events name no stimulus, and give no pattern</source>
        <translation>
            <numerusform>%1 event names no stimulus, and gives no pattern</numerusform>
            <numerusform>%1 events name no stimulus, and give no pattern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</source>
        <translation>
            <numerusform>it has %1 row, but the run has %2 volumes. Give a header and one row for each</numerusform>
            <numerusform>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove them</source>
        <translation>
            <numerusform>from here on, %1 word begins past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove it</numerusform>
            <numerusform>from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of its words come before the run. Check &quot;shift&quot;</source>
        <translation>
            <numerusform>%1 of its words comes before the run. Check &quot;shift&quot;</numerusform>
            <numerusform>%1 of its words come before the run. Check &quot;shift&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</source>
        <translation>
            <numerusform>line %1 has %2 field, where CoNLL-U has 10 with tabs between them</numerusform>
            <numerusform>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 images, seen by the layer &quot;%2&quot; with %3 features</source>
        <translation>
            <numerusform>%1 image, seen by the layer &quot;%2&quot; with %3 features</numerusform>
            <numerusform>%1 images, seen by the layer &quot;%2&quot; with %3 features</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</source>
        <translation>
            <numerusform>line %1 has %2 cell, but the header has %3. Put quotes around text that holds the separator</numerusform>
            <numerusform>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %2 words have no time. Align the text with the sound again</source>
        <translation>
            <numerusform>%1 of its %2 words has no time. Align the text with the sound again</numerusform>
            <numerusform>%1 of its %2 words have no time. Align the text with the sound again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words have no time, and are left out: %2</source>
        <translation>
            <numerusform>%1 word has no time, and is left out: %2</numerusform>
            <numerusform>%1 words have no time, and are left out: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</source>
        <translation>
            <numerusform>line %1 has %2 number, where the others have %3. The file is ragged or cut off</numerusform>
            <numerusform>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 shuffles.</source>
        <translation>
            <numerusform>From %1 shuffle.</numerusform>
            <numerusform>From %1 shuffles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A transformer of %1 layers</source>
        <translation>
            <numerusform>A transformer of %1 layer</numerusform>
            <numerusform>A transformer of %1 layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %1 entries</source>
        <translation>
            <numerusform>A list of %1 entry</numerusform>
            <numerusform>A list of %1 entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</source>
        <translation>
            <numerusform>%1 map; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</numerusform>
            <numerusform>%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 zeros that reach the edge of the brain are taken as missing</source>
        <translation>
            <numerusform>%1 zero that reaches the edge of the brain is taken as missing</numerusform>
            <numerusform>%1 zeros that reach the edge of the brain are taken as missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 participants</source>
        <translation>
            <numerusform>%1 participant</numerusform>
            <numerusform>%1 participants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vectors were replaced by their cosines to %1 anchor words.</source>
        <translation>
            <numerusform>Vectors were replaced by their cosines to %1 anchor word.</numerusform>
            <numerusform>Vectors were replaced by their cosines to %1 anchor words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model &quot;%1&quot; had %2 features, from %3.</source>
        <translation>
            <numerusform>The model &quot;%1&quot; had %2 feature, from %3.</numerusform>
            <numerusform>The model &quot;%1&quot; had %2 features, from %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores, by %2</source>
        <translation>
            <numerusform>%1 score, by %2</numerusform>
            <numerusform>%1 scores, by %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs</source>
        <translation>
            <numerusform>%1 pair</numerusform>
            <numerusform>%1 pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 trials, TR %2 s</source>
        <translation>
            <numerusform>%1 trial, TR %2 s</numerusform>
            <numerusform>%1 trials, TR %2 s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffles</source>
        <translation>
            <numerusform>%1 shuffle</numerusform>
            <numerusform>%1 shuffles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 components</source>
        <translation>
            <numerusform>%1 component</numerusform>
            <numerusform>%1 components</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels</source>
        <translation>
            <numerusform>%1 voxel</numerusform>
            <numerusform>%1 voxels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 vertices</source>
        <translation>
            <numerusform>%1 vertex</numerusform>
            <numerusform>%1 vertices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 parcels</source>
        <translation>
            <numerusform>%1 parcel</numerusform>
            <numerusform>%1 parcels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 participants will be prepared in the background. Nothing is written into their folder.</source>
        <translation>
            <numerusform>%1 participant will be prepared in the background. Nothing is written into their folder.</numerusform>
            <numerusform>%1 participants will be prepared in the background. Nothing is written into their folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 trials)</source>
        <translation>
            <numerusform>%1 (%2 trial)</numerusform>
            <numerusform>%1 (%2 trials)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs of stories, with %3 words, %4 of them different</source>
        <translation>
            <numerusform>%1: %2 run of a story, with %3 words, %4 of them different</numerusform>
            <numerusform>%1: %2 runs of stories, with %3 words, %4 of them different</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs, %3 trials, %4 stimuli</source>
        <translation>
            <numerusform>%1: %2 run, %3 trials, %4 stimuli</numerusform>
            <numerusform>%1: %2 runs, %3 trials, %4 stimuli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its vectors have %1 dimensions, but the LSTM takes %2</source>
        <translation>
            <numerusform>its vectors have %1 dimension, but the LSTM takes %2</numerusform>
            <numerusform>its vectors have %1 dimensions, but the LSTM takes %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</source>
        <translation>
            <numerusform>the vectors have %1 dimension, too few to take %2 from each part</numerusform>
            <numerusform>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit was by SIMPLS (de Jong 1993), with %1 components.</source>
        <translation>
            <numerusform>The fit was by SIMPLS (de Jong 1993), with %1 component.</numerusform>
            <numerusform>The fit was by SIMPLS (de Jong 1993), with %1 components.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 volumes of &quot;%2&quot; are too few to stand alone in a fold, and are dropped</source>
        <translation>
            <numerusform>%1 volume of &quot;%2&quot; is too few to stand alone in a fold, and is dropped</numerusform>
            <numerusform>%1 volumes of &quot;%2&quot; are too few to stand alone in a fold, and are dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A story of %1 words</source>
        <translation>
            <numerusform>A story of %1 word</numerusform>
            <numerusform>A story of %1 words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it expands into %1 models</source>
        <translation>
            <numerusform>it expands into %1 model</numerusform>
            <numerusform>it expands into %1 models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 trials each: %2</source>
        <translation>
            <numerusform>%1 trial each: %2</numerusform>
            <numerusform>%1 trials each: %2</numerusform>
        </translation>
    </message>
</context>
</TS>
