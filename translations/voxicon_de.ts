<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>voxicon::Tr</name>
    <message>
        <source>crossnobis needs each stimulus in two runs or repetitions, but these are in one: %1</source>
        <translation>Crossnobis braucht jeden Stimulus in zwei Läufen oder Wiederholungen, doch diese kommen nur einmal vor: %1</translation>
    </message>
    <message>
        <source>%1 needs trials, and the words of a story are too close to be trials. Use encoding</source>
        <translation>%1 braucht Durchgänge, und die Wörter einer Geschichte folgen dafür zu dicht aufeinander. Nehmen Sie Enkodierung</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; refers to &quot;%2&quot;, but that model has no such layer</source>
        <translation>die Analyse „%1“ verweist auf „%2“, aber dieses Modell hat keine solche Schicht</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; leaves out every model</source>
        <translation>die Analyse „%1“ lässt jedes Modell aus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the analysis&apos;s models</source>
        <translation>„%1“ ist keines der Modelle dieser Analyse</translation>
    </message>
    <message>
        <source>this needs trials, and a story has none</source>
        <translation>dafür braucht es Durchgänge, und eine Geschichte hat keine</translation>
    </message>
    <message>
        <source>this needs a number for each pair of stimuli, and so takes at most %1 of them</source>
        <translation>dies braucht eine Zahl für jedes Stimuluspaar und nimmt daher höchstens %1 Stimuli</translation>
    </message>
    <message>
        <source>the study has no participants yet. Add images with their trial tables, or tables of patterns</source>
        <translation>die Studie hat noch keine Personen. Fügen Sie Bilder mit ihren Durchgangstabellen oder Tabellen mit Mustern hinzu</translation>
    </message>
    <message>
        <source>the study has no models yet. Add a table of features or of dissimilarities</source>
        <translation>die Studie hat noch keine Modelle. Fügen Sie eine Tabelle mit Merkmalen oder Unähnlichkeiten hinzu</translation>
    </message>
    <message>
        <source>the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli table if there is one, and not left out. Classification needs only two</source>
        <translation>die Methode braucht mindestens %1 Stimuli, aber %2 stehen in den Durchgängen, in der Stimulustabelle, falls es eine gibt, und sind nicht ausgelassen. Die Klassifikation braucht nur zwei</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2 for this method. Encoding takes %3</source>
        <translation>es gibt %1 Stimuli, mehr als die Grenze von %2 für diese Methode. Enkodierung nimmt %3</translation>
    </message>
    <message>
        <source>&quot;partition&quot; takes two or three models</source>
        <translation>&quot;partition&quot; verlangt zwei oder drei Modelle</translation>
    </message>
    <message>
        <source>the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them</source>
        <translation>die Stimuli zerfallen in %1 Blöcke mit eigenen Läufen und werden nur innerhalb dieser permutiert</translation>
    </message>
    <message>
        <source>from interleaved folds, which flatter unless the order was random</source>
        <translation>aus verschränkten Folds, die schönen, wenn die Reihenfolge nicht zufällig war</translation>
    </message>
    <message>
        <source>circular: the voxels were selected on the test data</source>
        <translation>zirkulär: die Voxel wurden anhand der Testdaten ausgewählt</translation>
    </message>
    <message>
        <source>no score for &quot;%1&quot;, because %2</source>
        <translation>kein Wert für &quot;%1&quot;, denn %2</translation>
    </message>
    <message>
        <source>the study needs &quot;stimuli&quot; and &quot;models&quot;</source>
        <translation>die Studie braucht &quot;stimuli&quot; und &quot;models&quot;</translation>
    </message>
    <message>
        <source>%1 cannot average similarities; use a union</source>
        <translation>%1 kann keine Ähnlichkeiten mitteln; verwenden Sie eine Vereinigung</translation>
    </message>
    <message>
        <source>averaged over the %1 of its %2 members that have enough voxels</source>
        <translation>gemittelt über die %1 ihrer %2 Teile, die genug Voxel haben</translation>
    </message>
    <message>
        <source>%1 needs patterns, and the participant has only a matrix</source>
        <translation>%1 braucht Muster, und die Person hat nur eine Matrix</translation>
    </message>
    <message>
        <source>%1 needs the run of each trial</source>
        <translation>%1 braucht den Lauf jedes Durchgangs</translation>
    </message>
    <message>
        <source>%1 needs raw runs</source>
        <translation>%1 braucht Rohdaten der Läufe</translation>
    </message>
    <message>
        <source>over the %1 of %2 participants who have this region</source>
        <translation>über die %1 von %2 Personen, die diese Region haben</translation>
    </message>
    <message>
        <source>the region is empty: it holds no usable voxel</source>
        <translation>die Region ist leer: sie enthält kein brauchbares Voxel</translation>
    </message>
    <message>
        <source>a score needs %1 voxels, and the region has %2</source>
        <translation>ein Wert braucht %1 Voxel, und die Region hat %2</translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation>es gibt keine Methode &quot;%1&quot;</translation>
    </message>
    <message>
        <source>in the whole brain</source>
        <translation>im ganzen Gehirn</translation>
    </message>
    <message>
        <source>in each region</source>
        <translation>in jeder Region</translation>
    </message>
    <message>
        <source>The %1% of voxels with the largest F for %2 were selected %3.</source>
        <translation>Die %1 % der Voxel mit dem größten F für %2 wurden %3 ausgewählt.</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; matrices averaged as Fisher&apos;s z.</source>
        <translation>Der gepoolte Wert ist der Wert der als Fishers z gemittelten Matrizen der Personen.</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; averaged matrix.</source>
        <translation>Der gepoolte Wert ist der Wert der über die Personen gemittelten Matrix.</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels, leaving out each of the %2 pairs of stimuli.</source>
        <translation>Mit dem Verfahren %1 wurden die Merkmale aus den Voxeln vorhergesagt, wobei jedes der %2 Stimuluspaare einmal ausgelassen wurde.</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features, leaving out each of the %2 pairs of stimuli.</source>
        <translation>Mit dem Verfahren %1 wurden die Voxel aus den Merkmalen vorhergesagt, wobei jedes der %2 Stimuluspaare einmal ausgelassen wurde.</translation>
    </message>
    <message numerus="yes">
        <source>The fit was by SIMPLS (de Jong 1993), with %1 components.</source>
        <translation>
            <numerusform>Angepasst wurde mit SIMPLS (de Jong 1993), mit %1 Komponente.</numerusform>
            <numerusform>Angepasst wurde mit SIMPLS (de Jong 1993), mit %1 Komponenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The penalty was %1.</source>
        <translation>Der Strafparameter war %1.</translation>
    </message>
    <message>
        <source>The penalty was chosen in each fold by leave-one-out error.</source>
        <translation>Der Strafparameter wurde in jedem Fold nach dem Leave-one-out-Fehler gewählt.</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels.</source>
        <translation>%1 sagte die Merkmale aus den Voxeln vorher.</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features.</source>
        <translation>%1 sagte die Voxel aus den Merkmalen vorher.</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among those of its fold, by cosine.</source>
        <translation>Der Wert ist der Rang des wahren Stimulus unter denen seines Folds, nach Kosinus.</translation>
    </message>
    <message>
        <source>A pair within a fold counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>Ein Paar innerhalb eines Folds galt als richtig, wenn die Summe seiner passenden Kosinuswerte die der vertauschten übertraf.</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among all, by cosine.</source>
        <translation>Der Wert ist der Rang des wahren Stimulus unter allen, nach dem Kosinus.</translation>
    </message>
    <message>
        <source>A pair counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>Ein Paar galt als richtig, wenn die Summe der Kosinuswerte bei richtiger Zuordnung größer war als bei vertauschter.</translation>
    </message>
    <message>
        <source>Every volume was aligned rigidly to the first.</source>
        <translation>Jedes Volumen wurde starr am ersten ausgerichtet.</translation>
    </message>
    <message>
        <source>Volumes were smoothed by a Gaussian of %1 mm FWHM.</source>
        <translation>Die Volumen wurden mit einem Gaußkern von %1 mm FWHM geglättet.</translation>
    </message>
    <message>
        <source>Drifts slower than %1 s were removed.</source>
        <translation>Drifts mit Perioden über %1 s wurden entfernt.</translation>
    </message>
    <message>
        <source>Onsets were shifted by %1 s.</source>
        <translation>Die Onsets wurden um %1 s verschoben.</translation>
    </message>
    <message>
        <source>The model included confounds.</source>
        <translation>Das Modell enthielt Störvariablen.</translation>
    </message>
    <message>
        <source>Estimates were z-scored within each run.</source>
        <translation>Die Schätzwerte wurden innerhalb jedes Laufs z-standardisiert.</translation>
    </message>
    <message>
        <source>Runs left out: %1.</source>
        <translation>Ausgelassene Läufe: %1.</translation>
    </message>
    <message>
        <source>whose %1 was %2</source>
        <translation>deren %1 %2 war</translation>
    </message>
    <message>
        <source>of the analysis %1</source>
        <translation>der Analyse %1</translation>
    </message>
    <message>
        <source>of the model %1</source>
        <translation>des Modells %1</translation>
    </message>
    <message>
        <source>in the region %1</source>
        <translation>in der Region %1</translation>
    </message>
    <message>
        <source>of the participant %1</source>
        <translation>der Person %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>of the pooled participants</source>
        <translation>der gepoolten Personen</translation>
    </message>
    <message>
        <source>averaged over the participants</source>
        <translation>gemittelt über die Personen</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, in each fold from its training stimuli alone.</source>
        <translation>Die %1 stabilsten Voxel (Mitchell et al. 2008) wurden %2 ausgewählt, in jedem Fold nur anhand seiner Trainingsstimuli.</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, over all stimuli.</source>
        <translation>Die %1 stabilsten Voxel (Mitchell et al. 2008) wurden %2 ausgewählt, über alle Stimuli.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their Pearson correlation.</source>
        <translation>Die Unähnlichkeit zweier Muster war 1 minus ihre Pearson-Korrelation.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their cosine.</source>
        <translation>Die Unähnlichkeit zweier Muster war 1 minus ihr Kosinus.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their Euclidean distance.</source>
        <translation>Die Unähnlichkeit zweier Muster war ihr euklidischer Abstand.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their cross-validated Mahalanobis distance (Walther et al. 2016).</source>
        <translation>Die Unähnlichkeit zweier Muster war ihr kreuzvalidierter Mahalanobis-Abstand (Walther et al. 2016).</translation>
    </message>
    <message>
        <source>Each voxel was weighted by its own noise.</source>
        <translation>Jedes Voxel wurde nach seinem eigenen Rauschen gewichtet.</translation>
    </message>
    <message>
        <source>The covariance of the noise was shrunk towards its diagonal.</source>
        <translation>Die Kovarianz des Rauschens wurde zu ihrer Diagonale hin geschrumpft.</translation>
    </message>
    <message>
        <source>Voxels were not weighted by their noise.</source>
        <translation>Die Voxel wurden nicht nach ihrem Rauschen gewichtet.</translation>
    </message>
    <message>
        <source>In each run, all trials were estimated in one least-squares model (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>In jedem Lauf wurden alle Durchgänge in einem Kleinste-Quadrate-Modell geschätzt (Mumford et al. 2012), mit %1 und einem linearen Trend.</translation>
    </message>
    <message>
        <source>Each trial was estimated against the sum of its run&apos;s others (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>Jeder Durchgang wurde gegen die Summe der übrigen seines Laufs geschätzt (Mumford et al. 2012), mit %1 und einem linearen Trend.</translation>
    </message>
    <message>
        <source>the haemodynamic response of Glover (1999)</source>
        <translation>der hämodynamischen Antwort nach Glover (1999)</translation>
    </message>
    <message>
        <source>SPM&apos;s canonical haemodynamic response</source>
        <translation>der kanonischen hämodynamischen Antwort von SPM</translation>
    </message>
    <message>
        <source>The data lay on the fsaverage5 surface (Fischl et al. 1999).</source>
        <translation>Die Daten lagen auf der Oberfläche fsaverage5 (Fischl et al. 1999).</translation>
    </message>
    <message>
        <source>The data lay on a mesh of the cortex.</source>
        <translation>Die Daten lagen auf einem Netz des Kortex.</translation>
    </message>
    <message>
        <source>Vertices or parcels took the place of voxels, and distance was the shortest path along the mesh&apos;s edges.</source>
        <translation>Vertices oder Parzellen traten an die Stelle der Voxel, und Abstand war der kürzeste Weg entlang der Kanten des Netzes.</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by an affine registration of the anatomy to the ICBM 2009a template (Fonov et al. 2011), by mutual information.</source>
        <translation>Die Regionen wurden aus dem MNI-Raum übertragen, durch eine affine Registrierung der Anatomie auf das Template ICBM 2009a (Fonov et al. 2011) mittels Transinformation.</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by a given transform.</source>
        <translation>Die Regionen wurden mit einer vorgegebenen Transformation aus dem MNI-Raum übertragen.</translation>
    </message>
    <message>
        <source>spheres of %1 mm radius</source>
        <translation>Kugeln mit %1 mm Radius</translation>
    </message>
    <message>
        <source>discs of %1 mm radius</source>
        <translation>Scheiben mit %1 mm Radius</translation>
    </message>
    <message>
        <source>boxes of %1 × %2 × %3 mm</source>
        <translation>Quader von %1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>labels of the atlas %1</source>
        <translation>Labels des Atlas %1</translation>
    </message>
    <message>
        <source>the mask %1</source>
        <translation>die Maske %1</translation>
    </message>
    <message>
        <source>mirror images across the midline</source>
        <translation>Spiegelbilder an der Mittellinie</translation>
    </message>
    <message>
        <source>parts whose similarities were averaged</source>
        <translation>Teile, deren Ähnlichkeiten gemittelt wurden</translation>
    </message>
    <message>
        <source>There were %1 regions.</source>
        <translation>Es gab %1 Regionen.</translation>
    </message>
    <message>
        <source>The region was %1.</source>
        <translation>Die Region war %1.</translation>
    </message>
    <message>
        <source>The regions were %1.</source>
        <translation>Die Regionen waren %1.</translation>
    </message>
    <message>
        <source>Regions were defined as %1.</source>
        <translation>Die Regionen waren definiert als %1.</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 volumes.</source>
        <translation>Die Analyse „%1“ umfasste %2 Volumen.</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 stimuli.</source>
        <translation>Die Analyse „%1“ umfasste %2 Stimuli.</translation>
    </message>
    <message>
        <source>These were the stimuli %1.</source>
        <translation>Das waren die Stimuli, %1.</translation>
    </message>
    <message>
        <source>It tested %1.</source>
        <translation>Sie prüfte %1.</translation>
    </message>
    <message>
        <source>A searchlight (Kriegeskorte et al. 2006) of %1 mm radius covered the brain.</source>
        <translation>Ein Searchlight (Kriegeskorte et al. 2006) mit %1 mm Radius deckte das Gehirn ab.</translation>
    </message>
    <message>
        <source>They were corrected by the largest score of each shuffle anywhere in the brain (Nichols and Holmes 2002).</source>
        <translation>Sie wurden anhand des größten Werts jeder Permutation im ganzen Gehirn korrigiert (Nichols and Holmes 2002).</translation>
    </message>
    <message>
        <source>The region was compared with its counterpart in the other hemisphere, by a paired t test over the participants of score less chance.</source>
        <translation>Die Region wurde mit ihrem Gegenstück in der anderen Hemisphäre verglichen, per gepaartem t-Test des Werts minus Zufall über die Personen.</translation>
    </message>
    <message>
        <source>The map was not tested.</source>
        <translation>Die Karte wurde nicht getestet.</translation>
    </message>
    <message>
        <source>p values came from shuffles of the labels, and the false discovery rate over the map was controlled after Benjamini and Hochberg (1995).</source>
        <translation>Die p-Werte stammten aus Permutationen der Labels; die Falscherkennungsrate über die Karte wurde nach Benjamini and Hochberg (1995) kontrolliert.</translation>
    </message>
    <message>
        <source>Scores were compared with the largest anywhere in the brain under shuffled labels (Nichols and Holmes 2002).</source>
        <translation>Die Werte wurden mit dem größten im ganzen Gehirn bei permutierten Labels verglichen (Nichols and Holmes 2002).</translation>
    </message>
    <message>
        <source>Scores were averaged by %1.</source>
        <translation>Die Werte wurden nach %1 gemittelt.</translation>
    </message>
    <message>
        <source>Scores were compared with chance by a t test.</source>
        <translation>Die Werte wurden per t-Test mit dem Zufall verglichen.</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by t tests, paired where they shared their units.</source>
        <translation>Die Stufen von %1 wurden per t-Test verglichen, gepaart, wo sie ihre Einheiten teilten.</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by unpaired t tests.</source>
        <translation>Die Stufen von %1 wurden mit ungepaarten t-Tests verglichen.</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1, followed by Tukey&apos;s comparisons.</source>
        <translation>Die Werte gingen in eine ANOVA über %1 ein, gefolgt von Tukey-Vergleichen.</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1.</source>
        <translation>Die Werte gingen in eine ANOVA über %1 ein.</translation>
    </message>
    <message>
        <source>Scores were regressed linearly on %1.</source>
        <translation>Die Werte wurden linear auf %1 regrediert.</translation>
    </message>
    <message>
        <source>Each score was the difference %1.</source>
        <translation>Jeder Wert war die Differenz %1.</translation>
    </message>
    <message>
        <source>Each participant was one observation.</source>
        <translation>Jede Person war eine Beobachtung.</translation>
    </message>
    <message>
        <source>Each score was one observation.</source>
        <translation>Jeder Wert war eine Beobachtung.</translation>
    </message>
    <message>
        <source>Repeated measures were corrected after Greenhouse and Geisser (1959).</source>
        <translation>Messwiederholungen wurden nach Greenhouse and Geisser (1959) korrigiert.</translation>
    </message>
    <message>
        <source>The test was one-sided.</source>
        <translation>Der Test war einseitig.</translation>
    </message>
    <message>
        <source>The false discovery rate was controlled after Benjamini and Hochberg (1995).</source>
        <translation>Die Falscherkennungsrate wurde nach Benjamini and Hochberg (1995) kontrolliert.</translation>
    </message>
    <message>
        <source>p values were corrected by Bonferroni&apos;s method.</source>
        <translation>Die p-Werte wurden nach Bonferroni korrigiert.</translation>
    </message>
    <message>
        <source>p values were not corrected.</source>
        <translation>Die p-Werte wurden nicht korrigiert.</translation>
    </message>
    <message>
        <source>The correction covered all tests of the family &quot;%1&quot;.</source>
        <translation>Die Korrektur umfasste alle Tests der Familie „%1“.</translation>
    </message>
    <message>
        <source>one participant</source>
        <translation>einer Person</translation>
    </message>
    <message>
        <source>Simulated data of %1 were analysed with Voxicon %2.</source>
        <translation>Simulierte Daten von %1 wurden mit Voxicon %2 analysiert.</translation>
    </message>
    <message>
        <source>The data of %1 were analysed with Voxicon %2.</source>
        <translation>Die Daten von %1 wurden mit Voxicon %2 analysiert.</translation>
    </message>
    <message>
        <source>Group maps of score less chance were tested over participants by threshold-free cluster enhancement (Smith and Nichols 2009), with up to 1,000 sign flips.</source>
        <translation>Gruppenkarten des Werts abzüglich des Zufallsniveaus wurden mit Threshold-free Cluster Enhancement (Smith und Nichols 2009) und bis zu 1.000 Vorzeichenwechseln über die Personen getestet.</translation>
    </message>
    <message>
        <source>The shuffles were of patterns and features projected on what the covariates leave (Huh and Jhun 2001).</source>
        <translation>Permutiert wurden Muster und Merkmale, projiziert auf das, was die Kovariaten übrig lassen (Huh und Jhun 2001).</translation>
    </message>
    <message>
        <source>This analysis allows only for the stimuli.</source>
        <translation>Diese Analyse berücksichtigt nur die Stimuli.</translation>
    </message>
    <message>
        <source>Each model was compared with what is known of the runs and of the order, number and length of the trials.</source>
        <translation>Jedes Modell wurde mit dem verglichen, was über die Läufe und über Reihenfolge, Zahl und Länge der Durchgänge bekannt ist.</translation>
    </message>
    <message>
        <source>Where they resembled it, chance and a second p came from flipping the signs of whole runs, or from shuffles within each participant&apos;s runs.</source>
        <translation>Wo diese ihm ähnelten, stammen das Zufallsniveau und ein zweites p aus Vorzeichenwechseln ganzer Läufe oder aus Permutationen innerhalb der Läufe jeder Person.</translation>
    </message>
    <message>
        <source>Mean scores were also tested over participants, by a one-sided t test of score less chance.</source>
        <translation>Mittlere Werte wurden auch über die Personen getestet, mit einem einseitigen t-Test des Werts abzüglich des Zufallsniveaus.</translation>
    </message>
    <message>
        <source>The largest p is reported.</source>
        <translation>Berichtet wird das größte p.</translation>
    </message>
    <message>
        <source>The models &quot;%1&quot; were the outputs of the blocks of %2, run by llama.cpp.</source>
        <translation>Die Modelle „%1“ waren die Ausgaben der Blöcke von %2, berechnet mit llama.cpp.</translation>
    </message>
    <message>
        <source>Each word was read after those before it in its story.</source>
        <translation>Jedes Wort wurde nach den vorangehenden seiner Geschichte gelesen.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was the mean over its tokens.</source>
        <translation>Der Vektor eines Stimulus war das Mittel über seine Token.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was that of its last token.</source>
        <translation>Der Vektor eines Stimulus war der seines letzten Tokens.</translation>
    </message>
    <message>
        <source>Each was read after those before it in its %1.</source>
        <translation>Jeder wurde nach den vorigen mit demselben Wert in %1 gelesen.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were averaged.</source>
        <translation>Die Vektoren der Wörter eines Stimulus wurden gemittelt.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were concatenated.</source>
        <translation>Die Vektoren der Wörter eines Stimulus wurden aneinandergehängt.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were multiplied element by element.</source>
        <translation>Die Vektoren der Wörter eines Stimulus wurden elementweise multipliziert.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s words were read by an LSTM (Hochreiter and Schmidhuber 1997).</source>
        <translation>Die Wörter eines Stimulus las ein LSTM (Hochreiter and Schmidhuber 1997).</translation>
    </message>
    <message>
        <source>Each stimulus was looked up as a whole.</source>
        <translation>Jeder Stimulus wurde als Ganzes nachgeschlagen.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word the mean response of the network %2 to its images.</source>
        <translation>Das Modell „%1“ gab jedem Wort die mittlere Antwort des Netzes %2 auf seine Bilder.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word its vector in %2.</source>
        <translation>Das Modell „%1“ gab jedem Wort seinen Vektor aus %2.</translation>
    </message>
    <message numerus="yes">
        <source>Vectors were replaced by their cosines to %1 anchor words.</source>
        <translation>
            <numerusform>Die Vektoren wurden durch ihren Kosinus zu %1 Ankerwort ersetzt.</numerusform>
            <numerusform>Die Vektoren wurden durch ihre Kosinus zu %1 Ankerwörtern ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words without a vector were skipped.</source>
        <translation>Wörter ohne Vektor wurden übersprungen.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; compared the stimuli by their %2.</source>
        <translation>Das Modell „%1“ verglich die Stimuli nach %2.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s length.</source>
        <translation>Die Basislinie „%1“ war die Länge jedes Texts.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s position.</source>
        <translation>Die Basislinie „%1“ war die Position jedes Texts.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was the rate of words.</source>
        <translation>Die Basislinie „%1“ war die Wortrate.</translation>
    </message>
    <message numerus="yes">
        <source>The model &quot;%1&quot; had %2 features, from %3.</source>
        <translation>
            <numerusform>Das Modell „%1“ hatte %2 Merkmal, aus %3.</numerusform>
            <numerusform>Das Modell „%1“ hatte %2 Merkmale, aus %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was the matrix in %2.</source>
        <translation>Das Modell „%1“ war die Matrix in %2.</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the correlation between two stimuli&apos;s features.</source>
        <translation>Seine Unähnlichkeit war 1 minus die Korrelation der Merkmale zweier Stimuli.</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the cosine between two stimuli&apos;s features.</source>
        <translation>Seine Unähnlichkeit war 1 minus der Kosinus der Merkmale zweier Stimuli.</translation>
    </message>
    <message>
        <source>Its dissimilarity was the Euclidean distance between two stimuli&apos;s features.</source>
        <translation>Seine Unähnlichkeit war der euklidische Abstand der Merkmale zweier Stimuli.</translation>
    </message>
    <message>
        <source>It had %1 variants, from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>Es hatte %1 Varianten, von „%2“ bis „%3“.</translation>
    </message>
    <message>
        <source>Its features were z-scored.</source>
        <translation>Seine Merkmale wurden z-standardisiert.</translation>
    </message>
    <message>
        <source>(Source: %1.)</source>
        <translation>(Quelle: %1.)</translation>
    </message>
    <message>
        <source>Each voxel was centred over the stimuli.</source>
        <translation>Jedes Voxel wurde über die Stimuli zentriert.</translation>
    </message>
    <message>
        <source>Each voxel was z-scored over the stimuli.</source>
        <translation>Jedes Voxel wurde über die Stimuli z-standardisiert.</translation>
    </message>
    <message>
        <source>flattered: the tested stimuli were learned too</source>
        <translation>geschönt: die geprüften Stimuli wurden mitgelernt</translation>
    </message>
    <message>
        <source>no run can be held out for %1, so repetitions or stimuli are</source>
        <translation>für %1 lässt sich kein Lauf zurückhalten, daher werden es Wiederholungen oder Stimuli</translation>
    </message>
    <message>
        <source>The classifier was linear discriminant analysis with equal priors and the shrinkage of Ledoit and Wolf (2004).</source>
        <translation>Der Klassifikator war eine lineare Diskriminanzanalyse mit gleichen A-priori-Wahrscheinlichkeiten und der Schrumpfung nach Ledoit und Wolf (2004).</translation>
    </message>
    <message>
        <source>The classifier was libsvm&apos;s linear support vector machine (Chang and Lin 2011), with C = 1 and classes weighted inversely to their size.</source>
        <translation>Der Klassifikator war die lineare Support-Vektor-Maschine von libsvm (Chang und Lin 2011), mit C = 1 und Klassengewichten umgekehrt zu ihrer Größe.</translation>
    </message>
    <message>
        <source>Each trial was given the class whose mean pattern correlated best with it (Haxby et al. 2001).</source>
        <translation>Jeder Durchgang erhielt die Klasse, deren mittleres Muster am stärksten mit ihm korrelierte (Haxby et al. 2001).</translation>
    </message>
    <message>
        <source>Each voxel was centred on the training trials.</source>
        <translation>Jedes Voxel wurde anhand der Trainingsdurchgänge zentriert.</translation>
    </message>
    <message>
        <source>Each voxel was z-scored on the training trials.</source>
        <translation>Jedes Voxel wurde anhand der Trainingsdurchgänge z-standardisiert.</translation>
    </message>
    <message>
        <source>Voxels were not normalised.</source>
        <translation>Die Voxel wurden nicht normiert.</translation>
    </message>
    <message>
        <source>Single trials were classified as %1.</source>
        <translation>Einzelne Durchgänge wurden als %1 klassifiziert.</translation>
    </message>
    <message>
        <source>Each run, or without runs each repetition, was held out in turn.</source>
        <translation>Jeder Lauf, oder ohne Läufe jede Wiederholung, wurde der Reihe nach zurückgehalten.</translation>
    </message>
    <message>
        <source>The tested stimuli were held out as well, in %1 parts.</source>
        <translation>Auch die geprüften Stimuli wurden zurückgehalten, in %1 Teilen.</translation>
    </message>
    <message>
        <source>It learned from one set of stimuli and was tested on another, in both directions.</source>
        <translation>Er lernte an einer Stimulusmenge und wurde an einer anderen geprüft, in beiden Richtungen.</translation>
    </message>
    <message>
        <source>In each fold, the %1% of voxels with the largest F for %2 on the training trials were selected.</source>
        <translation>In jedem Fold wurden die %1 % der Voxel mit dem größten F für %2 auf den Trainingsdurchgängen gewählt.</translation>
    </message>
    <message>
        <source>The score is the mean over classes of the share of held-out trials that were right.</source>
        <translation>Der Wert ist der über die Klassen gemittelte Anteil richtig erkannter zurückgehaltener Durchgänge.</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the trials of each run.</source>
        <translation>Beim Mischen wurden die Klassen unter den Durchgängen jedes Laufs vertauscht.</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the stimuli.</source>
        <translation>Beim Mischen wurden die Klassen unter den Stimuli vertauscht.</translation>
    </message>
    <message>
        <source>Where the design resembled the classes, chance and a second p came from exchanging whole classes within each run.</source>
        <translation>Wo das Design den Klassen ähnelte, stammten das Zufallsniveau und ein zweites p aus dem Vertauschen ganzer Klassen innerhalb jedes Laufs.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Trials classified</source>
        <translation>Richtig klassifiziert</translation>
    </message>
    <message>
        <source>A classifier learns the classes from some runs, and names the class of each trial in a run that it never saw. The score is how often it is right, averaged over the classes.</source>
        <translation>Ein Klassifikator lernt die Klassen aus einigen Läufen und benennt die Klasse jedes Durchgangs in einem Lauf, den er nie sah. Der Wert gibt an, wie oft er recht hat, gemittelt über die Klassen.</translation>
    </message>
    <message>
        <source>The participants&apos; dissimilarities were given.</source>
        <translation>Die Unähnlichkeiten der Personen waren vorgegeben.</translation>
    </message>
    <message>
        <source>p values come from %1 circular shifts of each fold&apos;s predictions (seed %2), with the null widened by √2 because the folds train on each other.</source>
        <translation>Die p-Werte stammen aus %1 zirkulären Verschiebungen der Vorhersagen jedes Folds (Seed %2); die Nullverteilung wurde um √2 verbreitert, weil die Folds aneinander trainieren.</translation>
    </message>
    <message>
        <source>p values come from %1 shuffles of the model&apos;s labels (seed %2).</source>
        <translation>Die p-Werte stammen aus %1 Permutationen der Labels des Modells (Startwert %2).</translation>
    </message>
    <message>
        <source>Linear and quadratic trends within a fold were not shifted, so that drifts could not pass for effects.</source>
        <translation>Lineare und quadratische Trends innerhalb eines Folds wurden nicht verschoben, damit Driften nicht als Effekte gelten.</translation>
    </message>
    <message>
        <source>Labels were shuffled within %1 blocks of stimuli that share their runs.</source>
        <translation>Die Labels wurden innerhalb von %1 Blöcken von Stimuli mit gemeinsamen Läufen permutiert.</translation>
    </message>
    <message>
        <source>The false discovery rate over regions and models was controlled after Benjamini and Hochberg (1995).</source>
        <translation>Die Falscherkennungsrate über Regionen und Modelle wurde nach Benjamini und Hochberg (1995) kontrolliert.</translation>
    </message>
    <message>
        <source>Intervals and comparisons of models come from %1 bootstrap samples.</source>
        <translation>Intervalle und Modellvergleiche stammen aus %1 Bootstrap-Stichproben.</translation>
    </message>
    <message>
        <source>These scores are %1.</source>
        <translation>Diese Werte sind %1.</translation>
    </message>
    <message>
        <source>This used the scores %1.</source>
        <translation>Verwendet wurden die Werte %1.</translation>
    </message>
    <message>
        <source>It was repeated for each %1.</source>
        <translation>Dies wurde für jede Stufe von %1 wiederholt.</translation>
    </message>
    <message>
        <source>These stories were left out: %1.</source>
        <translation>Diese Geschichten wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>These stimuli were left out: %1.</source>
        <translation>Diese Stimuli wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Participants left out: %1.</source>
        <translation>Ausgelassene Personen: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking at each pair</source>
        <translation>Jedes Paar wird geprüft</translation>
    </message>
    <message>
        <source>this score can be resampled only over participants, and there is one</source>
        <translation>dieser Wert erlaubt Resampling nur über Personen, und es gibt nur eine</translation>
    </message>
    <message>
        <source>models are not compared while their chance level is unknown. Give the analysis shuffles</source>
        <translation>Modelle werden nicht verglichen, solange ihr Zufallsniveau unbekannt ist. Geben Sie der Analyse Permutationen</translation>
    </message>
    <message>
        <source>only participants are resampled, so the result holds for these stimuli</source>
        <translation>nur Personen werden neu gezogen, daher gilt das Ergebnis für diese Stimuli</translation>
    </message>
    <message>
        <source>split-half reliability needs two repetitions of each stimulus; with crossnobis or a selection of stable voxels, four</source>
        <translation>die Split-Half-Reliabilität braucht zwei Wiederholungen jedes Stimulus; mit Crossnobis oder einer Auswahl stabiler Voxel vier</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Resampling</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Rank accuracy</source>
        <translation>Ranggenauigkeit</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>PLS regression</source>
        <translation>PLS-Regression</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>Ridge-Regression</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Kleinste Quadrate</translation>
    </message>
    <message>
        <source>regression needs features, and the model is only a matrix</source>
        <translation>die Regression braucht Merkmale, und das Modell ist nur eine Matrix</translation>
    </message>
    <message>
        <source>the cosine cannot compare predictions of a single feature; encode instead</source>
        <translation>der Kosinus kann Vorhersagen eines einzelnen Merkmals nicht vergleichen; enkodieren Sie stattdessen</translation>
    </message>
    <message>
        <source>Comparing matrices</source>
        <translation>Matrizen werden verglichen</translation>
    </message>
    <message>
        <source>nothing is left of it beyond the models that are controlled for</source>
        <translation>über die kontrollierten Modelle hinaus bleibt nichts davon übrig</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ</source>
        <translation>Spearmans ρ</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Kendall&apos;s τa</source>
        <translation>Kendalls τa</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Held-out r</source>
        <translation>r auf Testdaten</translation>
    </message>
    <message>
        <source>Each voxel is predicted from the model&apos;s features, for stimuli that the fit never saw. The score is the mean correlation with what was observed.</source>
        <translation>Jedes Voxel wird aus den Merkmalen des Modells vorhergesagt, für Stimuli, die die Anpassung nie sah. Der Wert ist die mittlere Korrelation mit dem Beobachteten.</translation>
    </message>
    <message>
        <source>%1 beyond %2</source>
        <translation>%1 über %2 hinaus</translation>
    </message>
    <message>
        <source>The score is how much better the voxels are predicted with the model than by the other models alone.</source>
        <translation>Der Wert gibt an, wie viel besser die Voxel mit dem Modell vorhergesagt werden als durch die anderen Modelle allein.</translation>
    </message>
    <message>
        <source>The volumes were dealt in turn into %1 folds.</source>
        <translation>Die Volumen wurden reihum auf %1 Folds verteilt.</translation>
    </message>
    <message>
        <source>Whole stories were held out, in %1 folds.</source>
        <translation>Ganze Geschichten wurden zurückgehalten, in %1 Folds.</translation>
    </message>
    <message>
        <source>The volumes were cut into %1 contiguous folds, and as much was dropped after each cut.</source>
        <translation>Die Volumen wurden in %1 zusammenhängende Folds geteilt, und nach jedem Schnitt entfiel ebenso viel.</translation>
    </message>
    <message>
        <source>The words&apos; features were resampled to the volumes by a three-lobed Lanczos filter, at delays of %1 s, and %2 s were dropped at both ends of each story.</source>
        <translation>Die Merkmale der Wörter wurden mit einem dreikeuligen Lanczos-Filter auf die Volumen umgetastet, mit Verzögerungen von %1 s, und an beiden Enden jeder Geschichte entfielen %2 s.</translation>
    </message>
    <message>
        <source>Only then, in each stretch alone, did responses and features lose their drifts; repeats were averaged, and all were z-scored.</source>
        <translation>Erst dann wurden, in jedem Abschnitt für sich, die Drifts aus Antworten und Merkmalen entfernt; Wiederholungen wurden gemittelt und alles z-standardisiert.</translation>
    </message>
    <message>
        <source>Each voxel was predicted from the model&apos;s features by ridge regression (Naselaris et al. 2011).</source>
        <translation>Jedes Voxel wurde per Ridge-Regression aus den Merkmalen des Modells vorhergesagt (Naselaris et al. 2011).</translation>
    </message>
    <message>
        <source>In each fold, each voxel took the penalty, from 0.01 to 10,000, with the least error when the other folds were left out in turn. The score is the mean over folds and voxels of Pearson&apos;s r between held-out predictions and responses.</source>
        <translation>In jedem Fold erhielt jedes Voxel den Strafterm zwischen 0,01 und 10.000 mit dem kleinsten Fehler, wenn die übrigen Folds reihum ausgelassen wurden. Der Wert ist das Mittel über Folds und Voxel von Pearsons r zwischen Vorhersagen und Antworten auf den Testdaten.</translation>
    </message>
    <message>
        <source>The model and %1 were fitted as two bands whose shares each voxel chose likewise, and the score of the latter alone was subtracted.</source>
        <translation>Das Modell und %1 wurden als zwei Bänder angepasst, deren Anteile jedes Voxel ebenso wählte, und der Wert der Letzteren allein wurde abgezogen.</translation>
    </message>
    <message>
        <source>The best member of a family was chosen within each fold&apos;s training stimuli.</source>
        <translation>Das beste Mitglied einer Familie wurde innerhalb der Trainingsstimuli jedes Folds gewählt.</translation>
    </message>
    <message>
        <source>Voxelwise encoding</source>
        <translation>Voxelweise Enkodierung</translation>
    </message>
    <message>
        <source>inflated: the diagonal is included, so even noise correlates</source>
        <translation>überhöht: die Diagonale zählt mit, daher korreliert selbst Rauschen</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over all cells.</source>
        <translation>In einer repräsentationalen Ähnlichkeitsanalyse (Kriegeskorte et al. 2008) wurden die Matrizen von Gehirn und Modell mit %1 verglichen, über alle Zellen.</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over the cells above the diagonal.</source>
        <translation>In einer repräsentationalen Ähnlichkeitsanalyse (Kriegeskorte et al. 2008) wurden die Matrizen von Gehirn und Modell mit %1 verglichen, über die Zellen oberhalb der Diagonale.</translation>
    </message>
    <message>
        <source>RSA</source>
        <translation>RSA</translation>
    </message>
    <message>
        <source>a map of the group needs everyone&apos;s images in the template&apos;s space, or on one grid, or the same vertices or parcels</source>
        <translation>eine Karte der Gruppe braucht die Bilder aller im Raum des Templates oder auf einem Gitter, oder dieselben Vertices oder Parzellen</translation>
    </message>
    <message>
        <source>Searching the brain</source>
        <translation>Gehirn wird abgesucht</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: %2</source>
        <translation>Test &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the study has no analyses. Add one, such as {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</source>
        <translation>die Studie hat keine Analysen. Fügen Sie eine hinzu, etwa {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</translation>
    </message>
    <message>
        <source>Running the study</source>
        <translation>Studie wird berechnet</translation>
    </message>
    <message>
        <source>an input file changed while the study was running. Run it again</source>
        <translation>eine Eingabedatei hat sich während der Berechnung geändert. Führen Sie die Studie erneut aus</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1: der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>%1: nothing can be written here. The disk may be full, or the folder read-only</source>
        <translation>%1: Hier lässt sich nichts schreiben. Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt</translation>
    </message>
    <message>
        <source>the file that was there is kept as %1</source>
        <translation>die vorhandene Datei bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>Voxicon did not write this file, and would overwrite it. Write somewhere else</source>
        <translation>Diese Datei stammt nicht von Voxicon und würde überschrieben. Schreiben Sie an einen anderen Ort</translation>
    </message>
    <message>
        <source>two maps of &quot;%1&quot; would have the same file name. Rename a participant or a model</source>
        <translation>zwei Karten von &quot;%1&quot; bekämen denselben Dateinamen. Benennen Sie eine Person oder ein Modell um</translation>
    </message>
    <message>
        <source>a model and the region &quot;%1&quot; both have the factor &quot;%2&quot;. Rename one</source>
        <translation>ein Modell und die Region &quot;%1&quot; haben beide den Faktor &quot;%2&quot;. Benennen Sie einen um</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has the factor &quot;%2&quot;, as a model or region does. Rename one</source>
        <translation>die Analyse &quot;%1&quot; hat den Faktor &quot;%2&quot;, wie auch ein Modell oder eine Region. Benennen Sie einen um</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: %2</source>
        <translation>Analyse &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: the design resembles &quot;%2&quot;, so single voxels get no p. A searchlight&apos;s allows for that</source>
        <translation>Analyse „%1“: Das Design ähnelt „%2“, daher erhalten einzelne Voxel kein p. Das eines Searchlights berücksichtigt dies</translation>
    </message>
    <message>
        <source>the results have a column &quot;%1&quot; of their own, so the factor is called &quot;factor_%1&quot;</source>
        <translation>die Ergebnisse haben selbst eine Spalte „%1“, daher heißt der Faktor „factor_%1“</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;: %2</source>
        <translation>Region &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>no score, because %1</source>
        <translation>kein Wert, denn %1</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;, for %2: %3</source>
        <translation>Region &quot;%1&quot;, für %2: %3</translation>
    </message>
    <message>
        <source>Analysing regions</source>
        <translation>Regionen werden analysiert</translation>
    </message>
    <message>
        <source>Shuffling labels</source>
        <translation>Labels werden permutiert</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: no map for &quot;%2&quot;, because %3</source>
        <translation>Analyse &quot;%1&quot;: keine Karte für &quot;%2&quot;, denn %3</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so there is no map to draw</source>
        <translation>die Daten haben keine Voxelpositionen, daher lässt sich keine Karte zeichnen</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two values in the column &quot;%1&quot;, and more trials than values</source>
        <translation>eine ANOVA braucht mindestens zwei Werte in der Spalte &quot;%1&quot; und mehr Durchgänge als Werte</translation>
    </message>
    <message>
        <source>the ANOVA would select voxels on &quot;%1&quot;, which varies among the analysed stimuli, so even noise would decode. Analyse one of its values with &quot;where&quot;, or set &quot;circular&quot;</source>
        <translation>die ANOVA würde Voxel nach &quot;%1&quot; auswählen, was zwischen den analysierten Stimuli variiert; so ließe sich selbst Rauschen dekodieren. Analysieren Sie mit &quot;where&quot; einen der Werte oder setzen Sie &quot;circular&quot;</translation>
    </message>
    <message>
        <source>a dissimilarity matrix has no voxels to select from</source>
        <translation>eine Unähnlichkeitsmatrix hat keine Voxel zum Auswählen</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Dekodierung</translation>
    </message>
    <message>
        <source>Each pair of stimuli was decoded from its similarities to all others (Anderson et al. 2016).</source>
        <translation>Jedes Stimuluspaar wurde aus seinen Ähnlichkeiten zu allen anderen dekodiert (Anderson et al. 2016).</translation>
    </message>
    <message>
        <source>Similarity decoding</source>
        <translation>Ähnlichkeitsdekodierung</translation>
    </message>
    <message>
        <source>stability needs at least two repetitions of every stimulus, but these have a single one: %1</source>
        <translation>die Stabilität braucht mindestens zwei Wiederholungen jedes Stimulus, doch diese haben nur eine: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but there is no such stimulus</source>
        <translation>&quot;%1&quot; soll ausgelassen werden, doch diesen Stimulus gibt es nicht</translation>
    </message>
    <message>
        <source>no stimulus is common to all participants. It has %1, where others have %2</source>
        <translation>kein Stimulus kommt bei allen Personen vor. Sie hat %1, andere haben %2</translation>
    </message>
    <message>
        <source>these differ only in letter case, and count as different stimuli: %1</source>
        <translation>diese unterscheiden sich nur in der Groß- und Kleinschreibung und zählen als verschiedene Stimuli: %1</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>die Spalte &quot;%1&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>no stimulus has &quot;%1&quot; in the column &quot;%2&quot;, which holds %3</source>
        <translation>kein Stimulus hat &quot;%1&quot; in der Spalte &quot;%2&quot;; sie enthält %3</translation>
    </message>
    <message>
        <source>%1: trials that the stimuli table does not list are dropped (%2): %3</source>
        <translation>%1: Durchgänge, die nicht in der Stimulustabelle stehen, entfallen (%2): %3</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2</source>
        <translation>es gibt %1 Stimuli, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>the study has no analyses yet. Choose one from the Add menu</source>
        <translation>die Studie hat noch keine Analysen. Wählen Sie eine im Menü Hinzufügen</translation>
    </message>
    <message>
        <source>give only one of %1</source>
        <translation>geben Sie nur eines von %1 an</translation>
    </message>
    <message>
        <source>give one of %1</source>
        <translation>geben Sie eines von %1 an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are two stimuli, but it has one entry for both. Spell them alike, or give each its own</source>
        <translation>&quot;%1&quot; und &quot;%2&quot; sind zwei Stimuli, aber es gibt nur einen Eintrag für beide. Schreiben Sie sie gleich, oder geben Sie jedem einen eigenen</translation>
    </message>
    <message>
        <source>these stimuli are listed more than once: %1. Keep one of each</source>
        <translation>diese Stimuli sind mehrfach aufgeführt: %1. Behalten Sie jeden einmal</translation>
    </message>
    <message>
        <source>none of the stimuli, such as %1, is among its labels, such as %2. Choose the column of labels, or name it &quot;stimulus&quot;</source>
        <translation>keiner der Stimuli, etwa %1, ist unter ihren Labels, etwa %2. Wählen Sie die Spalte der Labels, oder nennen Sie sie &quot;stimulus&quot;</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>The spelling may differ: it has %1</source>
        <translation>Vielleicht weicht die Schreibung ab: Sie hat %1</translation>
    </message>
    <message>
        <source>these stimuli are missing: %1. Add them, or leave them out with &quot;exclude&quot;</source>
        <translation>diese Stimuli fehlen: %1. Ergänzen Sie sie oder lassen Sie sie mit &quot;exclude&quot; aus</translation>
    </message>
    <message>
        <source>a part of Voxicon cannot be loaded. Install it again. %1</source>
        <translation>ein Teil von Voxicon lässt sich nicht laden. Installieren Sie es neu. %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>the header&apos;s affine gives the voxels no size or position. Repair the header</source>
        <translation>die affine Matrix des Headers gibt den Voxeln keine Größe oder Position. Reparieren Sie den Header</translation>
    </message>
    <message>
        <source>no line holds a label&apos;s number and then its name</source>
        <translation>keine Zeile enthält die Nummer eines Labels und danach seinen Namen</translation>
    </message>
    <message>
        <source>it has no table of labels, so it is no atlas</source>
        <translation>sie hat keine Tabelle der Labels und ist daher kein Atlas</translation>
    </message>
    <message>
        <source>it has no label %1. Did you mean &quot;%2&quot;?</source>
        <translation>es gibt kein Label %1. Meinten Sie &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>it holds no probabilities, so it takes no &quot;threshold&quot;</source>
        <translation>der Atlas enthält keine Wahrscheinlichkeiten, daher ist &quot;threshold&quot; nicht möglich</translation>
    </message>
    <message>
        <source>the images are named after the stimuli in another order, and are joined by their names</source>
        <translation>die Bilder sind in anderer Reihenfolge nach den Stimuli benannt und werden über ihre Namen zugeordnet</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values is above zero</source>
        <translation>die Maske ist leer: keiner ihrer Werte liegt über null</translation>
    </message>
    <message>
        <source>the mask misses the brain in %1. Check that both are in the same space</source>
        <translation>die Maske verfehlt das Gehirn in %1. Prüfen Sie, ob beide im selben Raum liegen</translation>
    </message>
    <message>
        <source>only %1 of the mask&apos;s %2 voxels overlap the data</source>
        <translation>nur %1 der %2 Voxel der Maske überlappen die Daten</translation>
    </message>
    <message>
        <source>every trial is empty</source>
        <translation>alle Durchgänge sind leer</translation>
    </message>
    <message>
        <source>these trials are all zero or missing, and are left out: %1</source>
        <translation>diese Durchgänge sind überall null oder fehlen und bleiben außen vor: %1</translation>
    </message>
    <message>
        <source>the mask %1 misses the brain</source>
        <translation>die Maske %1 verfehlt das Gehirn</translation>
    </message>
    <message>
        <source>its grid differs from that of %1. Resample all images to one grid</source>
        <translation>das Gitter weicht von dem in %1 ab. Rechnen Sie alle Bilder auf ein Gitter um</translation>
    </message>
    <message>
        <source>the mask misses the brain. Check that it is in the same space as the data</source>
        <translation>die Maske verfehlt das Gehirn. Prüfen Sie, ob sie im selben Raum wie die Daten liegt</translation>
    </message>
    <message>
        <source>the image&apos;s header says that it is in the scanner&apos;s space, and the atlas is in MNI space. Give the participant&apos;s &quot;space&quot;</source>
        <translation>laut Header liegt das Bild im Raum des Scanners, der Atlas aber im MNI-Raum. Geben Sie &quot;space&quot; für die Person an</translation>
    </message>
    <message>
        <source>it has no valid &quot;%1&quot;. A file of Mitchell et al. holds meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) and data</source>
        <translation>ein gültiges &quot;%1&quot; fehlt. Eine Datei von Mitchell et al. enthält meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) und data</translation>
    </message>
    <message>
        <source>its grid is not Mitchell&apos;s 51 × 61 × 23, so its place in MNI space is unknown</source>
        <translation>das Gitter ist nicht Mitchells 51 × 61 × 23, daher ist die Lage im MNI-Raum unbekannt</translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged</source>
        <translation>dies ist keine MATLAB-Datei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>its data is not %1 trials of %2 voxels, as info and meta say</source>
        <translation>die Daten sind nicht %1 Durchgänge mit %2 Voxeln, wie info und meta angeben</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>%1 wird aufbereitet</translation>
    </message>
    <message>
        <source>nothing says which stimulus each trial shows. Give a &quot;trials&quot; table</source>
        <translation>es ist nicht angegeben, welchen Stimulus jeder Durchgang zeigt. Geben Sie eine Tabelle als &quot;trials&quot; an</translation>
    </message>
    <message numerus="yes">
        <source>it lists %1 trials, but %2 holds %3. Give one row for each</source>
        <translation>
            <numerusform>die Tabelle nennt %1 Durchgang, doch %2 enthält %3. Geben Sie für jeden eine Zeile an</numerusform>
            <numerusform>die Tabelle nennt %1 Durchgänge, doch %2 enthält %3. Geben Sie für jeden eine Zeile an</numerusform>
        </translation>
    </message>
    <message>
        <source>the run is missing. Fill it in</source>
        <translation>der Lauf fehlt. Tragen Sie ihn ein</translation>
    </message>
    <message>
        <source>%1 constant, %2 not finite in every trial</source>
        <translation>%1 konstant, %2 nicht in jedem Durchgang endlich</translation>
    </message>
    <message>
        <source>no voxel is usable (%1)</source>
        <translation>kein Voxel ist brauchbar (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels are used; dropped: %2</source>
        <translation>
            <numerusform>%1 Voxel wird verwendet; verworfen: %2</numerusform>
            <numerusform>%1 Voxel werden verwendet; verworfen: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so only the whole brain can be analysed</source>
        <translation>die Daten haben keine Voxelpositionen, daher lässt sich nur das ganze Gehirn analysieren</translation>
    </message>
    <message>
        <source>the participant is in native space, and the region is in the template&apos;s. Give an anatomy or a transform</source>
        <translation>die Person liegt im nativen Raum, die Region im Template-Raum. Geben Sie eine Anatomie oder eine Transformation an</translation>
    </message>
    <message>
        <source>the region lies on a surface, and the participant&apos;s data does not</source>
        <translation>die Region liegt auf einer Oberfläche, die Daten der Person aber nicht</translation>
    </message>
    <message>
        <source>it lies on a surface, and the data on show does not</source>
        <translation>sie liegt auf einer Oberfläche, die gezeigten Daten aber nicht</translation>
    </message>
    <message>
        <source>the patterns are beyond the limit of %1 GiB. Give a brain mask</source>
        <translation>die Muster überschreiten die Grenze von %1 GiB. Geben Sie eine Hirnmaske an</translation>
    </message>
    <message>
        <source>the sphere is in the own space of &quot;%1&quot;</source>
        <translation>die Kugel liegt im eigenen Raum von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the disc is on the own mesh of &quot;%1&quot;</source>
        <translation>die Scheibe liegt auf dem eigenen Netz von „%1“</translation>
    </message>
    <message>
        <source>there is no vertex %1: the hemisphere has %2, counted from 0</source>
        <translation>es gibt keinen Vertex %1: Die Hemisphäre hat %2, von 0 an gezählt</translation>
    </message>
    <message>
        <source>the deformation holds no positions</source>
        <translation>die Deformation enthält keine Positionen</translation>
    </message>
    <message>
        <source>the model spreads each response over several basis functions, such as FIR bins, so no one beta is a trial&apos;s pattern. Estimate it with the canonical HRF</source>
        <translation>das Modell verteilt jede Antwort auf mehrere Basisfunktionen, etwa FIR-Intervalle, sodass kein einzelnes Beta das Muster eines Durchgangs ist. Schätzen Sie es mit der kanonischen HRF</translation>
    </message>
    <message>
        <source>it has no SPM.xX.name, so it is not a first-level model</source>
        <translation>SPM.xX.name fehlt, also ist dies kein First-Level-Modell</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot;, but %2 is not in its folder</source>
        <translation>&quot;%1&quot; ist aufgeführt, doch %2 liegt nicht im Ordner</translation>
    </message>
    <message>
        <source>its description is cut short. Put SPM.mat beside it</source>
        <translation>die Beschreibung ist abgeschnitten. Legen Sie SPM.mat daneben</translation>
    </message>
    <message>
        <source>no beta here is named like Sn(1) dog*bf(1), in SPM.mat or in its header</source>
        <translation>kein Beta hier ist wie Sn(1) dog*bf(1) benannt, weder in SPM.mat noch in seinem Header</translation>
    </message>
    <message>
        <source>%1 of %2 betas are trials; the rest are constants, confounds, derivatives or modulators</source>
        <translation>%1 von %2 Betas sind Durchgänge; der Rest sind Konstanten, Störvariablen, Ableitungen oder Modulatoren</translation>
    </message>
    <message>
        <source>only images can be given as a list. Join the tables into one</source>
        <translation>nur Bilder lassen sich als Liste angeben. Fügen Sie die Tabellen zu einer zusammen</translation>
    </message>
    <message>
        <source>a table has no geometry, so no mask can apply to it</source>
        <translation>eine Tabelle hat keine Geometrie, daher lässt sich keine Maske anwenden</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; holds small whole numbers, and seems to be no voxel. Choose it as the run column, or remove it</source>
        <translation>die Spalte „%1“ enthält kleine ganze Zahlen und scheint kein Voxel zu sein. Wählen Sie sie als Spalte der Läufe, oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>a second participant begins here. Give each a file</source>
        <translation>hier beginnt eine zweite Person. Geben Sie jeder eine eigene Datei</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in this place. List the trials in the same order</source>
        <translation>%1 hat an dieser Stelle &quot;%2&quot;. Führen Sie die Durchgänge in derselben Reihenfolge auf</translation>
    </message>
    <message>
        <source>these columns are not named as the voxels are, and are left out: %1</source>
        <translation>diese Spalten heißen nicht wie die Voxel und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>a shard&apos;s results are missing or damaged. Delete the files *-of-*.json there and run the shards again; what is whole is kept</source>
        <translation>die Ergebnisse eines Teils fehlen oder sind beschädigt. Löschen Sie dort die Dateien *-of-*.json und führen Sie die Teile erneut aus; was intakt ist, bleibt erhalten</translation>
    </message>
    <message>
        <source>shard %1 of %2 is finished already</source>
        <translation>Teil %1 von %2 ist bereits fertig</translation>
    </message>
    <message>
        <source>there are no finished shards here</source>
        <translation>hier gibt es keine fertigen Teile</translation>
    </message>
    <message>
        <source>these shards come from other inputs, or from another version of Voxicon: %1. Run them again</source>
        <translation>diese Teile stammen von anderen Eingaben oder einer anderen Version von Voxicon: %1. Führen Sie sie erneut aus</translation>
    </message>
    <message>
        <source>these shards are missing: %1. Run them, then merge again</source>
        <translation>diese Teile fehlen: %1. Führen Sie sie aus und fügen Sie dann erneut zusammen</translation>
    </message>
    <message>
        <source>sbatch cannot be started. Submit from a machine of the cluster, or use --dry-run</source>
        <translation>sbatch lässt sich nicht starten. Reichen Sie den Job von einem Rechner des Clusters ein oder verwenden Sie --dry-run</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm hat den Job abgelehnt: %1</translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation>sbatch nannte keine Auftragsnummer: %1</translation>
    </message>
    <message>
        <source>Layers, from back to front</source>
        <translation>Schnitte, von hinten nach vorn</translation>
    </message>
    <message>
        <source>Demo: 60 nouns (simulated)</source>
        <translation>Demo: 60 Substantive (simuliert)</translation>
    </message>
    <message>
        <source>Pure noise (simulated)</source>
        <translation>Reines Rauschen (simuliert)</translation>
    </message>
    <message>
        <source>Pure noise in two orders (simulated)</source>
        <translation>Reines Rauschen in zwei Reihenfolgen (simuliert)</translation>
    </message>
    <message>
        <source>Four categories (simulated)</source>
        <translation>Vier Kategorien (simuliert)</translation>
    </message>
    <message>
        <source>Simulating participants</source>
        <translation>Personen werden simuliert</translation>
    </message>
    <message>
        <source>for a file of Mitchell et al., use the key &quot;mitchell&quot;</source>
        <translation>verwenden Sie für eine Datei von Mitchell et al. den Schlüssel &quot;mitchell&quot;</translation>
    </message>
    <message>
        <source>it holds no full matrix of real numbers. Save one as a variable of its own</source>
        <translation>die Datei enthält keine volle Matrix reeller Zahlen. Speichern Sie eine als eigene Variable</translation>
    </message>
    <message>
        <source>it holds the matrices %1. Name one of them as &quot;variable&quot;</source>
        <translation>die Datei enthält die Matrizen %1. Nennen Sie eine davon als &quot;variable&quot;</translation>
    </message>
    <message>
        <source>nothing says which stimulus each row is. Give a list of them as &quot;labels&quot;</source>
        <translation>es ist nicht angegeben, welcher Stimulus zu jeder Zeile gehört. Geben Sie eine Liste als &quot;labels&quot; an</translation>
    </message>
    <message>
        <source>its own list &quot;%1&quot; has the labels in another order. Leave out &quot;labels&quot;, or give them in that order</source>
        <translation>die eigene Liste „%1“ nennt die Bezeichnungen in anderer Reihenfolge. Lassen Sie &quot;labels&quot; weg, oder geben Sie sie in dieser Reihenfolge an</translation>
    </message>
    <message>
        <source>column %1 numbers the labels in another order than they stand in. Put them in the order of the matrix&apos;s rows, and remove that column</source>
        <translation>Spalte %1 nummeriert die Bezeichnungen in einer anderen Reihenfolge, als sie dastehen. Ordnen Sie sie wie die Zeilen der Matrix und entfernen Sie die Spalte</translation>
    </message>
    <message>
        <source>its size is %1, which is neither one square matrix nor the cells above its diagonal</source>
        <translation>die Größe ist %1, also weder eine quadratische Matrix noch die Zellen über ihrer Diagonale</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>ein NumPy-Array</translation>
    </message>
    <message>
        <source>a MATLAB file</source>
        <translation>eine MATLAB-Datei</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>eine HDF5-Datei</translation>
    </message>
    <message>
        <source>expected a matrix of real numbers, but its size is %1</source>
        <translation>erwartet wurde eine Matrix reeller Zahlen, doch die Größe ist %1</translation>
    </message>
    <message>
        <source>it holds several lists of strings. Save the labels alone</source>
        <translation>die Datei enthält mehrere Listen von Zeichenketten. Speichern Sie die Labels allein</translation>
    </message>
    <message>
        <source>it holds no list of labels. In MATLAB, save strings with cellstr</source>
        <translation>sie enthält keine Liste von Bezeichnungen. Speichern Sie Strings in MATLAB mit cellstr</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, but there are %3 labels. Give one for each row</source>
        <translation>die Matrix ist %1 × %2, doch es gibt %3 Labels. Geben Sie für jede Zeile eines an</translation>
    </message>
    <message>
        <source>expected a list of numbers</source>
        <translation>erwartet wurde eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>expected a number, without quotes</source>
        <translation>erwartet wurde eine Zahl, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>%1, in the header</source>
        <translation>%1, in der Kopfzeile</translation>
    </message>
    <message>
        <source>a stimulus&apos;s dissimilarity to itself must be 0. If these are similarities, set &quot;holds&quot; to &quot;similarities&quot;</source>
        <translation>die Unähnlichkeit eines Stimulus zu sich selbst muss 0 sein. Sind es Ähnlichkeiten, setzen Sie &quot;holds&quot; auf &quot;similarities&quot;</translation>
    </message>
    <message>
        <source>a number is missing or infinite. Fill it in</source>
        <translation>eine Zahl fehlt oder ist unendlich. Tragen Sie sie ein</translation>
    </message>
    <message>
        <source>the matrix is not symmetric: %1 here, %2 across the diagonal. Make them equal, or leave one triangle empty</source>
        <translation>die Matrix ist nicht symmetrisch: hier %1, jenseits der Diagonale %2. Gleichen Sie beide an oder lassen Sie ein Dreieck leer</translation>
    </message>
    <message>
        <source>its cells lie within ±1 and many are negative, so they look like correlations. Set &quot;holds&quot; to &quot;similarities&quot; or &quot;dissimilarities&quot;</source>
        <translation>die Zellen liegen zwischen ±1 und viele sind negativ, sie sehen also wie Korrelationen aus. Setzen Sie &quot;holds&quot; auf &quot;similarities&quot; oder &quot;dissimilarities&quot;</translation>
    </message>
    <message>
        <source>there is no such file in %1</source>
        <translation>diese Datei gibt es in %1 nicht</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>die Datei lässt sich nicht öffnen (%1)</translation>
    </message>
    <message>
        <source>the file is truncated: its compressed data ends early. Copy or download it again</source>
        <translation>die Datei ist abgeschnitten: ihre komprimierten Daten enden zu früh. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is damaged and cannot be read to its end. Copy or download it again</source>
        <translation>die Datei ist beschädigt und lässt sich nicht bis zum Ende lesen. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as text in UTF-8</source>
        <translation>Zeile %1 ist kein UTF-8-Text. Speichern Sie die Datei als Text in UTF-8</translation>
    </message>
    <message>
        <source>%1: the file cannot be written (%2)</source>
        <translation>%1: die Datei lässt sich nicht schreiben (%2)</translation>
    </message>
    <message>
        <source>this is a link to a file that is not there. In a DataLad dataset, get it first</source>
        <translation>dies ist eine Verknüpfung zu einer fehlenden Datei. Holen Sie sie in einem DataLad-Datensatz zuerst</translation>
    </message>
    <message>
        <source>this is one of the inputs, and would be overwritten. Write somewhere else</source>
        <translation>dies ist eine der Eingaben und würde überschrieben. Schreiben Sie an einen anderen Ort</translation>
    </message>
    <message>
        <source>there are more than %1 files here. Choose fewer</source>
        <translation>hier liegen mehr als %1 Dateien. Wählen Sie weniger</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it has no labels, or the images that it names are not beside it</source>
        <translation>die Datei hat keine Labels, oder die darin genannten Bilder liegen nicht daneben</translation>
    </message>
    <message>
        <source>Reading sentence pairs</source>
        <translation>Satzpaare werden gelesen</translation>
    </message>
    <message>
        <source>line %1 has the label %2, where two sentences and one of %3 are expected</source>
        <translation>Zeile %1 hat das Label %2; erwartet werden zwei Sätze und eines von %3</translation>
    </message>
    <message>
        <source>this is not an HDF5 file, or it is damaged</source>
        <translation>dies ist keine HDF5-Datei, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>its arrays are beyond the limit of size</source>
        <translation>die Arrays überschreiten die Größengrenze</translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1). Copy or download it again</source>
        <translation>die Datei ist abgeschnitten oder beschädigt (%1). Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>its voxels are complex, colours or of an unknown type (code %1). Save them as real numbers</source>
        <translation>die Voxel sind komplex, Farben oder von unbekanntem Typ (Code %1). Speichern Sie sie als reelle Zahlen</translation>
    </message>
    <message>
        <source>it is named like CIFTI, but is an ordinary image. Let its name end in .nii alone</source>
        <translation>sie heißt wie CIFTI, ist aber ein gewöhnliches Bild. Lassen Sie ihren Namen nur auf .nii enden</translation>
    </message>
    <message>
        <source>surface data</source>
        <translation>Oberflächendaten</translation>
    </message>
    <message>
        <source>this is CIFTI. Let its name end as such files&apos; do, for example in .dscalar.nii</source>
        <translation>das ist CIFTI. Lassen Sie den Namen enden wie bei solchen Dateien, etwa auf .dscalar.nii</translation>
    </message>
    <message>
        <source>the file is truncated: it holds less data than its header says. Copy or download it again</source>
        <translation>die Datei ist abgeschnitten: sie enthält weniger Daten, als ihr Header angibt. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>this is no annotation with a table of labels</source>
        <translation>das ist keine Annotation mit einer Tabelle der Labels</translation>
    </message>
    <message>
        <source>this is no mesh. Give a .surf.gii, or one of FreeSurfer&apos;s such as lh.white</source>
        <translation>das ist kein Netz. Geben Sie eine .surf.gii an oder eines von FreeSurfer wie lh.white</translation>
    </message>
    <message>
        <source>it holds %1 volumes, where one is needed</source>
        <translation>die Datei enthält %1 Volumen, gebraucht wird eines</translation>
    </message>
    <message>
        <source>this is not a NIfTI image</source>
        <translation>dies ist kein NIfTI-Bild</translation>
    </message>
    <message>
        <source>the file is truncated within its header. Copy or download it again</source>
        <translation>die Datei ist innerhalb ihres Headers abgeschnitten. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>its list of vertices and voxels is damaged. Copy or download it again</source>
        <translation>ihre Liste der Vertices und Voxel ist beschädigt. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>it has a surface of %1. Only the cortex&apos;s are read, so remove that one</source>
        <translation>sie hat eine Oberfläche von %1. Nur die des Kortex werden gelesen; entfernen Sie diese</translation>
    </message>
    <message>
        <source>this is CIFTI-1, an old format. Convert it with: wb_command -file-convert -cifti-version-convert OLD 2 NEW</source>
        <translation>das ist CIFTI-1, ein altes Format. Wandeln Sie es um mit: wb_command -file-convert -cifti-version-convert ALT 2 NEU</translation>
    </message>
    <message>
        <source>its rows are places in the brain, where maps or volumes are needed</source>
        <translation>ihre Zeilen sind Orte im Gehirn, gebraucht werden aber Karten oder Volumen</translation>
    </message>
    <message>
        <source>the header&apos;s dimensions are damaged</source>
        <translation>die Dimensionen im Header sind beschädigt</translation>
    </message>
    <message>
        <source>the image is beyond the limit of %1 voxels in each of %2 volumes</source>
        <translation>das Bild überschreitet die Grenze von %1 Voxeln in jedem von %2 Volumen</translation>
    </message>
    <message>
        <source>the header gives no orientation; the first axis is taken to run from right to left</source>
        <translation>der Header gibt keine Orientierung an; die erste Achse gilt als von rechts nach links verlaufend</translation>
    </message>
    <message>
        <source>the sform and the qform disagree on left and right; the sform is used</source>
        <translation>sform und qform widersprechen sich bei links und rechts; die sform wird verwendet</translation>
    </message>
    <message>
        <source>the header&apos;s data offset is damaged</source>
        <translation>der Daten-Offset im Header ist beschädigt</translation>
    </message>
    <message>
        <source>this is not a NumPy .npy file</source>
        <translation>dies ist keine .npy-Datei von NumPy</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never unpacked. Save the array alone, as in np.save(name, results[&apos;betasmd&apos;]), or convert it with astype(float) or astype(str)</source>
        <translation>sie enthält gepickelte Python-Objekte, die nie entpackt werden. Speichern Sie nur das Array, etwa mit np.save(name, results[&apos;betasmd&apos;]), oder wandeln Sie es mit astype(float) oder astype(str) um</translation>
    </message>
    <message>
        <source>the array holds neither real numbers nor strings. Convert it with astype(float) or astype(str)</source>
        <translation>das Array enthält weder reelle Zahlen noch Zeichenketten. Wandeln Sie es mit astype(float) oder astype(str) um</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is truncated</source>
        <translation>dies ist kein ONNX-Modell, oder es ist abgeschnitten</translation>
    </message>
    <message>
        <source>it has no hidden layer before a classifier. Name one of %1 as &quot;layer&quot;</source>
        <translation>das Netz hat keine verborgene Schicht vor einem Klassifikator. Nennen Sie eine von %1 als &quot;layer&quot;</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;. Did you mean &quot;%2&quot;? Its last ones are %3</source>
        <translation>das Netz hat keine Schicht &quot;%1&quot;. Meinten Sie &quot;%2&quot;? Die letzten sind %3</translation>
    </message>
    <message>
        <source>the file is not a zip, or is truncated. Copy or download it again</source>
        <translation>die Datei ist kein Zip-Archiv oder ist abgeschnitten. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>it holds %1. Name one of them as &quot;entry&quot;</source>
        <translation>das Archiv enthält %1. Nennen Sie eine Datei davon als &quot;entry&quot;</translation>
    </message>
    <message>
        <source>it cannot be unpacked (%1)</source>
        <translation>das Archiv lässt sich nicht entpacken (%1)</translation>
    </message>
    <message>
        <source>the file is UTF-16. Save it as UTF-8</source>
        <translation>die Datei ist in UTF-16. Speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>Zeile %1 überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>several columns are called &quot;%1&quot;. Rename all but one, or give each table a file or a sheet of its own</source>
        <translation>mehrere Spalten heißen &quot;%1&quot;. Benennen Sie alle bis auf eine um, oder geben Sie jeder Tabelle eine eigene Datei oder ein eigenes Blatt</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the header has %2</source>
        <translation>es gibt keine Spalte &quot;%1&quot;; die Kopfzeile enthält %2</translation>
    </message>
    <message>
        <source>the label is empty</source>
        <translation>das Label ist leer</translation>
    </message>
    <message>
        <source>an array does not hold as many numbers as its dimensions say. The file is damaged</source>
        <translation>ein Array enthält nicht so viele Zahlen, wie seine Dimensionen sagen. Die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>a GIFTI file</source>
        <translation>eine GIFTI-Datei</translation>
    </message>
    <message>
        <source>this is not a GIFTI file</source>
        <translation>das ist keine GIFTI-Datei</translation>
    </message>
    <message>
        <source>array %1</source>
        <translation>Array %1</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands. Write all numbers with a decimal point and without thousands separators</source>
        <translation>das Komma in &quot;%1&quot; kann Dezimalstellen oder Tausender abtrennen. Schreiben Sie alle Zahlen mit Dezimalpunkt und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: Zeile %2</translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>one column cannot hold both the stimulus and the run. Choose two</source>
        <translation>eine Spalte kann nicht Stimulus und Lauf zugleich enthalten. Wählen Sie zwei</translation>
    </message>
    <message>
        <source>the table has a header but no rows</source>
        <translation>die Tabelle hat eine Kopfzeile, aber keine Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</source>
        <translation>
            <numerusform>Zeile %1 hat %2 Zelle, die Kopfzeile aber %3. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen</numerusform>
            <numerusform>Zeile %1 hat %2 Zellen, die Kopfzeile aber %3. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 is a second header. Give each table a file or a sheet of its own</source>
        <translation>Zeile %1 ist eine zweite Kopfzeile. Geben Sie jeder Tabelle eine eigene Datei oder ein eigenes Blatt</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</source>
        <translation>
            <numerusform>Zeile %1 hat %2 Zahl, die anderen haben %3. Die Datei ist ungleichmäßig oder abgeschnitten</numerusform>
            <numerusform>Zeile %1 hat %2 Zahlen, die anderen haben %3. Die Datei ist ungleichmäßig oder abgeschnitten</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2 is not a number</source>
        <translation>Zeile %1: %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>vector %1 holds a value that is not a number</source>
        <translation>Vektor %1 enthält einen Wert, der keine Zahl ist</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Wortvektoren werden gelesen</translation>
    </message>
    <message>
        <source>line %1 is neither a word with 1 to %2 numbers nor a word2vec header</source>
        <translation>Zeile %1 ist weder ein Wort mit 1 bis %2 Zahlen noch eine word2vec-Kopfzeile</translation>
    </message>
    <message>
        <source>line 1 promises %1 words, but the file is cut off after %2. Copy or download it again</source>
        <translation>Zeile 1 kündigt %1 Wörter an, doch die Datei bricht nach %2 ab. Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>the time is missing. Give it in seconds; a brief event may last 0</source>
        <translation>die Zeit fehlt. Geben Sie sie in Sekunden an; ein kurzes Ereignis darf 0 dauern</translation>
    </message>
    <message numerus="yes">
        <source>%1 events have no duration, and count as impulses</source>
        <translation>
            <numerusform>%1 Ereignis hat keine Dauer und gilt als Impuls</numerusform>
            <numerusform>%1 Ereignisse haben keine Dauer und gelten als Impulse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events name no stimulus, and give no pattern</source>
        <translation>
            <numerusform>%1 Ereignis nennt keinen Stimulus und ergibt kein Muster</numerusform>
            <numerusform>%1 Ereignisse nennen keinen Stimulus und ergeben kein Muster</numerusform>
        </translation>
    </message>
    <message>
        <source>expected three numbers: onset, duration and weight</source>
        <translation>erwartet wurden drei Zahlen: Onset, Dauer und Gewicht</translation>
    </message>
    <message>
        <source>a weight other than 1 makes a modulator, which is no trial. Leave this file out</source>
        <translation>ein anderes Gewicht als 1 ergibt einen Modulator, keinen Durchgang. Lassen Sie diese Datei aus</translation>
    </message>
    <message numerus="yes">
        <source>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</source>
        <translation>
            <numerusform>die Tabelle hat %1 Zeile, der Lauf aber %2 Volumen. Geben Sie eine Kopfzeile und eine Zeile je Volumen an</numerusform>
            <numerusform>die Tabelle hat %1 Zeilen, der Lauf aber %2 Volumen. Geben Sie eine Kopfzeile und eine Zeile je Volumen an</numerusform>
        </translation>
    </message>
    <message>
        <source>the events end at %1, as if they counted the run&apos;s %2 volumes and not its %3 s. Give seconds or, if they are, add an event n/a for the rest at its end</source>
        <translation>die Ereignisse enden bei %1, als zählten sie die %2 Volumen des Laufs und nicht seine %3 s. Geben Sie Sekunden an, oder fügen Sie, wenn es Sekunden sind, ein Ereignis n/a für die Ruhe an seinem Ende hinzu</translation>
    </message>
    <message>
        <source>the duration is negative</source>
        <translation>die Dauer ist negativ</translation>
    </message>
    <message>
        <source>the onset %1 is far beyond the run&apos;s %2 s, and seems to be in milliseconds. Give seconds</source>
        <translation>der Onset %1 liegt weit hinter den %2 s des Laufs und scheint in Millisekunden zu sein. Geben Sie Sekunden an</translation>
    </message>
    <message>
        <source>the event begins at %1 s, past the end of the run (%2 volumes of %3 s). Remove it, or check the TR</source>
        <translation>das Ereignis beginnt bei %1 s, nach dem Ende des Laufs (%2 Volumen zu %3 s). Entfernen Sie es oder prüfen Sie die TR</translation>
    </message>
    <message>
        <source>the duration %1 is longer than the run&apos;s %2 s. Give seconds</source>
        <translation>die Dauer %1 ist länger als die %2 s des Laufs. Geben Sie Sekunden an</translation>
    </message>
    <message>
        <source>its events follow each other too closely to be trials, as the words of a story do. Give the file as &quot;words&quot; in place of &quot;events&quot;</source>
        <translation>ihre Ereignisse folgen für Durchgänge zu dicht aufeinander, wie die Wörter einer Geschichte. Geben Sie die Datei als &quot;words&quot; statt als &quot;events&quot; an</translation>
    </message>
    <message numerus="yes">
        <source>from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove them</source>
        <translation>
            <numerusform>ab hier beginnt %1 Wort nach dem Ende des Laufs (%2 Volumen zu %3 s). Prüfen Sie die TR und ob die Wörter zu diesem Lauf gehören; endete die Messung vorzeitig, entfernen Sie es</numerusform>
            <numerusform>ab hier beginnen %1 Wörter nach dem Ende des Laufs (%2 Volumen zu %3 s). Prüfen Sie die TR und ob die Wörter zu diesem Lauf gehören; endete die Messung vorzeitig, entfernen Sie sie</numerusform>
        </translation>
    </message>
    <message>
        <source>every word comes before the run. Check &quot;shift&quot;</source>
        <translation>alle Wörter liegen vor dem Lauf. Prüfen Sie &quot;shift&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its words come before the run. Check &quot;shift&quot;</source>
        <translation>
            <numerusform>%1 ihrer Wörter liegt vor dem Lauf. Prüfen Sie &quot;shift&quot;</numerusform>
            <numerusform>%1 ihrer Wörter liegen vor dem Lauf. Prüfen Sie &quot;shift&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>the words end at %1 s, but the run lasts %2 s. Check the TR</source>
        <translation>die Wörter enden bei %1 s, aber der Lauf dauert %2 s. Prüfen Sie die TR</translation>
    </message>
    <message>
        <source>its sidecar&apos;s VolumeTiming must be %1 rising times, one for each volume</source>
        <translation>VolumeTiming in der Begleitdatei muss %1 steigende Zeiten nennen, eine je Volumen</translation>
    </message>
    <message>
        <source>neither a sidecar nor the header gives a TR in seconds. Give it as &quot;tr&quot; under &quot;prepare&quot;</source>
        <translation>weder eine Sidecar-Datei noch der Header nennt eine TR in Sekunden. Geben Sie sie als &quot;tr&quot; unter &quot;prepare&quot; an</translation>
    </message>
    <message>
        <source>a story needs evenly spaced volumes, and its sidecar has VolumeTiming</source>
        <translation>eine Geschichte braucht gleichmäßig verteilte Volumen, aber die Begleitdatei hat VolumeTiming</translation>
    </message>
    <message>
        <source>the run has no trials. Give it &quot;events&quot; or &quot;timings&quot;</source>
        <translation>der Lauf hat keine Durchgänge. Geben Sie &quot;events&quot; oder &quot;timings&quot; an</translation>
    </message>
    <message>
        <source>no participant has raw runs or SPM&apos;s betas, so there is nothing to prepare</source>
        <translation>keine Person hat Rohläufe oder SPM-Betas, daher gibt es nichts aufzubereiten</translation>
    </message>
    <message>
        <source>stories have no patterns, so only the motion and the transform are written</source>
        <translation>Geschichten haben keine Muster, daher werden nur Bewegung und Transformation geschrieben</translation>
    </message>
    <message>
        <source>the participants&apos; meshes differ, so a vertex is not one place in all. Give the disc&apos;s &quot;participant&quot;</source>
        <translation>die Netze der Personen unterscheiden sich, ein Vertex ist also nicht bei allen derselbe Ort. Geben Sie &quot;participant&quot; der Scheibe an</translation>
    </message>
    <message>
        <source>Reading participants</source>
        <translation>Personen werden gelesen</translation>
    </message>
    <message>
        <source>every run is left out. Take one back, or leave the participant out</source>
        <translation>alle Läufe sind ausgelassen. Nehmen Sie einen wieder auf oder lassen Sie die Person aus</translation>
    </message>
    <message>
        <source>it has %1 values in each volume, but %2 has %3</source>
        <translation>sie hat %1 Werte in jedem Volumen, aber %2 hat %3</translation>
    </message>
    <message>
        <source>it lies on another grid than the first run, and is resliced to that</source>
        <translation>er liegt auf einem anderen Gitter als der erste Lauf und wird auf dieses umgerechnet</translation>
    </message>
    <message>
        <source>it is of another format than %1</source>
        <translation>sie hat ein anderes Format als %1</translation>
    </message>
    <message>
        <source>the matrix is square, and its rows are taken to be the volumes</source>
        <translation>die Matrix ist quadratisch, und ihre Zeilen gelten als die Volumen</translation>
    </message>
    <message>
        <source>a run is limited to %1 volumes and %2 GiB</source>
        <translation>ein Lauf ist auf %1 Volumen und %2 GiB begrenzt</translation>
    </message>
    <message>
        <source>z-scores need at least three trials in a run. Set &quot;zscore&quot; to false</source>
        <translation>z-Werte brauchen mindestens drei Durchgänge je Lauf. Setzen Sie &quot;zscore&quot; auf false</translation>
    </message>
    <message>
        <source>only an image on a grid can be masked or smoothed</source>
        <translation>nur ein Bild auf einem Gitter lässt sich maskieren oder glätten</translation>
    </message>
    <message>
        <source>the automatic brain mask keeps %1 of %2 voxels</source>
        <translation>die automatische Hirnmaske behält %1 von %2 Voxeln</translation>
    </message>
    <message>
        <source>registration needs images between 30 mm and 1 m across. Check the header&apos;s voxel size</source>
        <translation>die Registrierung braucht Bilder zwischen 30 mm und 1 m Ausdehnung. Prüfen Sie die Voxelgröße im Header</translation>
    </message>
    <message>
        <source>an image to register is blank</source>
        <translation>ein zu registrierendes Bild ist leer</translation>
    </message>
    <message>
        <source>the registration failed: the images do not look like one head. Check them, or give a &quot;transform&quot;</source>
        <translation>die Registrierung ist fehlgeschlagen: die Bilder sehen nicht nach demselben Kopf aus. Prüfen Sie sie oder geben Sie &quot;transform&quot; an</translation>
    </message>
    <message>
        <source>Registering</source>
        <translation>Registrierung</translation>
    </message>
    <message>
        <source>patterns show no anatomy, so they are taken to be in line with the anatomical image already</source>
        <translation>Muster zeigen keine Anatomie und gelten daher als bereits am anatomischen Bild ausgerichtet</translation>
    </message>
    <message>
        <source>a deformation has three values at each voxel, and this image has not</source>
        <translation>eine Deformation hat drei Werte je Voxel, dieses Bild aber nicht</translation>
    </message>
    <message>
        <source>this is FNIRT&apos;s deformation, or one that does not say what it holds. Give FLIRT&apos;s matrix or ANTs&apos; or SPM&apos;s deformation, or normalise the data first</source>
        <translation>dies ist eine Verformung von FNIRT oder eine, die ihren Inhalt nicht angibt. Geben Sie die Matrix von FLIRT oder eine Verformung von ANTs oder SPM an, oder normalisieren Sie die Daten vorher</translation>
    </message>
    <message>
        <source>nothing says which way this deformation goes. Begin its name with y_ or iy_, as SPM does</source>
        <translation>die Richtung dieser Verformung ist nicht erkennbar. Beginnen Sie ihren Namen wie SPM mit y_ oder iy_</translation>
    </message>
    <message>
        <source>only the transforms of ITK and ANTs can be chained. Give this one alone</source>
        <translation>nur Transformationen von ITK und ANTs lassen sich verketten. Geben Sie diese allein an</translation>
    </message>
    <message>
        <source>it has no vector for the anchors %1. Replace them with &quot;substitute&quot;</source>
        <translation>es gibt keinen Vektor für die Anker %1. Ersetzen Sie sie mit &quot;substitute&quot;</translation>
    </message>
    <message>
        <source>its vectors are shorter than those that the LSTM was trained on</source>
        <translation>die Vektoren sind kürzer als die, mit denen das LSTM trainiert wurde</translation>
    </message>
    <message>
        <source>it has no vector for %1. Replace them with &quot;substitute&quot;, or leave these stimuli out with &quot;exclude&quot;: %2</source>
        <translation>es gibt keinen Vektor für %1. Ersetzen Sie diese Wörter mit &quot;substitute&quot; oder lassen Sie diese Stimuli mit &quot;exclude&quot; aus: %2</translation>
    </message>
    <message>
        <source>these words have no vector, and are skipped: %1</source>
        <translation>diese Wörter haben keinen Vektor und werden übersprungen: %1</translation>
    </message>
    <message>
        <source>tags and dependencies need a parsed corpus, in files that end in .conllu</source>
        <translation>Tags und Dependenzen brauchen ein geparstes Korpus, in Dateien mit der Endung .conllu</translation>
    </message>
    <message>
        <source>Counting the corpus</source>
        <translation>Korpus wird ausgezählt</translation>
    </message>
    <message>
        <source>Learning from the corpus</source>
        <translation>Lernen aus dem Korpus</translation>
    </message>
    <message>
        <source>the corpus gives %1 words and %2 contexts, too few for %3 dimensions. Ask for fewer, or lower the least count</source>
        <translation>das Korpus ergibt %1 Wörter und %2 Kontexte, zu wenige für %3 Dimensionen. Verlangen Sie weniger oder senken Sie die Mindestanzahl</translation>
    </message>
    <message>
        <source>%1 holds %2 words in %3 dimensions</source>
        <translation>%1 enthält %2 Wörter in %3 Dimensionen</translation>
    </message>
    <message>
        <source>in the sentence that ends at line %1, a word&apos;s head is not in the sentence</source>
        <translation>im Satz, der in Zeile %1 endet, liegt der Kopf eines Worts außerhalb des Satzes</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</source>
        <translation>
            <numerusform>Zeile %1 hat %2 Feld; CoNLL-U hat 10, durch Tabulatoren getrennt</numerusform>
            <numerusform>Zeile %1 hat %2 Felder; CoNLL-U hat 10, durch Tabulatoren getrennt</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the corpus</source>
        <translation>Korpus wird gelesen</translation>
    </message>
    <message>
        <source>Reducing the dimensions</source>
        <translation>Dimensionen werden reduziert</translation>
    </message>
    <message>
        <source>this is not a folder that holds a folder of images for each word</source>
        <translation>dies ist kein Ordner, der für jedes Wort einen Bilderordner enthält</translation>
    </message>
    <message>
        <source>Showing images to the network</source>
        <translation>Bilder werden dem Netz gezeigt</translation>
    </message>
    <message numerus="yes">
        <source>%1 images, seen by the layer &quot;%2&quot; with %3 features</source>
        <translation>
            <numerusform>%1 Bild, gesehen von der Schicht &quot;%2&quot; mit %3 Merkmalen</numerusform>
            <numerusform>%1 Bilder, gesehen von der Schicht &quot;%2&quot; mit %3 Merkmalen</numerusform>
        </translation>
    </message>
    <message>
        <source>the network cannot be run: %1</source>
        <translation>das Netz lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>the network&apos;s input is not one batch of images as floats, with 1 or 3 channels. It has %1 input(s) of size %2</source>
        <translation>die Eingabe des Netzes ist nicht ein Batch von Bildern als Gleitkommazahlen mit 1 oder 3 Kanälen. Es hat %1 Eingabe(n) der Größe %2</translation>
    </message>
    <message>
        <source>the image cannot be read (%1). Replace or remove it</source>
        <translation>das Bild lässt sich nicht lesen (%1). Ersetzen oder entfernen Sie es</translation>
    </message>
    <message>
        <source>the layer does not hold real numbers for each image. Choose another</source>
        <translation>die Schicht enthält nicht für jedes Bild reelle Zahlen. Wählen Sie eine andere</translation>
    </message>
    <message>
        <source>this is not an LSTM that Voxicon saved, or it is truncated</source>
        <translation>dies ist kein von Voxicon gespeichertes LSTM, oder es ist abgeschnitten</translation>
    </message>
    <message>
        <source>its format is that of a newer Voxicon. Update Voxicon to open it</source>
        <translation>das Format stammt von einem neueren Voxicon. Aktualisieren Sie Voxicon, um die Datei zu öffnen</translation>
    </message>
    <message>
        <source>Training the LSTM</source>
        <translation>LSTM wird trainiert</translation>
    </message>
    <message>
        <source>the training has diverged. Lower the learning rate</source>
        <translation>das Training ist divergiert. Senken Sie die Lernrate</translation>
    </message>
    <message>
        <source>%1 holds epoch %2, which gets %3% of the validation pairs right; the commonest label gets %4%</source>
        <translation>%1 enthält Epoche %2, die %3 % der Validierungspaare richtig löst; das häufigste Label erreicht %4 %</translation>
    </message>
    <message>
        <source>it holds too few labelled pairs</source>
        <translation>die Datei enthält zu wenige Paare mit Label</translation>
    </message>
    <message numerus="yes">
        <source>its vectors have %1 dimensions, but the LSTM takes %2</source>
        <translation>
            <numerusform>die Vektoren haben %1 Dimension, das LSTM verlangt aber %2</numerusform>
            <numerusform>die Vektoren haben %1 Dimensionen, das LSTM verlangt aber %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its size is %1, but the stories have %2 words, without the marks for pauses and noises. Give a row for each</source>
        <translation>ihre Größe ist %1, aber die Geschichten haben %2 Wörter, ohne die Marken für Pausen und Geräusche. Geben Sie für jedes eine Zeile an</translation>
    </message>
    <message>
        <source>its values are too large to compare. Scale them down</source>
        <translation>die Werte sind zum Vergleichen zu groß. Skalieren Sie sie herunter</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;</source>
        <translation>Modell &quot;%1&quot;</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;: %2</source>
        <translation>Modell &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the model does not know %1. Try other words</source>
        <translation>das Modell kennt %1 nicht. Versuchen Sie andere Wörter</translation>
    </message>
    <message>
        <source>the value is missing. Fill it in</source>
        <translation>der Wert fehlt. Tragen Sie ihn ein</translation>
    </message>
    <message>
        <source>this is text, and no two stimuli have the same, so the model would be constant. Write numbers without units</source>
        <translation>dies ist Text, und keine zwei Stimuli haben denselben, das Modell wäre also konstant. Schreiben Sie Zahlen ohne Einheit</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; seems to number categories, and is left out. To use it as a feature, rename it</source>
        <translation>die Spalte „%1“ scheint Kategorien zu nummerieren und wird weggelassen. Um sie als Merkmal zu verwenden, benennen Sie sie um</translation>
    </message>
    <message>
        <source>there are labels but no features. Separate the columns with tabs, commas, semicolons or spaces</source>
        <translation>es gibt Labels, aber keine Merkmale. Trennen Sie die Spalten mit Tabulatoren, Kommas, Semikolons oder Leerzeichen</translation>
    </message>
    <message>
        <source>a feature of &quot;%1&quot; is missing or infinite. Fill it in</source>
        <translation>ein Merkmal von &quot;%1&quot; fehlt oder ist unendlich. Tragen Sie es ein</translation>
    </message>
    <message>
        <source>it has the layers 1 to %1, and no layer &quot;%2&quot;</source>
        <translation>es hat die Schichten 1 bis %1 und keine Schicht „%2“</translation>
    </message>
    <message>
        <source>values such as &quot;%1&quot; count as categories. For quantities, write numbers without units</source>
        <translation>Werte wie „%1“ gelten als Kategorien. Schreiben Sie Größen als Zahlen ohne Einheit</translation>
    </message>
    <message numerus="yes">
        <source>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</source>
        <translation>
            <numerusform>die Vektoren haben %1 Dimension, zu wenig, um aus jedem Teil %2 zu nehmen</numerusform>
            <numerusform>die Vektoren haben %1 Dimensionen, zu wenige oder zu ungleich verteilt, um aus jedem Teil %2 zu nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>it asks for dimension %1, but the vectors have %2</source>
        <translation>verlangt ist Dimension %1, doch die Vektoren haben %2</translation>
    </message>
    <message>
        <source>Looking for neighbours</source>
        <translation>Nachbarn werden gesucht</translation>
    </message>
    <message>
        <source>it has no vector for %1</source>
        <translation>es gibt keinen Vektor für %1</translation>
    </message>
    <message>
        <source>the scores have no factor &quot;%1&quot;, only %2</source>
        <translation>die Werte haben keinen Faktor &quot;%1&quot;, nur %2</translation>
    </message>
    <message>
        <source>no score has &quot;%1&quot; as its %2, only %3</source>
        <translation>kein Wert hat &quot;%1&quot; als %2, nur %3</translation>
    </message>
    <message>
        <source>the scores cannot be paired, because several are like %1. Give them a factor that says which belong together</source>
        <translation>die Werte lassen sich nicht paaren, weil mehrere wie %1 sind. Geben Sie ihnen einen Faktor, der sagt, welche zusammengehören</translation>
    </message>
    <message>
        <source>the score of %1 has no partner. Leave it out with &quot;where&quot;</source>
        <translation>der Wert von %1 hat keinen Partner. Lassen Sie ihn mit &quot;where&quot; aus</translation>
    </message>
    <message>
        <source>a contrast takes two levels of %1, which has %2</source>
        <translation>ein Kontrast verlangt zwei Stufen von %1; vorhanden: %2</translation>
    </message>
    <message>
        <source>the score of %1 is missing. Leave it out with &quot;where&quot;</source>
        <translation>der Wert von %1 fehlt. Lassen Sie ihn mit &quot;where&quot; aus</translation>
    </message>
    <message>
        <source>the cell %1 has %2 scores, and a two-way ANOVA takes one. Choose among %3 with &quot;where&quot;</source>
        <translation>die Zelle %1 hat %2 Werte, eine zweifaktorielle ANOVA verlangt aber einen. Wählen Sie mit &quot;where&quot; unter %3</translation>
    </message>
    <message>
        <source>the table is unbalanced: the cell %1, %2 has %3 of %4 scores. Leave it out with &quot;where&quot;</source>
        <translation>die Tabelle ist unbalanciert: die Zelle %1, %2 hat %3 von %4 Werten. Lassen Sie sie mit &quot;where&quot; aus</translation>
    </message>
    <message>
        <source>both %1 and %2 divide the people into groups. Put one of them under &quot;each&quot;</source>
        <translation>sowohl %1 als auch %2 teilen die Personen in Gruppen. Setzen Sie eines davon unter &quot;each&quot;</translation>
    </message>
    <message>
        <source>a test over participants needs at least two. One participant has the permutation p of each score</source>
        <translation>ein Test über Personen braucht mindestens zwei. Für eine einzelne Person gibt es das Permutations-p jedes Werts</translation>
    </message>
    <message>
        <source>an ANOVA takes one or two factors, a regression one, and a t test one or none</source>
        <translation>eine ANOVA verlangt einen oder zwei Faktoren, eine Regression einen, ein t-Test einen oder keinen</translation>
    </message>
    <message>
        <source>the table is unbalanced: &quot;%1&quot; has %2 scores and &quot;%3&quot; has %4. Leave some out with &quot;where&quot;</source>
        <translation>die Tabelle ist unbalanciert: &quot;%1&quot; hat %2 Werte und &quot;%3&quot; hat %4. Lassen Sie einige mit &quot;where&quot; aus</translation>
    </message>
    <message>
        <source>these scores have no chance level. Name a factor or a contrast</source>
        <translation>diese Werte haben kein Zufallsniveau. Nennen Sie einen Faktor oder einen Kontrast</translation>
    </message>
    <message>
        <source>the chance level of %1 is unknown: the analysis has no shuffles, or its design cannot tell the model from noise</source>
        <translation>das Zufallsniveau von %1 ist unbekannt: Die Analyse hat keine Permutationen, oder ihr Design kann das Modell nicht von Rauschen unterscheiden</translation>
    </message>
    <message>
        <source>above chance</source>
        <translation>über Zufall</translation>
    </message>
    <message>
        <source>a t test needs two levels of %1, which has %2</source>
        <translation>ein t-Test braucht zwei Stufen von %1; vorhanden: %2</translation>
    </message>
    <message>
        <source>a regression needs numbers, and %1 has &quot;%2&quot;</source>
        <translation>eine Regression braucht Zahlen, und %1 hat &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the rows &quot;mean&quot; and &quot;group&quot; are left out; &quot;where&quot; can choose one of them instead</source>
        <translation>die Zeilen &quot;mean&quot; und &quot;group&quot; werden ausgelassen; mit &quot;where&quot; lässt sich stattdessen eine davon wählen</translation>
    </message>
    <message>
        <source>these participants have no %1, and are left out: %2</source>
        <translation>diesen Personen fehlt %1, und sie werden ausgelassen: %2</translation>
    </message>
    <message>
        <source>these models have no %1, and are left out: %2</source>
        <translation>diese Modelle haben keinen Wert für %1 und werden ausgelassen: %2</translation>
    </message>
    <message>
        <source>the scores of several analyses would be averaged. Choose among them with &quot;where&quot;, or keep them apart with &quot;each&quot;</source>
        <translation>die Werte mehrerer Analysen würden gemittelt. Wählen Sie mit &quot;where&quot; eine aus, oder trennen Sie sie mit &quot;each&quot;</translation>
    </message>
    <message>
        <source>there are no scores to test</source>
        <translation>es gibt keine Werte zu testen</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores, by %2</source>
        <translation>
            <numerusform>%1 Wert, nach %2</numerusform>
            <numerusform>%1 Werte, nach %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 participants</source>
        <translation>
            <numerusform>%1 Person</numerusform>
            <numerusform>%1 Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>scores are averaged over %1</source>
        <translation>die Werte sind über %1 gemittelt</translation>
    </message>
    <message>
        <source>the design resembles a model here, so its chance level is an estimate</source>
        <translation>das Design ähnelt hier einem Modell, dessen Zufallsniveau daher geschätzt ist</translation>
    </message>
    <message>
        <source>a mean is n/a where one of its scores is missing</source>
        <translation>ein Mittelwert ist n. v., wo einer seiner Werte fehlt</translation>
    </message>
    <message>
        <source>the units of this test are scores, not participants. They come from the same brains, so its p does not carry over to other people</source>
        <translation>die Einheiten dieses Tests sind Werte, nicht Personen. Sie stammen aus denselben Gehirnen, daher lässt sich sein p nicht auf andere Menschen übertragen</translation>
    </message>
    <message>
        <source>the result holds for these stimuli. A p that allows for other stimuli needs the analysis&apos;s shuffles, in a test of the study</source>
        <translation>das Ergebnis gilt für diese Stimuli. Ein p, das andere Stimuli berücksichtigt, braucht die Permutationen der Analyse in einem Test der Studie</translation>
    </message>
    <message>
        <source>there are too few observations to estimate an error</source>
        <translation>es gibt zu wenige Beobachtungen, um einen Fehler zu schätzen</translation>
    </message>
    <message>
        <source>the scores do not vary, so there is no error to test against</source>
        <translation>die Werte variieren nicht, daher gibt es keinen Fehler, gegen den sich testen ließe</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two levels of each factor</source>
        <translation>eine ANOVA braucht mindestens zwei Stufen jedes Faktors</translation>
    </message>
    <message>
        <source>a regression needs at least two levels of its factor</source>
        <translation>eine Regression braucht mindestens zwei Stufen ihres Faktors</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>A BIDS dataset, or fMRIPrep&apos;s derivatives.</source>
        <translation>Ein BIDS-Datensatz oder die Derivate von fMRIPrep.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Stimulus column</source>
        <translation>Stimulusspalte</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus.</source>
        <translation>Die Spalte der Ereignisse, die den Stimulus nennt.</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation>Standardmäßig alle.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Which of fMRIPrep&apos;s outputs to take; by default an MNI one.</source>
        <translation>Welche Ausgabe von fMRIPrep verwendet wird; standardmäßig eine im MNI-Raum.</translation>
    </message>
    <message>
        <source>Raw dataset</source>
        <translation>Rohdatensatz</translation>
    </message>
    <message>
        <source>Where the events are, if the derivatives do not lie within it.</source>
        <translation>Wo die Ereignisse liegen, falls die Derivate nicht darin liegen.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>The study file to write.</source>
        <translation>Die zu schreibende Studiendatei.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ist keines von %2</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>For outputs on the cortex, if fMRIPrep&apos;s folder lacks their midthickness.</source>
        <translation>Für Ausgaben auf dem Kortex, wenn im Ordner von fMRIPrep ihre Midthickness fehlt.</translation>
    </message>
    <message>
        <source>it has no sidecar, and the raw runs differ in their TR. Copy their sidecars here</source>
        <translation>es fehlt die Begleitdatei, und die Rohdaten der Läufe haben verschiedene TR. Kopieren Sie deren Begleitdateien hierher</translation>
    </message>
    <message>
        <source>no events file belongs to this run</source>
        <translation>zu diesem Lauf gehört keine Ereignisdatei</translation>
    </message>
    <message>
        <source>this is one of several echoes. Combine them first, as fMRIPrep does</source>
        <translation>dies ist eines von mehreren Echos. Kombinieren Sie sie zuerst, wie fMRIPrep es tut</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s folder lacks the mesh of this space. Give both hemispheres&apos; midthickness as &quot;surface&quot;</source>
        <translation>im Ordner von fMRIPrep fehlt das Netz dieses Raums. Geben Sie die Midthickness beider Hemisphären als &quot;surface&quot; an</translation>
    </message>
    <message>
        <source>its session has an anatomy of its own, so the runs do not share a space. Choose an MNI space</source>
        <translation>seine Sitzung hat eine eigene Anatomie, die Läufe liegen also nicht in einem Raum. Wählen Sie einen MNI-Raum</translation>
    </message>
    <message>
        <source>this is the same run as %1. Move one of them out of the dataset</source>
        <translation>dies ist derselbe Lauf wie %1. Verschieben Sie eine der Dateien aus dem Datensatz</translation>
    </message>
    <message>
        <source>this run has no confounds file, but others have</source>
        <translation>dieser Lauf hat keine Datei mit Störgrößen, andere aber schon</translation>
    </message>
    <message>
        <source>there are no runs here, such as sub-01/func/sub-01_task-words_bold.nii.gz</source>
        <translation>hier gibt es keine Läufe wie sub-01/func/sub-01_task-words_bold.nii.gz</translation>
    </message>
    <message>
        <source>this run is not there in the space %1. Choose another space, or leave the participant out</source>
        <translation>diesen Lauf gibt es im Raum %1 nicht. Wählen Sie einen anderen Raum, oder lassen Sie die Person aus</translation>
    </message>
    <message>
        <source>choose a task: %1</source>
        <translation>wählen Sie eine Aufgabe: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs of stories, with %3 words, %4 of them different</source>
        <translation>
            <numerusform>%1: %2 Lauf mit einer Geschichte, %3 Wörter, davon %4 verschiedene</numerusform>
            <numerusform>%1: %2 Läufe mit Geschichten, %3 Wörter, davon %4 verschiedene</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs, %3 trials, %4 stimuli</source>
        <translation>
            <numerusform>%1: %2 Lauf, %3 Durchgänge, %4 Stimuli</numerusform>
            <numerusform>%1: %2 Läufe, %3 Durchgänge, %4 Stimuli</numerusform>
        </translation>
    </message>
    <message>
        <source>these have no runs of the task: %1</source>
        <translation>diese haben keine Läufe der Aufgabe: %1</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>erwartet wurde Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>expected one file, or one for each hemisphere</source>
        <translation>erwartet wird eine Datei oder eine je Hemisphäre</translation>
    </message>
    <message>
        <source>expected a file name in quotes</source>
        <translation>erwartet wurde ein Dateiname in Anführungszeichen</translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation>der Dateiname ist leer</translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation>erwartet wurde true oder false, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wurde eine ganze Zahl</translation>
    </message>
    <message>
        <source>its XML is damaged (%1). Copy or download it again</source>
        <translation>ihr XML ist beschädigt (%1). Kopieren oder laden Sie sie erneut</translation>
    </message>
    <message>
        <source>this is no workbook of Excel&apos;s. Save it as .xlsx or as CSV</source>
        <translation>das ist keine Excel-Arbeitsmappe. Speichern Sie sie als .xlsx oder als CSV</translation>
    </message>
    <message>
        <source>a workbook without a password</source>
        <translation>eine Arbeitsmappe ohne Passwort</translation>
    </message>
    <message>
        <source>row %1 has a formula that was never calculated. Open the workbook in a spreadsheet program, and save it</source>
        <translation>Zeile %1 hat eine Formel, die nie berechnet wurde. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie</translation>
    </message>
    <message>
        <source>it has the sheets %1. Name one after the file, as in %2</source>
        <translation>sie hat die Blätter %1. Nennen Sie eines hinter der Datei, wie in %2</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>expected keys and values in braces</source>
        <translation>erwartet wurden Schlüssel und Werte in geschweiften Klammern</translation>
    </message>
    <message>
        <source>expected three numbers in brackets: [x, y, z]</source>
        <translation>erwartet wurden drei Zahlen in eckigen Klammern: [x, y, z]</translation>
    </message>
    <message>
        <source>expected ranges of a first and a last dimension, such as [[1, 300], [1001, 1300]]</source>
        <translation>erwartet wurden Bereiche aus erster und letzter Dimension, etwa [[1, 300], [1001, 1300]]</translation>
    </message>
    <message>
        <source>MNI</source>
        <translation>MNI</translation>
    </message>
    <message>
        <source>Talairach (Lancaster)</source>
        <translation>Talairach (Lancaster)</translation>
    </message>
    <message>
        <source>Talairach (Brett)</source>
        <translation>Talairach (Brett)</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Crossnobis</source>
        <translation>Crossnobis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Extra columns</source>
        <translation>Weitere Spalten</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as hemisphere=left.</source>
        <translation>Zusätzliche Spalten der Ergebnisse, etwa hemisphere=left.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Stimuli to leave out for all participants and models.</source>
        <translation>Stimuli, die für alle Personen und Modelle ausgelassen werden.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>In millimetres: right, anterior, superior.</source>
        <translation>In Millimetern: rechts, anterior, superior.</translation>
    </message>
    <message>
        <source>Given in</source>
        <translation>Angegeben in</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Move the centre to the nearest voxel&apos;s.</source>
        <translation>Das Zentrum auf das des nächsten Voxels verschieben.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>A list with the stimulus of each row. A .mat file may hold it itself.</source>
        <translation>Eine Liste mit dem Stimulus jeder Zeile. Eine .mat-Datei kann sie selbst enthalten.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The matrix to take, if a .mat file holds several.</source>
        <translation>Die zu verwendende Matrix, falls eine .mat-Datei mehrere enthält.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>A table with a row per volume: a stimulus column, and optionally a run column.</source>
        <translation>Eine Tabelle mit einer Zeile je Volumen: eine Spalte stimulus und optional eine Spalte run.</translation>
    </message>
    <message>
        <source>Mitchell file</source>
        <translation>Mitchell-Datei</translation>
    </message>
    <message>
        <source>A data-science-P*.mat of Mitchell et al. (2008).</source>
        <translation>Eine data-science-P*.mat von Mitchell et al. (2008).</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Snap to a voxel</source>
        <translation>Auf ein Voxel setzen</translation>
    </message>
    <message>
        <source>Found by looking around</source>
        <translation>Durch Umsehen gefunden</translation>
    </message>
    <message>
        <source>The column of the table that names the stimulus.</source>
        <translation>Die Spalte der Tabelle, die den Stimulus nennt.</translation>
    </message>
    <message>
        <source>A square table of similarities, labelled on both axes.</source>
        <translation>Eine quadratische Tabelle von Ähnlichkeiten, auf beiden Achsen beschriftet.</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Sie enthält</translation>
    </message>
    <message>
        <source>Needed where the matrix looks like one of correlations.</source>
        <translation>Nötig, wenn die Matrix wie eine Korrelationsmatrix aussieht.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Dissimilarities</source>
        <translation>Unähnlichkeiten</translation>
    </message>
    <message>
        <source>Similarities</source>
        <translation>Ähnlichkeiten</translation>
    </message>
    <message>
        <source>A 4-D image, a list of 3-D images, CIFTI or GIFTI files, or a table with a row per trial.</source>
        <translation>Ein 4-D-Bild, eine Liste von 3-D-Bildern, CIFTI- oder GIFTI-Dateien oder eine Tabelle mit einer Zeile je Durchgang.</translation>
    </message>
    <message>
        <source>Run column</source>
        <translation>Spalte der Läufe</translation>
    </message>
    <message>
        <source>The column of the table that numbers the runs.</source>
        <translation>Die Spalte der Tabelle, die die Läufe nummeriert.</translation>
    </message>
    <message>
        <source>A square table of dissimilarities, labelled on both axes.</source>
        <translation>Eine quadratische Tabelle von Unähnlichkeiten, an beiden Achsen beschriftet.</translation>
    </message>
    <message>
        <source>Brain mask</source>
        <translation>Hirnmaske</translation>
    </message>
    <message>
        <source>Only voxels where this image is above zero are used.</source>
        <translation>Nur Voxel, in denen dieses Bild über null liegt, werden verwendet.</translation>
    </message>
    <message>
        <source>For data on the cortex: fsaverage5, or each hemisphere&apos;s midthickness, with any inflated and flat meshes.</source>
        <translation>Für Daten auf dem Kortex: fsaverage5 oder die Midthickness jeder Hemisphäre, dazu etwaige aufgeblähte und flache Netze.</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>Anatomie</translation>
    </message>
    <message>
        <source>A T1 image. Through it, a participant in native space is registered to the template.</source>
        <translation>Ein T1-Bild. Darüber wird eine Person im nativen Raum auf das Template registriert.</translation>
    </message>
    <message>
        <source>In native space, regions in MNI space need an anatomy or a transform. Raw runs are native unless this says otherwise.</source>
        <translation>Im nativen Raum brauchen Regionen im MNI-Raum eine Anatomie oder eine Transformation. Rohläufe sind nativ, sofern hier nichts anderes steht.</translation>
    </message>
    <message>
        <source>The image&apos;s own</source>
        <translation>Wie im Bild</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>Nativ</translation>
    </message>
    <message>
        <source>SPM folder</source>
        <translation>SPM-Ordner</translation>
    </message>
    <message>
        <source>A first-level model with its betas.</source>
        <translation>Ein First-Level-Modell mit seinen Betas.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>To the template, from ITK, ANTs, FLIRT or SPM. It replaces Voxicon&apos;s registration.</source>
        <translation>Zum Template, von ITK, ANTs, FLIRT oder SPM. Sie ersetzt die Registrierung durch Voxicon.</translation>
    </message>
    <message>
        <source>It is from</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>The image that the transform was made for.</source>
        <translation>Das Bild, für das die Transformation erstellt wurde.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>The anatomy</source>
        <translation>Die Anatomie</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Aufbereitung</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as group=patient or age=34.</source>
        <translation>Zusätzliche Spalten der Ergebnisse, etwa group=patient oder age=34.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>A table with a row per stimulus, labelled in the first column.</source>
        <translation>Eine Tabelle mit einer Zeile je Stimulus und den Labels in der ersten Spalte.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>A column of the stimuli table: same or different for text, the difference for numbers.</source>
        <translation>Eine Spalte der Stimulustabelle: bei Text gleich oder verschieden, bei Zahlen die Differenz.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file: plain, gzipped or in a zip.</source>
        <translation>Eine GloVe-, word2vec- oder fastText-Datei: unkomprimiert, als gzip oder in einem Zip-Archiv.</translation>
    </message>
    <message>
        <source>In the zip</source>
        <translation>Im Zip-Archiv</translation>
    </message>
    <message>
        <source>The file to take, if a zip holds several.</source>
        <translation>Die zu verwendende Datei, falls ein Zip-Archiv mehrere enthält.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>A folder with a folder of images for each word or phrase.</source>
        <translation>Ein Ordner mit einem Bilderordner für jedes Wort oder jede Phrase.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>An image network as an ONNX file.</source>
        <translation>Ein Bildnetz als ONNX-Datei.</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>A language model as a GGUF file. Each of its layers becomes a model.</source>
        <translation>Ein Sprachmodell als GGUF-Datei. Jede seiner Schichten wird ein Modell.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>A model without meaning, which others have to beat.</source>
        <translation>Ein Modell ohne Bedeutung, das andere schlagen müssen.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Word rate</source>
        <translation>Wortrate</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>The form of pixels that the network was trained on.</source>
        <translation>Die Form der Pixel, mit der das Netz trainiert wurde.</translation>
    </message>
    <message>
        <source>ImageNet z-scores</source>
        <translation>ImageNet-z-Werte</translation>
    </message>
    <message>
        <source>Caffe BGR</source>
        <translation>Caffe BGR</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1 bis 1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 bis 255</translation>
    </message>
    <message>
        <source>For a layer that is a map: average each channel over it, or keep every place.</source>
        <translation>Für eine Schicht, die eine Karte ist: jeden Kanal darüber mitteln oder jeden Ort behalten.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Alle behalten</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Expands into the models of a published study.</source>
        <translation>Ergibt die Modelle einer veröffentlichten Studie.</translation>
    </message>
    <message>
        <source>Likeliest label</source>
        <translation>Wahrscheinlichstes</translation>
    </message>
    <message>
        <source>Each label apart</source>
        <translation>Jedes Label einzeln</translation>
    </message>
    <message>
        <source>From the same data</source>
        <translation>Aus denselben Daten</translation>
    </message>
    <message>
        <source>Table of participants</source>
        <translation>Tabelle der Personen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A mesh of %1 vertices</source>
        <translation>Ein Netz mit %1 Vertices</translation>
    </message>
    <message>
        <source>Surface: %1 × %2</source>
        <translation>Oberfläche: %1 × %2</translation>
    </message>
    <message>
        <source>Left vertices</source>
        <translation>Vertices links</translation>
    </message>
    <message>
        <source>Right vertices</source>
        <translation>Vertices rechts</translation>
    </message>
    <message>
        <source>Parcels</source>
        <translation>Parzellen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Both hemispheres. %1</source>
        <translation>Beide Hemisphären. %1</translation>
    </message>
    <message>
        <source>An atlas whose labels, in rising order, are the columns of the data.</source>
        <translation>Ein Atlas, dessen Label in aufsteigender Folge die Spalten der Daten sind.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>A table with the x, y and z, in millimetres, of each column of the data.</source>
        <translation>Eine Tabelle mit x, y und z jeder Spalte der Daten, in Millimetern.</translation>
    </message>
    <message>
        <source>Only this layer. An image network gives its last hidden one by default.</source>
        <translation>Nur diese Schicht. Ein Bildnetz liefert standardmäßig seine letzte verborgene.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>A model for each of these layers, or for &quot;all&quot;. A transformer&apos;s are numbers, from 1.</source>
        <translation>Ein Modell für jede dieser Schichten, oder für &quot;all&quot;. Die eines Transformers sind Zahlen ab 1.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value are read in the table&apos;s order, each after those before it.</source>
        <translation>Eine Spalte der Stimulustabelle, etwa der Absatz. Stimuli mit demselben Wert werden in der Reihenfolge der Tabelle gelesen, jeder nach den vorigen.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Which of a stimulus&apos;s tokens make its vector.</source>
        <translation>Welche Token eines Stimulus seinen Vektor bilden.</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>Ihr Mittel</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>Das letzte</translation>
    </message>
    <message>
        <source>Surprisal</source>
        <translation>Surprisal</translation>
    </message>
    <message>
        <source>Add a model of how unexpected each stimulus is, in bits.</source>
        <translation>Ein Modell dafür hinzufügen, wie unerwartet jeder Stimulus ist, in Bit.</translation>
    </message>
    <message>
        <source>Image positions</source>
        <translation>Stellen im Bild</translation>
    </message>
    <message>
        <source>36 of nouns</source>
        <translation>36 für Substantive</translation>
    </message>
    <message>
        <source>5 of sentences</source>
        <translation>5 für Sätze</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>The columns of the stimuli table that hold the text; by default the label itself.</source>
        <translation>Die Spalten der Stimulustabelle, die den Text enthalten; standardmäßig das Label selbst.</translation>
    </message>
    <message>
        <source>How the vectors of several words become one.</source>
        <translation>Wie aus den Vektoren mehrerer Wörter einer wird.</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Verketten</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Whole phrase</source>
        <translation>Ganze Phrase</translation>
    </message>
    <message>
        <source>A network that Voxicon has trained.</source>
        <translation>Ein von Voxicon trainiertes Netz.</translation>
    </message>
    <message>
        <source>Replace each vector by its cosines to these words.</source>
        <translation>Jeden Vektor durch seine Kosinuswerte zu diesen Wörtern ersetzen.</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Words to look up in place of others, such as igloo=hut.</source>
        <translation>Wörter, die anstelle anderer nachgeschlagen werden, etwa igloo=hut.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Wenn es fehlt</translation>
    </message>
    <message>
        <source>What a word without a vector leads to.</source>
        <translation>Wozu ein Wort ohne Vektor führt.</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Skip the word</source>
        <translation>Wort überspringen</translation>
    </message>
    <message>
        <source>For a file with rows such as bear/NN: which rows of a word are averaged.</source>
        <translation>Für eine Datei mit Zeilen wie bear/NN: welche Zeilen eines Worts gemittelt werden.</translation>
    </message>
    <message>
        <source>Untagged file</source>
        <translation>Datei ohne Tags</translation>
    </message>
    <message>
        <source>With phrases</source>
        <translation>Mit Phrasen</translation>
    </message>
    <message>
        <source>Every tag</source>
        <translation>Jedes Tag</translation>
    </message>
    <message>
        <source>Nouns; verb anchors</source>
        <translation>Substantive; Verbanker</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>The ranges to keep, such as [[1, 300]].</source>
        <translation>Die zu behaltenden Bereiche, etwa [[1, 300]].</translation>
    </message>
    <message>
        <source>For a file whose vectors are a document half and a dependency half.</source>
        <translation>Für eine Datei, deren Vektoren aus einer Dokument- und einer Dependenzhälfte bestehen.</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Dokument</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Dependenz</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Keep only this many dimensions, from the start of each half that is used.</source>
        <translation>Nur so viele Dimensionen behalten, vom Anfang jeder verwendeten Hälfte an.</translation>
    </message>
    <message>
        <source>Whether the document half comes first. In it, the neighbours of dog are vet and leash, not cat.</source>
        <translation>Ob die Dokumenthälfte zuerst kommt. In ihr sind die Nachbarn von Hund Tierarzt und Leine, nicht Katze.</translation>
    </message>
    <message>
        <source>Whether each feature is standardised. By default for a transformer, and if there are fewer than three.</source>
        <translation>Ob jedes Merkmal standardisiert wird. Standardmäßig bei einem Transformer und bei weniger als drei.</translation>
    </message>
    <message>
        <source>An image or surface file whose values are labels, or one of FSL&apos;s XML files.</source>
        <translation>Ein Bild oder eine Oberflächendatei, deren Werte Labels sind, oder eine XML-Datei von FSL.</translation>
    </message>
    <message>
        <source>The value that a voxel must reach. A mask of fractions is by default cut at 0.5.</source>
        <translation>Der Wert, den ein Voxel erreichen muss. Eine Maske aus Anteilen wird standardmäßig bei 0,5 geschnitten.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>By default correlation, or Euclidean for fewer than three features.</source>
        <translation>Standardmäßig Korrelation, bei weniger als drei Merkmalen euklidisch.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>z-Werte</translation>
    </message>
    <message>
        <source>Makes a model for each combination, such as {&quot;size&quot;: [50, 100]}.</source>
        <translation>Erzeugt ein Modell für jede Kombination, etwa {&quot;size&quot;: [50, 100]}.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation>In Millimetern.</translation>
    </message>
    <message>
        <source>It was found by looking around, so its plain p value is too small.</source>
        <translation>Sie wurde durch Herumsuchen gefunden, daher ist ihr einfacher p-Wert zu klein.</translation>
    </message>
    <message>
        <source>Text is in</source>
        <translation>Text steht in</translation>
    </message>
    <message>
        <source>The label</source>
        <translation>Das Label</translation>
    </message>
    <message>
        <source>Combine words by</source>
        <translation>Wörter verbinden</translation>
    </message>
    <message>
        <source>Anchor words</source>
        <translation>Ankerwörter</translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation>Unbekannte Wörter</translation>
    </message>
    <message>
        <source>Word senses</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>Sign before a tag</source>
        <translation>Zeichen vor dem Tag</translation>
    </message>
    <message>
        <source>Sign within a phrase</source>
        <translation>Zeichen in Phrasen</translation>
    </message>
    <message>
        <source>Half of the vector</source>
        <translation>Hälfte des Vektors</translation>
    </message>
    <message>
        <source>First dimensions</source>
        <translation>Erste Dimensionen</translation>
    </message>
    <message>
        <source>Document half first</source>
        <translation>Dokumente zuerst</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>A participant in whose own space the centre is given. The sphere then applies to nobody else.</source>
        <translation>Eine Person, in deren eigenem Raum das Zentrum angegeben ist. Die Kugel gilt dann für niemanden sonst.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Hemisphäre</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vertex</translation>
    </message>
    <message>
        <source>The centre&apos;s number within its hemisphere, from 0.</source>
        <translation>Die Nummer des Mittelpunkts in seiner Hemisphäre, ab 0.</translation>
    </message>
    <message>
        <source>In millimetres along the mesh.</source>
        <translation>In Millimetern entlang des Netzes.</translation>
    </message>
    <message>
        <source>A participant of whose own mesh the vertex is. The disc then applies to nobody else.</source>
        <translation>Eine Person, zu deren eigenem Netz der Vertex gehört. Die Scheibe gilt dann für niemanden sonst.</translation>
    </message>
    <message>
        <source>Its full width along x, y and z, in millimetres.</source>
        <translation>Die volle Breite entlang x, y und z, in Millimetern.</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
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
        <translation>Lappen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>A table of each label&apos;s number and name.</source>
        <translation>Eine Tabelle mit Nummer und Name jedes Labels.</translation>
    </message>
    <message>
        <source>The names or numbers that make up the region.</source>
        <translation>Die Namen oder Nummern, aus denen die Region besteht.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The percentage that any one of the labels must reach.</source>
        <translation>Der Prozentsatz, den eines der Labels erreichen muss.</translation>
    </message>
    <message>
        <source>Analyse every label as a region of its own.</source>
        <translation>Jedes Label als eigene Region analysieren.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>The voxels above zero. {id} in the path stands for each participant&apos;s name.</source>
        <translation>Die Voxel über null. {id} im Pfad steht für den Namen der jeweiligen Person.</translation>
    </message>
    <message>
        <source>Above 0, or 0.5</source>
        <translation>Über 0, oder 0,5</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Links und rechts vertauschen.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Keep only one hemisphere, after mirroring.</source>
        <translation>Nur eine Hemisphäre behalten, nach dem Spiegeln.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>It was made from a map of the same data, so its scores flatter.</source>
        <translation>Sie entstand aus einer Karte derselben Daten, daher sind ihre Werte geschönt.</translation>
    </message>
    <message>
        <source>Keep this many voxels: those that respond most alike across repetitions.</source>
        <translation>So viele Voxel behalten: jene, die über Wiederholungen am ähnlichsten antworten.</translation>
    </message>
    <message>
        <source>All voxels</source>
        <translation>Alle Voxel</translation>
    </message>
    <message>
        <source>Select once</source>
        <translation>Einmal wählen</translation>
    </message>
    <message>
        <source>In regression, judge stability on all stimuli and not anew in each fold. That is circular.</source>
        <translation>Bei Regression die Stabilität an allen Stimuli beurteilen statt in jedem Fold neu. Das ist zirkulär.</translation>
    </message>
    <message>
        <source>Keep the voxels that differ most between the values of this column of the stimuli.</source>
        <translation>Die Voxel behalten, die sich zwischen den Werten dieser Stimulusspalte am stärksten unterscheiden.</translation>
    </message>
    <message>
        <source>The share of the voxels that the ANOVA keeps; by default 0.35.</source>
        <translation>Der Anteil der Voxel, den die ANOVA behält; standardmäßig 0.35.</translation>
    </message>
    <message>
        <source>Allow peeking</source>
        <translation>Spicken erlauben</translation>
    </message>
    <message>
        <source>Allow an ANOVA on a column that varies among the analysed stimuli. Even noise then decodes.</source>
        <translation>Eine ANOVA über eine Spalte erlauben, die zwischen den analysierten Stimuli variiert. Dann lässt sich selbst Rauschen dekodieren.</translation>
    </message>
    <message>
        <source>Select in</source>
        <translation>Auswahl in</translation>
    </message>
    <message>
        <source>Select among the region&apos;s voxels, or in the whole brain and then keep the region&apos;s.</source>
        <translation>Unter den Voxeln der Region auswählen, oder im ganzen Gehirn und dann die der Region behalten.</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>The brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>Searchlight (mm)</source>
        <translation>Searchlight (mm)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Subtract models</source>
        <translation>Modelle abziehen</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>Gruppen vergleichen</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Strafterm</translation>
    </message>
    <message>
        <source>Chosen in each fold</source>
        <translation>Je Fold gewählt</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>Jedes Paar</translation>
    </message>
    <message>
        <source>Mix the folds</source>
        <translation>Folds mischen</translation>
    </message>
    <message>
        <source>Delays (s)</source>
        <translation>Verzögerung (s)</translation>
    </message>
    <message>
        <source>Trim the ends (s)</source>
        <translation>Enden kürzen (s)</translation>
    </message>
    <message>
        <source>Score by</source>
        <translation>Bewerten nach</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Part of the matrix</source>
        <translation>Teil der Matrix</translation>
    </message>
    <message>
        <source>Noise model</source>
        <translation>Rauschmodell</translation>
    </message>
    <message>
        <source>Control for</source>
        <translation>Kontrollieren für</translation>
    </message>
    <message>
        <source>Split variance among</source>
        <translation>Varianz aufteilen</translation>
    </message>
    <message>
        <source>Each voxel</source>
        <translation>Jedes Voxel</translation>
    </message>
    <message>
        <source>Pool as z values</source>
        <translation>Als z-Werte poolen</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>Searchlight</translation>
    </message>
    <message>
        <source>Only stimuli with</source>
        <translation>Nur Stimuli mit</translation>
    </message>
    <message>
        <source>A radius in millimetres. Running the study then maps a sphere around every voxel, in place of the regions.</source>
        <translation>Ein Radius in Millimetern. Die Studie kartiert dann eine Kugel um jedes Voxel anstelle der Regionen.</translation>
    </message>
    <message>
        <source>Most stable voxels</source>
        <translation>Stabilste Voxel</translation>
    </message>
    <message>
        <source>Select voxels by</source>
        <translation>Voxel wählen nach</translation>
    </message>
    <message>
        <source>Share to keep</source>
        <translation>Anteil behalten</translation>
    </message>
    <message>
        <source>Two models. The first minus the second is also mapped, and tested over participants.</source>
        <translation>Zwei Modelle. Das erste minus das zweite wird auch kartiert und über die Personen getestet.</translation>
    </message>
    <message>
        <source>A factor that divides the participants into two groups, whose difference is also mapped.</source>
        <translation>Ein Faktor, der die Personen in zwei Gruppen teilt, deren Differenz auch kartiert wird.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The column of the stimuli table whose values are told apart. By default each stimulus is a class.</source>
        <translation>Die Spalte der Stimulustabelle, deren Werte unterschieden werden. Ohne Angabe ist jeder Stimulus eine Klasse.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>What learns the classes from the training trials.</source>
        <translation>Was die Klassen aus den Trainingsdurchgängen lernt.</translation>
    </message>
    <message>
        <source>Shrinkage LDA</source>
        <translation>LDA mit Schrumpfung</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>Lineare SVM</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Lernen an</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to learn from, such as condition=literal.</source>
        <translation>Für die Kreuzdekodierung: die Stimuli, an denen gelernt wird, etwa condition=literal.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Prüfen an</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to test on, such as condition=metaphor. The reverse is scored too.</source>
        <translation>Für die Kreuzdekodierung: die Stimuli, an denen geprüft wird, etwa condition=metaphor. Auch die Gegenrichtung wird bewertet.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Decoding predicts features from voxels; encoding predicts voxels from features.</source>
        <translation>Dekodieren sagt Merkmale aus Voxeln vorher, Enkodieren Voxel aus Merkmalen.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Dekodieren</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>Enkodieren</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>One number, or several that are fitted in one pass.</source>
        <translation>Eine Zahl oder mehrere, die in einem Schritt angepasst werden.</translation>
    </message>
    <message>
        <source>The ridge penalty. By default it is chosen in each fold by leave-one-out error.</source>
        <translation>Der Ridge-Strafparameter. Standardmäßig wird er in jedem Fold nach dem Leave-one-out-Fehler gewählt.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Hold out this many stretches of the stimuli in turn. By default 5 for encoding; regression holds out each pair.</source>
        <translation>So viele Abschnitte der Stimuli reihum zurückhalten. Standardmäßig 5 bei der Enkodierung; die Regression hält jedes Paar zurück.</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Beisammen</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value stay in one fold.</source>
        <translation>Eine Spalte der Stimulustabelle, etwa der Absatz. Stimuli mit demselben Wert bleiben in einem Fold.</translation>
    </message>
    <message>
        <source>Deal the stimuli into the folds in turn. Only if their order was random: otherwise noise scores well.</source>
        <translation>Die Stimuli reihum auf die Folds verteilen. Nur wenn ihre Reihenfolge zufällig war: sonst schneidet Rauschen gut ab.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Verzögerungen</translation>
    </message>
    <message>
        <source>For stories: the seconds after a word at which the brain may respond to it.</source>
        <translation>Für Geschichten: die Sekunden nach einem Wort, zu denen das Gehirn darauf antworten kann.</translation>
    </message>
    <message>
        <source>For stories: the seconds to drop at both ends of each, and after each cut between folds.</source>
        <translation>Für Geschichten: die Sekunden, die an beiden Enden und nach jedem Schnitt zwischen Folds entfallen.</translation>
    </message>
    <message>
        <source>Whether the two held-out stimuli are told apart, or how high each ranks among all.</source>
        <translation>Ob die zwei zurückgehaltenen Stimuli unterschieden werden, oder welchen Rang jeder unter allen hat.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>How the two matrices are compared.</source>
        <translation>Wie die beiden Matrizen verglichen werden.</translation>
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
        <translation>Kendalls Tau-a</translation>
    </message>
    <message>
        <source>With all cells, the shared diagonal makes even noise correlate.</source>
        <translation>Mit allen Zellen lässt die gemeinsame Diagonale selbst Rauschen korrelieren.</translation>
    </message>
    <message>
        <source>Above the diagonal</source>
        <translation>Über der Diagonale</translation>
    </message>
    <message>
        <source>All (inflated)</source>
        <translation>Alle (überhöht)</translation>
    </message>
    <message>
        <source>Between two patterns of the brain.</source>
        <translation>Zwischen zwei Mustern des Gehirns.</translation>
    </message>
    <message>
        <source>What crossnobis knows of the noise: each voxel&apos;s variance, or also how voxels covary.</source>
        <translation>Was Crossnobis über das Rauschen weiß: die Varianz jedes Voxels oder auch, wie Voxel kovariieren.</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>Varianzen</translation>
    </message>
    <message>
        <source>Shrunk covariance</source>
        <translation>Shrinkage-Kovarianz</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Models to control for. Each score is then what a model explains beyond these.</source>
        <translation>Modelle, für die kontrolliert wird. Jeder Wert ist dann, was ein Modell darüber hinaus erklärt.</translation>
    </message>
    <message>
        <source>Two or three models, whose explained variance is split into unique and shared parts.</source>
        <translation>Zwei oder drei Modelle, deren erklärte Varianz in eigene und gemeinsame Anteile zerlegt wird.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>What is done to each voxel over the stimuli.</source>
        <translation>Was mit jedem Voxel über die Stimuli geschieht.</translation>
    </message>
    <message>
        <source>Centre them</source>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>Leave as they are</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Pool the participants&apos; similarities as z values.</source>
        <translation>Die Ähnlichkeiten der Personen als z-Werte poolen.</translation>
    </message>
    <message>
        <source>Voxel selection</source>
        <translation>Voxelauswahl</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>Permutationen</translation>
    </message>
    <message>
        <source>How many shuffles of the labels make the null distribution.</source>
        <translation>Wie viele Permutationen der Labels die Nullverteilung bilden.</translation>
    </message>
    <message>
        <source>Bootstraps</source>
        <translation>Bootstraps</translation>
    </message>
    <message>
        <source>How many resamples of participants and stimuli give intervals and compare the models in the results.</source>
        <translation>Wie viele Stichproben aus Personen und Stimuli die Intervalle und Modellvergleiche in den Ergebnissen liefern.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Reliabilität</translation>
    </message>
    <message>
        <source>Add each region&apos;s split-half reliability to the results.</source>
        <translation>Die Split-Half-Reliabilität jeder Region in die Ergebnisse aufnehmen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles.</source>
        <translation>Derselbe Startwert ergibt dieselben Permutationen.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>Stimuli that share a run look alike, so they are shuffled only among themselves.</source>
        <translation>Stimuli aus demselben Lauf ähneln sich, daher werden sie nur untereinander permutiert.</translation>
    </message>
    <message>
        <source>Shuffle within</source>
        <translation>Darin permutieren</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>p allows for</source>
        <translation>p beachtet</translation>
    </message>
    <message>
        <source>By default p allows for the stimuli, the design and the participants. Many published studies allowed only for the stimuli.</source>
        <translation>Standardmäßig berücksichtigt p die Stimuli, das Design und die Personen. Viele veröffentlichte Studien berücksichtigten nur die Stimuli.</translation>
    </message>
    <message>
        <source>Every source of chance</source>
        <translation>Jeden Zufall</translation>
    </message>
    <message>
        <source>Only the stimuli</source>
        <translation>Nur die Stimuli</translation>
    </message>
    <message>
        <source>Only stimuli with these values in the stimuli table, such as condition=literal.</source>
        <translation>Nur Stimuli mit diesen Werten in der Stimulustabelle, etwa condition=literal.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>The models to run; by default all.</source>
        <translation>Die zu berechnenden Modelle; standardmäßig alle.</translation>
    </message>
    <message>
        <source>Models not to run.</source>
        <translation>Modelle, die nicht gerechnet werden.</translation>
    </message>
    <message>
        <source>Skip models</source>
        <translation>Modelle auslassen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>The regions to run; by default all.</source>
        <translation>Die zu berechnenden Regionen; standardmäßig alle.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Marks the data as simulated, in the window and in the results.</source>
        <translation>Kennzeichnet die Daten als simuliert, im Fenster und in den Ergebnissen.</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>Stimuli</translation>
    </message>
    <message>
        <source>A table with a stimulus column and any others. Trials of other stimuli are dropped.</source>
        <translation>Eine Tabelle mit der Spalte stimulus und beliebigen weiteren. Durchgänge anderer Stimuli entfallen.</translation>
    </message>
    <message>
        <source>A table with a row for each participant, such as BIDS&apos;s participants.tsv. Its columns become factors.</source>
        <translation>Eine Tabelle mit einer Zeile je Person, etwa participants.tsv aus BIDS. Ihre Spalten werden zu Faktoren.</translation>
    </message>
    <message>
        <source>Participants who are left out</source>
        <translation>Ausgelassene Personen</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; runs on nothing else. Change or remove that first</source>
        <translation>die Analyse &quot;%1&quot; verwendet nichts anderes. Ändern oder entfernen Sie diese zuerst</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; controls for this model. Change that first</source>
        <translation>die Analyse &quot;%1&quot; kontrolliert für dieses Modell. Ändern Sie das zuerst</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; is in this participant&apos;s own space. Remove that first</source>
        <translation>die Region &quot;%1&quot; liegt im eigenen Raum dieser Person. Entfernen Sie zuerst die Region</translation>
    </message>
    <message>
        <source>no run takes this file. Name both alike, such as run1.nii and run1_events.tsv</source>
        <translation>kein Lauf passt zu dieser Datei. Benennen Sie beide gleich, etwa run1.nii und run1_events.tsv</translation>
    </message>
    <message>
        <source>no participant takes this file. Give it the name of one, or another role</source>
        <translation>keine Person passt zu dieser Datei. Geben Sie ihr den Namen einer Person oder eine andere Rolle</translation>
    </message>
    <message>
        <source>no run takes these words. Name both alike, such as tunnel.nii and tunnel.TextGrid</source>
        <translation>kein Lauf nimmt diese Wörter. Benennen Sie beide gleich, etwa tunnel.nii und tunnel.TextGrid</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are, or tick that it is</source>
        <translation>sie ist nicht nach „%1“ sortiert, also stehen die Muster womöglich in anderer Reihenfolge als ihre Zeilen. Sortieren Sie sie wie die Muster, oder kreuzen Sie an, dass sie es ist</translation>
    </message>
    <message>
        <source>Participant: patterns</source>
        <translation>Person: Muster</translation>
    </message>
    <message>
        <source>Participant: Mitchell&apos;s file</source>
        <translation>Person: Mitchell-Datei</translation>
    </message>
    <message>
        <source>Participant: trials</source>
        <translation>Person: Durchgänge</translation>
    </message>
    <message>
        <source>Participant: brain mask</source>
        <translation>Person: Hirnmaske</translation>
    </message>
    <message>
        <source>Participant: anatomy</source>
        <translation>Person: Anatomie</translation>
    </message>
    <message>
        <source>Model: features</source>
        <translation>Modell: Merkmale</translation>
    </message>
    <message>
        <source>Model: word vectors</source>
        <translation>Modell: Wortvektoren</translation>
    </message>
    <message>
        <source>both %1 and %2 fit it as labels. Give one of them its name</source>
        <translation>sowohl %1 als auch %2 passen als Labels. Geben Sie einer davon ihren Namen</translation>
    </message>
    <message>
        <source>nothing says whether it holds similarities or dissimilarities. Select it and choose</source>
        <translation>nichts sagt, ob sie Ähnlichkeiten oder Unähnlichkeiten enthält. Wählen Sie sie aus und entscheiden Sie</translation>
    </message>
    <message>
        <source>it serves a participant, and no file is a participant&apos;s data. Add patterns or runs</source>
        <translation>sie gehört zu einer Person, und keine Datei enthält Daten einer Person. Fügen Sie Muster oder Läufe hinzu</translation>
    </message>
    <message>
        <source>no matrix has a row for each of these labels. Give them the name of one, or another role</source>
        <translation>keine Matrix hat für jedes dieser Labels eine Zeile. Geben Sie ihnen den Namen einer Matrix oder eine andere Rolle</translation>
    </message>
    <message>
        <source>Participant: square matrix</source>
        <translation>Person: quadratische Matrix</translation>
    </message>
    <message>
        <source>Labels of a matrix</source>
        <translation>Labels einer Matrix</translation>
    </message>
    <message>
        <source>Model: square matrix</source>
        <translation>Modell: quadratische Matrix</translation>
    </message>
    <message>
        <source>Region: mask</source>
        <translation>Region: Maske</translation>
    </message>
    <message>
        <source>Regions: atlas</source>
        <translation>Regionen: Atlas</translation>
    </message>
    <message>
        <source>Participant: SPM&apos;s betas</source>
        <translation>Person: SPM-Betas</translation>
    </message>
    <message>
        <source>Participant: raw run</source>
        <translation>Person: Rohlauf</translation>
    </message>
    <message>
        <source>Participant: events</source>
        <translation>Person: Ereignisse</translation>
    </message>
    <message>
        <source>Participant: FSL timing file</source>
        <translation>Person: FSL-Timing-Datei</translation>
    </message>
    <message>
        <source>Participant: transform</source>
        <translation>Person: Transformation</translation>
    </message>
    <message>
        <source>Model: transformer</source>
        <translation>Modell: Transformer</translation>
    </message>
    <message>
        <source>Participant: words of a story</source>
        <translation>Person: Wörter einer Geschichte</translation>
    </message>
    <message>
        <source>Participant: parcels</source>
        <translation>Person: Parzellen</translation>
    </message>
    <message>
        <source>Participant: positions</source>
        <translation>Person: Positionen</translation>
    </message>
    <message>
        <source>Participant: mesh</source>
        <translation>Person: Netz</translation>
    </message>
    <message>
        <source>%1 names the rows of %2</source>
        <translation>%1 benennt die Zeilen von %2</translation>
    </message>
    <message>
        <source>a study has one stimuli table. Give the others another role</source>
        <translation>eine Studie hat eine einzige Stimulustabelle. Geben Sie den anderen eine andere Rolle</translation>
    </message>
    <message>
        <source>Image: %1 × %2</source>
        <translation>Bild: %1 × %2</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>Voxelgröße</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>%1 to %2 mm</source>
        <translation>%1 bis %2 mm</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>a single slice is not realigned</source>
        <translation>eine einzelne Schicht wird nicht ausgerichtet</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation>Regressor</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Stimulus</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(übersprungen)</translation>
    </message>
    <message>
        <source>SPM: %1 of %2 betas are trials</source>
        <translation>SPM: %1 von %2 Betas sind Durchgänge</translation>
    </message>
    <message>
        <source>A transform</source>
        <translation>Eine Transformation</translation>
    </message>
    <message>
        <source>Onsets, durations and weights</source>
        <translation>Onsets, Dauern und Gewichte</translation>
    </message>
    <message>
        <source>Raw data beside patterns. %1</source>
        <translation>Rohdaten neben Mustern. %1</translation>
    </message>
    <message>
        <source>the betas of this model are not beside it. Put them into its folder</source>
        <translation>die Betas dieses Modells liegen nicht daneben. Legen Sie sie in seinen Ordner</translation>
    </message>
    <message numerus="yes">
        <source>A list of %1 entries</source>
        <translation>
            <numerusform>Eine Liste mit %1 Eintrag</numerusform>
            <numerusform>Eine Liste mit %1 Einträgen</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Sheet: %1 × %2</source>
        <translation>Blatt: %1 × %2</translation>
    </message>
    <message>
        <source>Table: %1 × %2, with %3</source>
        <translation>Tabelle: %1 × %2, mit %3</translation>
    </message>
    <message>
        <source>A list of the pairs of %1 stimuli</source>
        <translation>Eine Liste der Paare von %1 Stimuli</translation>
    </message>
    <message>
        <source>Seems to be the participants&apos; mean. %1</source>
        <translation>Scheint das Mittel der Personen zu sein. %1</translation>
    </message>
    <message>
        <source>its columns seem to be the stimuli. If so, call the first column &quot;voxel&quot;</source>
        <translation>ihre Spalten scheinen die Stimuli zu sein. Wenn ja, nennen Sie die erste Spalte „voxel“</translation>
    </message>
    <message>
        <source>Similarities, since its diagonal is 1. %1</source>
        <translation>Ähnlichkeiten, da die Diagonale 1 ist. %1</translation>
    </message>
    <message>
        <source>Similarities, by its name. %1</source>
        <translation>Ähnlichkeiten, dem Namen nach. %1</translation>
    </message>
    <message>
        <source>Dissimilarities. %1</source>
        <translation>Unähnlichkeiten. %1</translation>
    </message>
    <message>
        <source>Its rows are also those of the matrices. %1</source>
        <translation>Ihre Zeilen sind auch die der Matrizen. %1</translation>
    </message>
    <message>
        <source>A row for each pattern. %1</source>
        <translation>Eine Zeile für jedes Muster. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials each: %2</source>
        <translation>
            <numerusform>je %1 Durchgang: %2</numerusform>
            <numerusform>je %1 Durchgänge: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A second matrix of %1. %2</source>
        <translation>Eine zweite Matrix von %1. %2</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s layout</source>
        <translation>Format von Mitchell et al.</translation>
    </message>
    <message>
        <source>Array: %1</source>
        <translation>Array: %1</translation>
    </message>
    <message>
        <source>A second file of %1. %2</source>
        <translation>Eine zweite Datei von %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>A transformer of %1 layers</source>
        <translation>
            <numerusform>Ein Transformer mit %1 Schicht</numerusform>
            <numerusform>Ein Transformer mit %1 Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbered files, each: %2</source>
        <translation>%1 nummerierte Dateien, jede: %2</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>One that the study does not list, if no other is named.</source>
        <translation>Eine, die die Studie nicht aufführt, falls keine andere genannt ist.</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Score by region</source>
        <translation>Wert je Region</translation>
    </message>
    <message>
        <source>A map from a file</source>
        <translation>Eine Karte aus einer Datei</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Confusions between classes</source>
        <translation>Verwechslungen zwischen Klassen</translation>
    </message>
    <message>
        <source>In place of its own.</source>
        <translation>Anstelle des eigenen.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>In points.</source>
        <translation>In Punkt.</translation>
    </message>
    <message>
        <source>Map of</source>
        <translation>Karte von</translation>
    </message>
    <message>
        <source>Family-wise, for these stimuli</source>
        <translation>Familienweise, für diese Stimuli</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>Die der Karte</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>Blau bis Rot</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>Kalt und heiß</translation>
    </message>
    <message>
        <source>Purple to yellow</source>
        <translation>Violett bis Gelb</translation>
    </message>
    <message>
        <source>Red to yellow</source>
        <translation>Rot bis Gelb</translation>
    </message>
    <message>
        <source>Bar from</source>
        <translation>Skala von</translation>
    </message>
    <message>
        <source>The value at the bottom of the colour bar.</source>
        <translation>Der Wert am unteren Ende der Farbskala.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Bar to</source>
        <translation>Skala bis</translation>
    </message>
    <message>
        <source>The value at the top of the colour bar.</source>
        <translation>Der Wert am oberen Ende der Farbskala.</translation>
    </message>
    <message>
        <source>Hide values that are nearer to chance than this one. That is no test of significance.</source>
        <translation>Werte ausblenden, die näher am Zufall liegen als dieser. Das ist kein Signifikanztest.</translation>
    </message>
    <message>
        <source>Least cluster</source>
        <translation>Cluster ab</translation>
    </message>
    <message>
        <source>Hide clusters of fewer voxels or vertices than this.</source>
        <translation>Cluster mit weniger Voxeln oder Vertices ausblenden.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>Von 0 bis 1.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Flat map</source>
        <translation>Flachkarte</translation>
    </message>
    <message>
        <source>Glass brain</source>
        <translation>Glashirn</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Slices at</source>
        <translation>Schnitte bei</translation>
    </message>
    <message>
        <source>In millimetres. By default, through the map&apos;s peaks.</source>
        <translation>In Millimetern. Standardmäßig durch die Gipfel der Karte.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>In degrees: 0 is from the front, and −90 from the left.</source>
        <translation>In Grad: 0 ist von vorn, −90 von links.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>In degrees: 90 is from above.</source>
        <translation>In Grad: 90 ist von oben.</translation>
    </message>
    <message>
        <source>Outline and name the atlas&apos;s regions.</source>
        <translation>Die Regionen des Atlas umranden und benennen.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Range across</source>
        <translation>Bereich waagrecht</translation>
    </message>
    <message>
        <source>The two ends of an axis of numbers, such as 0, 0.5.</source>
        <translation>Die beiden Enden einer Zahlenachse, etwa 0; 0,5.</translation>
    </message>
    <message>
        <source>Range upward</source>
        <translation>Bereich senkrecht</translation>
    </message>
    <message>
        <source>The bars or columns that are to come first, by name.</source>
        <translation>Die Balken oder Spalten, die zuerst kommen sollen, nach Namen.</translation>
    </message>
    <message>
        <source>For bars and lines by name, such as category=teal or category=#008080.</source>
        <translation>Für Balken und Linien nach Namen, etwa category=teal oder category=#008080.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>By default the group.</source>
        <translation>Standardmäßig die Gruppe.</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>Nach Kategorie</translation>
    </message>
    <message>
        <source>Clustered by the model</source>
        <translation>Nach dem Modell geclustert</translation>
    </message>
    <message>
        <source>Clustered by the brain</source>
        <translation>Nach dem Gehirn geclustert</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>Spalten breit</translation>
    </message>
    <message>
        <source>By default as the panels need.</source>
        <translation>Standardmäßig so, wie die Teilbilder es brauchen.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Work area</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Go to the best sphere</source>
        <translation>Zur besten Kugel</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>expected a list of values, or named sets of settings</source>
        <translation>erwartet wurde eine Liste von Werten oder benannte Sätze von Einstellungen</translation>
    </message>
    <message>
        <source>a grid cannot vary &quot;%1&quot;. Write a model for each</source>
        <translation>ein Raster kann &quot;%1&quot; nicht variieren. Schreiben Sie für jeden Wert ein Modell</translation>
    </message>
    <message>
        <source>the grid is beyond the limit of %1 models</source>
        <translation>das Raster überschreitet die Grenze von %1 Modellen</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Text or CoNLL-U (.conllu) files, plain or gzipped, or folders of them.</source>
        <translation>Text- oder CoNLL-U-Dateien (.conllu), unkomprimiert oder als gzip, oder Ordner damit.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>What a word is counted with. Dependencies need CoNLL-U.</source>
        <translation>Womit ein Wort gezählt wird. Dependenzen brauchen CoNLL-U.</translation>
    </message>
    <message>
        <source>Documents (LSA)</source>
        <translation>Dokumente (LSA)</translation>
    </message>
    <message>
        <source>Nearby words (HAL)</source>
        <translation>Nachbarwörter (HAL)</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Dependenzen</translation>
    </message>
    <message>
        <source>Documents, then dependencies</source>
        <translation>Dokumente, dann Dependenzen</translation>
    </message>
    <message>
        <source>A document is</source>
        <translation>Dokument ist</translation>
    </message>
    <message>
        <source>In CoNLL-U, a line is a sentence and a paragraph begins at # newdoc.</source>
        <translation>In CoNLL-U ist eine Zeile ein Satz, und ein Absatz beginnt bei # newdoc.</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>Ein Absatz</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>How many words to either side count, the nearer ones more.</source>
        <translation>Wie viele Wörter auf jeder Seite zählen, die näheren stärker.</translation>
    </message>
    <message>
        <source>Tagged rows</source>
        <translation>Mit Tags</translation>
    </message>
    <message>
        <source>From CoNLL-U, make rows such as bear/NN and polar/JJ_bear/NN.</source>
        <translation>Aus CoNLL-U Zeilen wie bear/NN und polar/JJ_bear/NN erzeugen.</translation>
    </message>
    <message>
        <source>Stop list</source>
        <translation>Stoppliste</translation>
    </message>
    <message>
        <source>A file of words to ignore.</source>
        <translation>Eine Datei mit zu ignorierenden Wörtern.</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Mindestanzahl</translation>
    </message>
    <message>
        <source>Rarer words are ignored.</source>
        <translation>Seltenere Wörter werden ignoriert.</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Max. Wörter</translation>
    </message>
    <message>
        <source>Only this many of the commonest words are kept.</source>
        <translation>Nur so viele der häufigsten Wörter werden behalten.</translation>
    </message>
    <message>
        <source>Of each kind of count, after the SVD.</source>
        <translation>Je Art der Zählung, nach der SVD.</translation>
    </message>
    <message>
        <source>The vector file to write.</source>
        <translation>Die zu schreibende Vektordatei.</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Peaks</translation>
    </message>
    <message>
        <source>A table with the columns x, y and z, and optionally label.</source>
        <translation>Eine Tabelle mit den Spalten x, y und z und optional label.</translation>
    </message>
    <message>
        <source>Of each sphere, in millimetres.</source>
        <translation>Jeder Kugel, in Millimetern.</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Quadergröße</translation>
    </message>
    <message>
        <source>Such as 9, 9, 15, for boxes in place of spheres.</source>
        <translation>Etwa 9, 9, 15, für Quader anstelle von Kugeln.</translation>
    </message>
    <message>
        <source>Group by label</source>
        <translation>Nach Label</translation>
    </message>
    <message>
        <source>Average the similarities over the peaks that share a label.</source>
        <translation>Die Ähnlichkeiten über die Peaks mit demselben Label mitteln.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Sentence pairs to learn from: SNLI (.jsonl or .txt) or SICK.</source>
        <translation>Satzpaare zum Lernen: SNLI (.jsonl oder .txt) oder SICK.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Pairs to test on. By default, a tenth of the premises is held out.</source>
        <translation>Paare zum Testen. Standardmäßig wird ein Zehntel der Prämissen zurückgehalten.</translation>
    </message>
    <message>
        <source>Where the words start from. Without them, from random vectors of 100.</source>
        <translation>Die Startvektoren der Wörter. Ohne sie gelten Zufallsvektoren der Länge 100.</translation>
    </message>
    <message>
        <source>Go on from</source>
        <translation>Fortsetzen ab</translation>
    </message>
    <message>
        <source>A saved LSTM to train further.</source>
        <translation>Ein gespeichertes LSTM zum Weitertrainieren.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>The size of the hidden state.</source>
        <translation>Die Größe des verborgenen Zustands.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the pairs. The one that validates best is kept.</source>
        <translation>Durchläufe über die Paare. Der mit der besten Validierung wird behalten.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Pairs for each step.</source>
        <translation>Paare je Schritt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Of Adam.</source>
        <translation>Für Adam.</translation>
    </message>
    <message>
        <source>The same seed gives the same network.</source>
        <translation>Derselbe Startwert ergibt dasselbe Netz.</translation>
    </message>
    <message>
        <source>The file to write, after each epoch that improves it.</source>
        <translation>Die Datei, die nach jeder verbessernden Epoche geschrieben wird.</translation>
    </message>
    <message>
        <source>this could be either of two files of the study. Choose the folder above</source>
        <translation>dies könnte jede von zwei Dateien der Studie sein. Wählen Sie den übergeordneten Ordner</translation>
    </message>
    <message>
        <source>none of the missing files is in this folder</source>
        <translation>keine der fehlenden Dateien liegt in diesem Ordner</translation>
    </message>
    <message>
        <source>A 4-D image, a CIFTI series, a GIFTI file for each hemisphere, or a matrix of volumes by voxels or parcels.</source>
        <translation>Ein 4-D-Bild, eine CIFTI-Serie, eine GIFTI-Datei je Hemisphäre oder eine Matrix von Volumen mal Voxel oder Parzellen.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>A table of onset, duration and stimulus, in seconds.</source>
        <translation>Eine Tabelle mit onset, duration und stimulus, in Sekunden.</translation>
    </message>
    <message>
        <source>For a story: a TextGrid, or a table with each word&apos;s onset, in seconds.</source>
        <translation>Für eine Geschichte: ein TextGrid oder eine Tabelle mit dem Beginn jedes Worts in Sekunden.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Timings</translation>
    </message>
    <message>
        <source>For each stimulus, one of FSL&apos;s three-column files.</source>
        <translation>Für jeden Stimulus eine dreispaltige FSL-Datei.</translation>
    </message>
    <message>
        <source>Confounds</source>
        <translation>Störvariablen</translation>
    </message>
    <message>
        <source>A table with a row for each volume.</source>
        <translation>Eine Tabelle mit einer Zeile je Volumen.</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Align every volume to the first. Turn it off for runs that are corrected already.</source>
        <translation>Jedes Volumen am ersten ausrichten. Schalten Sie dies für bereits korrigierte Läufe aus.</translation>
    </message>
    <message>
        <source>Smooth (mm)</source>
        <translation>Glätten (mm)</translation>
    </message>
    <message>
        <source>Shift onsets (s)</source>
        <translation>Onsets schieben (s)</translation>
    </message>
    <message>
        <source>High-pass (s)</source>
        <translation>Hochpass (s)</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s full width at half maximum, in millimetres.</source>
        <translation>Die Halbwertsbreite des Gaußkerns, in Millimetern.</translation>
    </message>
    <message>
        <source>Find brain</source>
        <translation>Gehirn finden</translation>
    </message>
    <message>
        <source>Without a brain mask, leave out the dark voxels around the head.</source>
        <translation>Ohne Hirnmaske die dunklen Voxel um den Kopf auslassen.</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>TR</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next; by default the sidecar&apos;s or the header&apos;s.</source>
        <translation>Sekunden von einem Volumen zum nächsten; standardmäßig aus der Sidecar-Datei oder dem Header.</translation>
    </message>
    <message>
        <source>From the files</source>
        <translation>Aus den Dateien</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus. For a story, the column or tier of the words.</source>
        <translation>Die Spalte der Ereignisse, die den Stimulus nennt. Bei einer Geschichte die Spalte oder Spur der Wörter.</translation>
    </message>
    <message>
        <source>Seconds to add to every onset. The HRF has the usual lag already.</source>
        <translation>Sekunden, die zu jedem Onset addiert werden. Die HRF enthält die übliche Verzögerung bereits.</translation>
    </message>
    <message>
        <source>The shape of the response to an event.</source>
        <translation>Die Form der Antwort auf ein Ereignis.</translation>
    </message>
    <message>
        <source>Response shape</source>
        <translation>Form der Antwort</translation>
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
        <translation>Drifts mit längerer Periode als dieser, in Sekunden, werden entfernt; bei 0 nur der Trend.</translation>
    </message>
    <message>
        <source>The columns to take, where * stands for any letters. By default all, or of fMRIPrep&apos;s the motion.</source>
        <translation>Die zu verwendenden Spalten; * steht für beliebige Zeichen. Standardmäßig alle, bei fMRIPrep die Bewegung.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Fit all trials at once, or each against the sum of the others, which is steadier if they are close.</source>
        <translation>Alle Durchgänge zugleich anpassen, oder jeden gegen die Summe der anderen, was bei dichter Folge stabiler ist.</translation>
    </message>
    <message>
        <source>All at once (LSA)</source>
        <translation>Alle zugleich (LSA)</translation>
    </message>
    <message>
        <source>One by one (LSS)</source>
        <translation>Einzeln (LSS)</translation>
    </message>
    <message>
        <source>Standardise each voxel&apos;s estimates within a run.</source>
        <translation>Die Schätzwerte jedes Voxels innerhalb eines Laufs standardisieren.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; belongs inside &quot;%2&quot;</source>
        <translation>der Schlüssel &quot;%1&quot; gehört in &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean &quot;%2&quot;?</source>
        <translation>unbekannter Schlüssel %1. Meinten Sie &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>study &quot;%1&quot;</source>
        <translation>Studie &quot;%1&quot;</translation>
    </message>
    <message>
        <source>participant &quot;%1&quot;</source>
        <translation>Person &quot;%1&quot;</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;</source>
        <translation>Region &quot;%1&quot;</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;</source>
        <translation>Analyse &quot;%1&quot;</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;</source>
        <translation>Test &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is a comma after the last entry. Remove it</source>
        <translation>nach dem letzten Eintrag steht ein Komma. Entfernen Sie es</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one</source>
        <translation>JSON kennt keine Kommentare. Entfernen Sie diesen</translation>
    </message>
    <message>
        <source>write a path with / and not with a backslash</source>
        <translation>schreiben Sie Pfade mit / statt mit einem Backslash</translation>
    </message>
    <message>
        <source>text needs straight double quotes</source>
        <translation>Text braucht gerade doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>the file ends before its last bracket</source>
        <translation>die Datei endet vor ihrer letzten Klammer</translation>
    </message>
    <message>
        <source>look for a missing comma, quote or bracket here or just before</source>
        <translation>suchen Sie hier oder kurz davor nach einem fehlenden Komma, Anführungszeichen oder einer Klammer</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice. Keep one</source>
        <translation>der Schlüssel &quot;%1&quot; ist doppelt angegeben. Behalten Sie einen</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>the study that was there is kept as %1</source>
        <translation>die bisherige Studie bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>A column, such as hemisphere, whose levels are subtracted.</source>
        <translation>Eine Spalte, etwa hemisphere, deren Stufen subtrahiert werden.</translation>
    </message>
    <message>
        <source>Subtract within</source>
        <translation>Abziehen innerhalb</translation>
    </message>
    <message>
        <source>First, second</source>
        <translation>Erste, zweite</translation>
    </message>
    <message>
        <source>Two of its levels, such as right and left: the first minus the second.</source>
        <translation>Zwei ihrer Stufen, etwa right und left: die erste minus die zweite.</translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation>Mittelwerttabelle</translation>
    </message>
    <message>
        <source>t test</source>
        <translation>t-Test</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>One or two columns of the scores. Without any, a t test is against chance.</source>
        <translation>Eine oder zwei Spalten der Werte. Ohne Angabe prüft ein t-Test gegen den Zufall.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Those of the last factor that are compared; by default all. A table&apos;s plot picks them out.</source>
        <translation>Die verglichenen Stufen des letzten Faktors; standardmäßig alle. Das Diagramm einer Tabelle hebt sie hervor.</translation>
    </message>
    <message>
        <source>Only scores with</source>
        <translation>Nur Werte mit</translation>
    </message>
    <message>
        <source>Only scores with these values, such as analysis=rsa.</source>
        <translation>Nur Werte mit diesen Angaben, etwa analysis=rsa.</translation>
    </message>
    <message>
        <source>Repeat for each</source>
        <translation>Wiederholen je</translation>
    </message>
    <message>
        <source>Compare all pairs</source>
        <translation>Alle Paare vergleichen</translation>
    </message>
    <message>
        <source>Correct together as</source>
        <translation>Gemeinsam korrigieren</translation>
    </message>
    <message>
        <source>Name of the line</source>
        <translation>Name der Linie</translation>
    </message>
    <message>
        <source>Columns for whose every level the test is repeated.</source>
        <translation>Spalten, für deren jede Stufe der Test wiederholt wird.</translation>
    </message>
    <message>
        <source>One observation</source>
        <translation>Eine Beobachtung</translation>
    </message>
    <message>
        <source>What counts as one observation. Only a test over participants says something about other people.</source>
        <translation>Was als eine Beobachtung zählt. Nur ein Test über Personen sagt etwas über andere Menschen aus.</translation>
    </message>
    <message>
        <source>Each score</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Gepaart</translation>
    </message>
    <message>
        <source>Match the scores of the two levels by their other columns.</source>
        <translation>Die Werte der beiden Stufen anhand ihrer übrigen Spalten paaren.</translation>
    </message>
    <message>
        <source>The direction that was predicted, if any.</source>
        <translation>Die vorhergesagte Richtung, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Predicted direction</source>
        <translation>Erwartete Richtung</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Zweiseitig</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Also compare every two levels of the first factor.</source>
        <translation>Zusätzlich je zwei Stufen des ersten Faktors vergleichen.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>For the number of tests in this entry, or in its family.</source>
        <translation>Für die Zahl der Tests in diesem Eintrag oder in seiner Familie.</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Falscherkennungsrate</translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation>Bonferroni</translation>
    </message>
    <message>
        <source>Tests with the same family are corrected together.</source>
        <translation>Tests derselben Familie werden gemeinsam korrigiert.</translation>
    </message>
    <message>
        <source>Line at</source>
        <translation>Linie bei</translation>
    </message>
    <message>
        <source>A score to mark in the plot.</source>
        <translation>Ein Wert, der im Diagramm markiert wird.</translation>
    </message>
    <message>
        <source>it refers to &quot;%1&quot;, but the study has only %2</source>
        <translation>verwiesen wird auf &quot;%1&quot;, doch die Studie hat nur %2</translation>
    </message>
    <message>
        <source>select voxels by &quot;stability&quot; or by &quot;anova&quot;, not both</source>
        <translation>wählen Sie Voxel nach &quot;stability&quot; oder nach &quot;anova&quot; aus, nicht nach beidem</translation>
    </message>
    <message>
        <source>&quot;anova&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;anova&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>&quot;fraction&quot; goes with &quot;anova&quot;; &quot;stability&quot; takes a number of voxels</source>
        <translation>&quot;fraction&quot; gehört zu &quot;anova&quot;; &quot;stability&quot; verlangt eine Anzahl von Voxeln</translation>
    </message>
    <message>
        <source>a factor cannot be called &quot;%1&quot;. Choose another name</source>
        <translation>ein Faktor darf nicht &quot;%1&quot; heißen. Wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a study has stories or trials, not both: either every run has &quot;words&quot; and no events, or none has &quot;words&quot;</source>
        <translation>eine Studie hat Geschichten oder Durchgänge, nicht beides: Entweder hat jeder Lauf &quot;words&quot; und keine Ereignisse, oder keiner hat &quot;words&quot;</translation>
    </message>
    <message>
        <source>stories take no &quot;stimuli&quot; table. Put what is known of each word into the table of the words</source>
        <translation>Geschichten nehmen keine Tabelle &quot;stimuli&quot;. Tragen Sie das Wissen über jedes Wort in die Tabelle der Wörter ein</translation>
    </message>
    <message>
        <source>&quot;parcels&quot; and &quot;positions&quot; are for the columns of a table or a matrix</source>
        <translation>&quot;parcels&quot; und &quot;positions&quot; gelten für die Spalten einer Tabelle oder Matrix</translation>
    </message>
    <message>
        <source>only GIFTI comes as a file for each hemisphere. Give each run an entry of its own</source>
        <translation>nur GIFTI kommt als eine Datei je Hemisphäre. Geben Sie jedem Lauf einen eigenen Eintrag</translation>
    </message>
    <message>
        <source>&quot;surface&quot; is the mesh of data on the cortex. A volume is shown on the cortex without one</source>
        <translation>&quot;surface&quot; ist das Netz von Daten auf dem Kortex. Ein Volumen wird auch ohne eines auf dem Kortex gezeigt</translation>
    </message>
    <message>
        <source>data on a surface takes none of %1</source>
        <translation>Daten auf einer Oberfläche nehmen nichts von %1</translation>
    </message>
    <message>
        <source>&quot;select&quot;, &quot;where&quot;, &quot;together&quot; and &quot;reliability&quot; need trials, and a story has none</source>
        <translation>&quot;select&quot;, &quot;where&quot;, &quot;together&quot; und &quot;reliability&quot; brauchen Durchgänge, und eine Geschichte hat keine</translation>
    </message>
    <message>
        <source>&quot;delays&quot; takes 1 to %1 different numbers of seconds</source>
        <translation>&quot;delays&quot; nimmt 1 bis %1 verschiedene Sekundenzahlen</translation>
    </message>
    <message>
        <source>the results use this name for all participants together. Choose another</source>
        <translation>die Ergebnisse verwenden diesen Namen für alle Personen zusammen. Wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>a participant in MNI space takes no &quot;transform&quot;</source>
        <translation>für eine Person im MNI-Raum ist &quot;transform&quot; nicht möglich</translation>
    </message>
    <message>
        <source>&quot;layer&quot; makes a single model. To have &quot;surprisal&quot; too, use &quot;layers&quot;</source>
        <translation>&quot;layer&quot; ergibt ein einzelnes Modell. Um auch &quot;surprisal&quot; zu erhalten, verwenden Sie &quot;layers&quot;</translation>
    </message>
    <message>
        <source>composing with an LSTM needs its file as &quot;lstm&quot;</source>
        <translation>die Komposition mit einem LSTM braucht dessen Datei als &quot;lstm&quot;</translation>
    </message>
    <message>
        <source>an LSTM takes whole word vectors, so it cannot go with anchors or with chosen dimensions</source>
        <translation>ein LSTM verlangt ganze Wortvektoren und passt daher nicht zu Ankern oder ausgewählten Dimensionen</translation>
    </message>
    <message>
        <source>without &quot;vectors&quot;, &quot;compose&quot; must be &quot;lstm&quot;</source>
        <translation>ohne &quot;vectors&quot; muss &quot;compose&quot; den Wert &quot;lstm&quot; haben</translation>
    </message>
    <message>
        <source>give either &quot;dimensions&quot;, or &quot;type&quot; and &quot;size&quot;</source>
        <translation>geben Sie entweder &quot;dimensions&quot; oder &quot;type&quot; und &quot;size&quot; an</translation>
    </message>
    <message>
        <source>in a story, each word is read after those before it. Leave out &quot;context&quot;</source>
        <translation>in einer Geschichte wird jedes Wort nach den vorangehenden gelesen. Lassen Sie &quot;context&quot; weg</translation>
    </message>
    <message>
        <source>&quot;words&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;words&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>&quot;context&quot; and &quot;position&quot; need the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;context&quot; und &quot;position&quot; brauchen die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>a &quot;column&quot; model needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>ein Modell mit &quot;column&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>only files of a surface come as one for each hemisphere. Join others by &quot;union&quot;</source>
        <translation>nur Dateien einer Oberfläche kommen als eine je Hemisphäre. Verbinden Sie andere mit &quot;union&quot;</translation>
    </message>
    <message>
        <source>&quot;threshold&quot; goes with a mask, or inside &quot;atlas&quot;</source>
        <translation>&quot;threshold&quot; gehört zu einer Maske oder in &quot;atlas&quot;</translation>
    </message>
    <message>
        <source>&quot;average&quot; and &quot;each&quot; cannot be inside another region</source>
        <translation>&quot;average&quot; und &quot;each&quot; dürfen nicht innerhalb einer anderen Region stehen</translation>
    </message>
    <message>
        <source>&quot;components&quot; is empty</source>
        <translation>&quot;components&quot; ist leer</translation>
    </message>
    <message>
        <source>&quot;where&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;where&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>&quot;together&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;together&quot; braucht die Tabelle &quot;stimuli&quot; der Studie</translation>
    </message>
    <message>
        <source>&quot;fisher&quot; averages correlations, so it cannot go with Euclidean or crossnobis distance</source>
        <translation>&quot;fisher&quot; mittelt Korrelationen und passt daher nicht zur euklidischen oder Crossnobis-Distanz</translation>
    </message>
    <message>
        <source>&quot;difference&quot; takes two models</source>
        <translation>&quot;difference&quot; nimmt zwei Modelle</translation>
    </message>
    <message>
        <source>&quot;partial&quot; and &quot;partition&quot; need RSA by Spearman&apos;s or Pearson&apos;s correlation, above the diagonal. Encoding takes &quot;partial&quot; too</source>
        <translation>&quot;partial&quot; und &quot;partition&quot; brauchen RSA mit Spearmans oder Pearsons Korrelation, oberhalb der Diagonale. Auch die Enkodierung nimmt &quot;partial&quot;</translation>
    </message>
    <message>
        <source>a test takes at most two factors. Repeat it for others with &quot;each&quot;</source>
        <translation>ein Test erlaubt höchstens zwei Faktoren. Wiederholen Sie ihn für weitere mit &quot;each&quot;</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;</source>
        <translation>Abbildung „%1“</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>der Name ist leer</translation>
    </message>
    <message>
        <source>this name is used twice. Give each its own</source>
        <translation>dieser Name wird doppelt verwendet. Vergeben Sie eindeutige Namen</translation>
    </message>
    <message>
        <source>a figure is limited to %1 panels</source>
        <translation>eine Abbildung ist auf %1 Teilbilder begrenzt</translation>
    </message>
    <message>
        <source>a grid gives the name &quot;%1&quot; to a second model. Give each its own</source>
        <translation>ein Raster gibt den Namen &quot;%1&quot; einem zweiten Modell. Vergeben Sie eindeutige Namen</translation>
    </message>
    <message>
        <source>by components</source>
        <translation>nach Komponenten</translation>
    </message>
    <message>
        <source>by size and type</source>
        <translation>nach Größe und Typ</translation>
    </message>
    <message>
        <source>by size and senses</source>
        <translation>nach Größe und Lesarten</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s threshold, 62%</source>
        <translation>Schwelle von Mitchell et al., 62 %</translation>
    </message>
    <message>
        <source>no peak lies in the %1. Add one, or name it so in a label column</source>
        <translation>kein Peak liegt in der Region %1. Fügen Sie einen hinzu oder benennen Sie einen in der Spalte label so</translation>
    </message>
    <message>
        <source>peaks outside the three gyri are left out: %1</source>
        <translation>Peaks außerhalb der drei Gyri werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>senses</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>regions of the bundled atlases stand in for the atlases and masks that were not given</source>
        <translation>Regionen der mitgelieferten Atlanten ersetzen die nicht angegebenen Atlanten und Masken</translation>
    </message>
    <message>
        <source>accuracies</source>
        <translation>Trefferquoten</translation>
    </message>
    <message>
        <source>model and region</source>
        <translation>Modell und Region</translation>
    </message>
    <message>
        <source>between models</source>
        <translation>zwischen Modellen</translation>
    </message>
    <message>
        <source>literal against metaphor</source>
        <translation>wörtlich gegen metaphorisch</translation>
    </message>
    <message>
        <source>between families</source>
        <translation>zwischen Familien</translation>
    </message>
    <message>
        <source>from literal to metaphor</source>
        <translation>von wörtlich zu Metapher</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie publiziert</translation>
    </message>
    <message>
        <source>Make the paper&apos;s choices even where they flatter the result. Otherwise Voxicon&apos;s defaults apply.</source>
        <translation>Den Entscheidungen des Artikels auch dort folgen, wo sie das Ergebnis schönen. Sonst gelten die Standards von Voxicon.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Simulierte Daten</translation>
    </message>
    <message>
        <source>Needs no files: the data has the paper&apos;s shape and a planted effect.</source>
        <translation>Braucht keine Dateien: Die Daten haben die Form des Artikels und einen eingebauten Effekt.</translation>
    </message>
    <message>
        <source>From raw runs</source>
        <translation>Aus Rohläufen</translation>
    </message>
    <message>
        <source>Simulate a small BIDS dataset, of 2 participants and 2 runs, in place of patterns.</source>
        <translation>Anstelle von Mustern einen kleinen BIDS-Datensatz mit 2 Personen und 2 Läufen simulieren.</translation>
    </message>
    <message>
        <source>The folder with the participants&apos; files, or a BIDS dataset.</source>
        <translation>Der Ordner mit den Dateien der Personen oder ein BIDS-Datensatz.</translation>
    </message>
    <message>
        <source>If a BIDS dataset has several.</source>
        <translation>Falls ein BIDS-Datensatz mehrere hat.</translation>
    </message>
    <message>
        <source>That of the patterns.</source>
        <translation>Der Raum der Muster.</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>A table of stimulus, verb, object and condition (literal or metaphor).</source>
        <translation>Eine Tabelle mit stimulus, verb, object und condition (literal oder metaphor).</translation>
    </message>
    <message>
        <source>Fyshe&apos;s for the nouns, GloVe for the sentences.</source>
        <translation>Die von Fyshe für die Substantive, GloVe für die Sätze.</translation>
    </message>
    <message>
        <source>Mitchell&apos;s features</source>
        <translation>Mitchells Merkmale</translation>
    </message>
    <message>
        <source>Optional: a table of the 25 verb features of each noun.</source>
        <translation>Optional: eine Tabelle der 25 Verbmerkmale jedes Substantivs.</translation>
    </message>
    <message>
        <source>A table of x, y and z in Talairach space.</source>
        <translation>Eine Tabelle mit x, y und z im Talairach-Raum.</translation>
    </message>
    <message>
        <source>Optional: a network that Voxicon has trained.</source>
        <translation>Optional: ein von Voxicon trainiertes Netz.</translation>
    </message>
    <message>
        <source>Visual vectors</source>
        <translation>Bildvektoren</translation>
    </message>
    <message>
        <source>Optional: vectors made from images of the words and phrases.</source>
        <translation>Optional: Vektoren aus Bildern der Wörter und Phrasen.</translation>
    </message>
    <message>
        <source>FSL&apos;s atlases</source>
        <translation>FSL-Atlanten</translation>
    </message>
    <message>
        <source>Optional: the folder data/atlases of FSL. Without it, the bundled atlases stand in.</source>
        <translation>Optional: der Ordner data/atlases von FSL. Ohne ihn dienen die mitgelieferten Atlanten als Ersatz.</translation>
    </message>
    <message>
        <source>LLOCT mask</source>
        <translation>LLOCT-Maske</translation>
    </message>
    <message>
        <source>Optional: left lateral occipito-temporal cortex.</source>
        <translation>Optional: linker lateraler okzipitotemporaler Kortex.</translation>
    </message>
    <message>
        <source>LVT mask</source>
        <translation>LVT-Maske</translation>
    </message>
    <message>
        <source>Optional: left ventral temporal cortex.</source>
        <translation>Optional: linker ventraler temporaler Kortex.</translation>
    </message>
    <message>
        <source>there are no participants in this folder</source>
        <translation>in diesem Ordner gibt es keine Personen</translation>
    </message>
    <message>
        <source>Nouns, Study 1</source>
        <translation>Substantive, Studie 1</translation>
    </message>
    <message>
        <source>Nouns, Study 2</source>
        <translation>Substantive, Studie 2</translation>
    </message>
    <message>
        <source>Djokic, Maillard, Bulat and Shutova (2020): linguistic and visual models decode literal and metaphoric sentences in 11 regions.

Ask the authors for the scans. GloVe is at nlp.stanford.edu/projects/glove, and FSL&apos;s atlases at fsl.fmrib.ox.ac.uk.</source>
        <translation>Djokic, Maillard, Bulat und Shutova (2020): Sprachliche und visuelle Modelle dekodieren wörtliche und metaphorische Sätze in 11 Regionen.

Die Scans erfragen Sie bei den Autoren. GloVe gibt es unter nlp.stanford.edu/projects/glove, die FSL-Atlanten unter fsl.fmrib.ox.ac.uk.</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models of word meaning are compared by PLS decoding.</source>
        <translation>Schloss und Li (2016): 36 Modelle der Wortbedeutung werden per PLS-Dekodierung verglichen.</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models are compared by RSA in left and right language regions. The peaks are in the paper&apos;s appendix.</source>
        <translation>Schloss und Li (2016): 36 Modelle werden per RSA in linken und rechten Sprachregionen verglichen. Die Peaks stehen im Anhang des Artikels.</translation>
    </message>
    <message>
        <source>Mitchell&apos;s nine files are at www.cs.cmu.edu/~tom/science2008, and Fyshe&apos;s vectors at www.cs.cmu.edu/~afyshe/papers/conll2013.</source>
        <translation>Mitchells neun Dateien gibt es unter www.cs.cmu.edu/~tom/science2008, Fyshes Vektoren unter www.cs.cmu.edu/~afyshe/papers/conll2013.</translation>
    </message>
    <message>
        <source>%1, as published</source>
        <translation>%1, wie publiziert</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>the picture would be too large. Choose a lower resolution, SVG or PDF</source>
        <translation>das Bild würde zu groß. Wählen Sie eine geringere Auflösung, SVG oder PDF</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>Most journals have 85 for one column, and 180 for two.</source>
        <translation>Die meisten Zeitschriften haben 85 für eine Spalte und 180 für zwei.</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Punkte pro Zoll</translation>
    </message>
    <message>
        <source>there is no current result here yet</source>
        <translation>hier gibt es noch kein aktuelles Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>name; name</source>
        <translation>Name; Name</translation>
    </message>
    <message>
        <source>name=value</source>
        <translation>Name=Wert</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation>Laufende Aufgabe abbrechen</translation>
    </message>
    <message>
        <source>%1: about %2 left</source>
        <translation>%1: noch etwa %2</translation>
    </message>
    <message>
        <source>%1 = %2 mm</source>
        <translation>%1 = %2 mm</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Einstellungen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>Sagittal</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>Koronal</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>Axial</translation>
    </message>
    <message>
        <source>L R P A</source>
        <extracomment>Single letters for left, right, posterior and anterior</extracomment>
        <translation>L R P A</translation>
    </message>
    <message>
        <source>Participants (%1)</source>
        <translation>Personen (%1)</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Regions (%1)</source>
        <translation>Regionen (%1)</translation>
    </message>
    <message>
        <source>Analyses (%1)</source>
        <translation>Analysen (%1)</translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation>Tests (%1)</translation>
    </message>
    <message>
        <source>expected I/N, such as 2/8, with I from 1 to N and N up to %1</source>
        <translation>erwartet wird I/N, etwa 2/8, mit I von 1 bis N und N bis %1</translation>
    </message>
    <message>
        <source>Do only one of N independent parts</source>
        <translation>Nur einen von N unabhängigen Teilen berechnen</translation>
    </message>
    <message>
        <source>Run a study as a Slurm job array</source>
        <translation>Eine Studie als Slurm-Job-Array ausführen</translation>
    </message>
    <message>
        <source>How many parts</source>
        <translation>Anzahl der Teile</translation>
    </message>
    <message>
        <source>Cores for each part</source>
        <translation>Kerne je Teil</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=60; repeat it for more</source>
        <translation>Eine Option für sbatch, wie in --sbatch=--time=60; mehrfach möglich</translation>
    </message>
    <message>
        <source>Write the scripts and print the commands, but submit nothing</source>
        <translation>Die Skripte schreiben und die Befehle ausgeben, aber nichts einreichen</translation>
    </message>
    <message>
        <source>Run every analysis of a study</source>
        <translation>Alle Analysen einer Studie ausführen</translation>
    </message>
    <message>
        <source>Write the patterns that raw runs give</source>
        <translation>Die Muster schreiben, die sich aus Rohläufen ergeben</translation>
    </message>
    <message>
        <source>Join the shards of a study into its results</source>
        <translation>Die Teile einer Studie zu ihren Ergebnissen zusammenfügen</translation>
    </message>
    <message>
        <source>The folder that the shards wrote into</source>
        <translation>Der Ordner, in den die Teile geschrieben haben</translation>
    </message>
    <message>
        <source>Only test one of N parts of the group&apos;s maps, for the merge that follows</source>
        <translation>Nur einen von N Teilen der Gruppenkarten testen, für die folgende Zusammenführung</translation>
    </message>
    <message>
        <source>List the words that are most like one</source>
        <translation>Die Wörter auflisten, die einem Wort am ähnlichsten sind</translation>
    </message>
    <message>
        <source>List the layers of an ONNX network</source>
        <translation>Die Schichten eines ONNX-Netzes auflisten</translation>
    </message>
    <message>
        <source>the last hidden layer is &quot;%1&quot;</source>
        <translation>die letzte verborgene Schicht ist &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Make word vectors from folders of images</source>
        <translation>Wortvektoren aus Bilderordnern erzeugen</translation>
    </message>
    <message>
        <source>Learn word vectors from a corpus</source>
        <translation>Wortvektoren aus einem Korpus lernen</translation>
    </message>
    <message>
        <source>Train an LSTM on sentence pairs</source>
        <translation>Ein LSTM an Satzpaaren trainieren</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>How many threads to use; by default one for each core</source>
        <translation>Anzahl der Threads; standardmäßig einer je Kern</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Voxicon: which model of meaning explains which part of the brain</source>
        <translation>Voxicon: welches Bedeutungsmodell welchen Teil des Gehirns erklärt</translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation>die Standardausgabe lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The .voxicon file</source>
        <translation>Die .voxicon-Datei</translation>
    </message>
    <message>
        <source>Test maps over participants, by TFCE and sign flips</source>
        <translation>Karten über Personen testen, mit TFCE und Vorzeichenwechseln</translation>
    </message>
    <message>
        <source>One image for each participant, all on one grid</source>
        <translation>Ein Bild je Person, alle auf einem Gitter</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>Wohin geschrieben wird</translation>
    </message>
    <message>
        <source>What the maps would hold on noise, such as 0.5; by default 0</source>
        <translation>Was die Karten bei Rauschen enthielten, etwa 0.5; standardmäßig 0</translation>
    </message>
    <message>
        <source>How many sign flips or regroupings; by default 1000</source>
        <translation>Wie viele Vorzeichenwechsel oder Umgruppierungen; standardmäßig 1000</translation>
    </message>
    <message>
        <source>The maps of a second group, to test the difference from it</source>
        <translation>Die Karten einer zweiten Gruppe, um die Differenz zu ihr zu testen</translation>
    </message>
    <message>
        <source>Also find what is below chance</source>
        <translation>Auch finden, was unter dem Zufallsniveau liegt</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE</source>
        <translation>erwartet wurde SPALTE=WERT</translation>
    </message>
    <message>
        <source>the same participants are at several levels of &quot;%1&quot;, and so are paired. If they are different people, give them different names</source>
        <translation>dieselben Personen stehen auf mehreren Stufen von „%1“ und sind daher gepaart. Wenn es verschiedene Personen sind, geben Sie ihnen verschiedene Namen</translation>
    </message>
    <message>
        <source>Test the score column of a table</source>
        <translation>Die Spalte score einer Tabelle testen</translation>
    </message>
    <message>
        <source>Such as a scores.tsv</source>
        <translation>Etwa eine scores.tsv</translation>
    </message>
    <message>
        <source>A one- or two-way ANOVA</source>
        <translation>Eine ein- oder zweifaktorielle ANOVA</translation>
    </message>
    <message>
        <source>t tests between the levels of a factor; without one, against chance</source>
        <translation>t-Tests zwischen den Stufen eines Faktors; ohne Faktor gegen den Zufall</translation>
    </message>
    <message>
        <source>A regression on a factor of numbers</source>
        <translation>Eine Regression auf einen numerischen Faktor</translation>
    </message>
    <message>
        <source>A table of mean scores</source>
        <translation>Eine Tabelle mittlerer Werte</translation>
    </message>
    <message>
        <source>Only the rows with this value; repeat it for more</source>
        <translation>Nur die Zeilen mit diesem Wert; mehrfach möglich</translation>
    </message>
    <message>
        <source>A factor and two of its levels: the first minus the second</source>
        <translation>Ein Faktor und zwei seiner Stufen: die erste minus die zweite</translation>
    </message>
    <message>
        <source>Do not pair the scores of a t test</source>
        <translation>Die Werte eines t-Tests nicht paaren</translation>
    </message>
    <message>
        <source>Give an ANOVA&apos;s effect sizes too</source>
        <translation>Auch die Effektstärken einer ANOVA angeben</translation>
    </message>
    <message>
        <source>Write a study&apos;s figures, tables and methods as one HTML file</source>
        <translation>Abbildungen, Tabellen und Methoden einer Studie als eine HTML-Datei schreiben</translation>
    </message>
    <message>
        <source>Write the simulated demo as an ordinary study</source>
        <translation>Die simulierte Demo als gewöhnliche Studie schreiben</translation>
    </message>
    <message>
        <source>The folder for demo.voxicon and its files</source>
        <translation>Der Ordner für demo.voxicon und die zugehörigen Dateien</translation>
    </message>
    <message>
        <source>Another seed gives other noise</source>
        <translation>Ein anderer Startwert ergibt anderes Rauschen</translation>
    </message>
    <message>
        <source>Write the demo of a story, as story.voxicon</source>
        <translation>Die Demo einer Geschichte schreiben, als story.voxicon</translation>
    </message>
    <message>
        <source>Write each model of a study as a table</source>
        <translation>Jedes Modell einer Studie als Tabelle schreiben</translation>
    </message>
    <message>
        <source>Write one of the published studies</source>
        <translation>Eine der veröffentlichten Studien schreiben</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the study file</source>
        <translation>Das JSON-Schema der Studiendatei ausgeben</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>Mittel aus %1</translation>
    </message>
    <message>
        <source>a ceiling needs a story that was heard twice</source>
        <translation>eine Obergrenze braucht eine Geschichte, die zweimal gehört wurde</translation>
    </message>
    <message>
        <source>that needs two or more listeners in one space</source>
        <translation>dafür braucht es mindestens zwei Hörende im selben Raum</translation>
    </message>
    <message>
        <source>Ceiling (r)</source>
        <translation>Obergrenze (r)</translation>
    </message>
    <message>
        <source>Between listeners (r)</source>
        <translation>Zwischen Hörenden (r)</translation>
    </message>
    <message>
        <source>this analysis selects no voxels by ANOVA. Name a column in its properties</source>
        <translation>diese Analyse wählt keine Voxel per ANOVA aus. Nennen Sie in ihren Eigenschaften eine Spalte</translation>
    </message>
    <message>
        <source>this analysis selects its voxels anew in each fold, so there is no one map of F</source>
        <translation>diese Analyse wählt ihre Voxel in jedem Fold neu, daher gibt es keine einzelne F-Karte</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Stability (r)</source>
        <translation>Stabilität (r)</translation>
    </message>
    <message>
        <source>where the score is clearly above chance</source>
        <translation>wo der Wert deutlich über dem Zufall liegt</translation>
    </message>
    <message>
        <source>it has no value but zero</source>
        <translation>sie hat keinen Wert außer null</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>a story has no trials, so it has no such map</source>
        <translation>eine Geschichte hat keine Durchgänge und daher keine solche Karte</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has nothing of this kind to show</source>
        <translation>die Analyse „%1“ hat nichts dieser Art zu zeigen</translation>
    </message>
    <message>
        <source>Best layer</source>
        <translation>Beste Schicht</translation>
    </message>
    <message>
        <source>Best size</source>
        <translation>Beste Größe</translation>
    </message>
    <message>
        <source>Choose an encoding analysis, without models to control for, to see what it predicts for a text.</source>
        <translation>Wählen Sie eine Enkodierungsanalyse ohne Kontrollmodelle, um zu sehen, was sie für einen Text vorhersagt.</translation>
    </message>
    <message>
        <source>Choose a model that can read new text: a layer of a transformer, or word vectors.</source>
        <translation>Wählen Sie ein Modell, das neuen Text lesen kann: eine Schicht eines Transformers oder Wortvektoren.</translation>
    </message>
    <message>
        <source>Predicting images</source>
        <translation>Bilder werden vorhergesagt</translation>
    </message>
    <message>
        <source>Predicted, not measured</source>
        <translation>Vorhergesagt, nicht gemessen</translation>
    </message>
    <message>
        <source>Predicted (SD)</source>
        <translation>Vorhergesagt (SD)</translation>
    </message>
    <message>
        <source>this model predicts no voxel clearly better than chance, so there is nothing to show</source>
        <translation>dieses Modell sagt kein Voxel deutlich besser als der Zufall vorher, daher gibt es nichts zu zeigen</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>Beobachtet: %1</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Gewichte: %1</translation>
    </message>
    <message>
        <source>Response per SD</source>
        <translation>Antwort je SD</translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation>Kreuzvalidierte Vorhersage</translation>
    </message>
    <message>
        <source>participant</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>no two models differ at q ≤ 0.05</source>
        <translation>keine zwei Modelle unterscheiden sich bei q ≤ 0.05</translation>
    </message>
    <message>
        <source>beats those that it points at, q ≤ 0.05</source>
        <translation>übertrifft die, auf die es zeigt, q ≤ 0.05</translation>
    </message>
    <message>
        <source>Which models differ</source>
        <translation>Welche Modelle sich unterscheiden</translation>
    </message>
    <message>
        <source>%1 resamples of participants, for these stimuli</source>
        <translation>%1 Stichproben der Personen, für diese Stimuli</translation>
    </message>
    <message>
        <source>%1 resamples of participants and stimuli</source>
        <translation>%1 Stichproben aus Personen und Stimuli</translation>
    </message>
    <message>
        <source>%1 resamples of stimuli</source>
        <translation>%1 Stichproben aus Stimuli</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>noise ceiling</source>
        <translation>Rauschobergrenze</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>not compared: chance is unknown</source>
        <translation>nicht verglichen: Zufall unbekannt</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>Anteil der Varianz</translation>
    </message>
    <message>
        <source>Unique and shared variance</source>
        <translation>Eigene und gemeinsame Varianz</translation>
    </message>
    <message>
        <source>of the best models; choose others under Partition</source>
        <translation>der besten Modelle; andere unter Zerlegung wählbar</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>Hälften</translation>
    </message>
    <message>
        <source>Split-half reliability</source>
        <translation>Split-Half-Reliabilität</translation>
    </message>
    <message>
        <source>odd against even repetitions</source>
        <translation>ungerade gegen gerade Wiederholungen</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Similarity − mean</source>
        <translation>Ähnlichkeit − Mittel</translation>
    </message>
    <message>
        <source>this fold has only one class to learn from</source>
        <translation>dieser Fold hat nur eine Klasse zum Lernen</translation>
    </message>
    <message>
        <source>Mean of &quot;%1&quot;</source>
        <translation>Mittel von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Held-out trial</source>
        <translation>Zurückgehaltener Durchgang</translation>
    </message>
    <message>
        <source>The trial is like the mean of</source>
        <translation>Der Durchgang ähnelt dem Mittel von</translation>
    </message>
    <message>
        <source>guessing needs at least five stimuli</source>
        <translation>zum Raten sind mindestens fünf Stimuli nötig</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Similarity to the other stimuli</source>
        <translation>Ähnlichkeit zu den anderen Stimuli</translation>
    </message>
    <message>
        <source>Image %1 is like</source>
        <translation>Bild %1 ähnelt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is like</source>
        <translation>&quot;%1&quot; ähnelt</translation>
    </message>
    <message>
        <source>How well each pairing matches</source>
        <translation>Wie gut jede Zuordnung passt</translation>
    </message>
    <message>
        <source>A&apos;s match + B&apos;s match</source>
        <translation>Passung von A + von B</translation>
    </message>
    <message>
        <source>Stimuli, by name</source>
        <translation>Stimuli, nach Name</translation>
    </message>
    <message>
        <source>Stimuli, by category</source>
        <translation>Stimuli, nach Kategorie</translation>
    </message>
    <message>
        <source>Crossnobis distance</source>
        <translation>Crossnobis-Abstand</translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation>Gehirn: %1</translation>
    </message>
    <message>
        <source>how alike the patterns are</source>
        <translation>wie ähnlich die Muster sind</translation>
    </message>
    <message>
        <source>how far apart the patterns are</source>
        <translation>wie weit die Muster auseinanderliegen</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>the mean of its members</source>
        <translation>das Mittel ihrer Mitglieder</translation>
    </message>
    <message>
        <source>how alike the meanings are</source>
        <translation>wie ähnlich die Bedeutungen sind</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are near each other in the brain, and the cloud falls.</source>
        <translation>Erklärt das Modell die Region, liegen Paare, die sich darin ähneln, im Gehirn nah beieinander, und die Wolke fällt.</translation>
    </message>
    <message>
        <source>Brain against model</source>
        <translation>Gehirn gegen Modell</translation>
    </message>
    <message>
        <source>a sample of %1 pairs</source>
        <translation>eine Stichprobe von %1 Paaren</translation>
    </message>
    <message>
        <source>a point for each pair</source>
        <translation>ein Punkt je Paar</translation>
    </message>
    <message>
        <source>Similarity in %1, jittered</source>
        <translation>Ähnlichkeit in %1, mit Jitter</translation>
    </message>
    <message>
        <source>Similarity in %1</source>
        <translation>Ähnlichkeit in %1</translation>
    </message>
    <message>
        <source>Similarity in the brain</source>
        <translation>Ähnlichkeit im Gehirn</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>MDS %1 (%2%)</source>
        <translation>MDS %1 (%2 %)</translation>
    </message>
    <message>
        <source>the nearer, the more alike in this region</source>
        <translation>je näher, desto ähnlicher in dieser Region</translation>
    </message>
    <message>
        <source>the nearer, the more alike in meaning</source>
        <translation>je näher, desto ähnlicher in der Bedeutung</translation>
    </message>
    <message>
        <source>With two models or more, this shows how alike they are.</source>
        <translation>Ab zwei Modellen zeigt sich hier, wie ähnlich sie sind.</translation>
    </message>
    <message>
        <source>How alike the models are</source>
        <translation>Wie ähnlich die Modelle sind</translation>
    </message>
    <message>
        <source>over all pairs of stimuli</source>
        <translation>über alle Stimuluspaare</translation>
    </message>
    <message>
        <source>Models, in the same order</source>
        <translation>Modelle, in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Pairs that it has not seen</source>
        <translation>Ungesehene Paare</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Trefferquote (%)</translation>
    </message>
    <message>
        <source>the commonest label</source>
        <translation>das häufigste Label</translation>
    </message>
    <message>
        <source>Trials (%)</source>
        <translation>Durchgänge (%)</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3%</source>
        <translation>%1 für %2 gehalten: %3 %</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Answer, in the same order</source>
        <translation>Antwort, in gleicher Reihenfolge</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Accuracy by run</source>
        <translation>Genauigkeit je Lauf</translation>
    </message>
    <message>
        <source>Accuracy by repetition</source>
        <translation>Genauigkeit je Wiederholung</translation>
    </message>
    <message>
        <source>Held-out run</source>
        <translation>Zurückgehaltener Lauf</translation>
    </message>
    <message>
        <source>Held-out repetition</source>
        <translation>Zurückgehaltene Wiederholung</translation>
    </message>
    <message>
        <source>Told apart (%)</source>
        <translation>Unterschieden (%)</translation>
    </message>
    <message>
        <source>%1 against %2: %3%</source>
        <translation>%1 gegen %2: %3 %</translation>
    </message>
    <message>
        <source>Each pair of classes</source>
        <translation>Jedes Klassenpaar</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Held-out trials on the discriminants</source>
        <translation>Zurückgehaltene Durchgänge auf den Diskriminanten</translation>
    </message>
    <message>
        <source>First discriminant (z)</source>
        <translation>Erste Diskriminante (z)</translation>
    </message>
    <message>
        <source>Second (z)</source>
        <translation>Zweite (z)</translation>
    </message>
    <message>
        <source>Pattern of %1</source>
        <translation>Muster von %1</translation>
    </message>
    <message>
        <source>The model does not tell some pairs apart, such as %1. They count 50% whatever the brain does.</source>
        <translation>Das Modell unterscheidet manche Paare nicht, etwa %1. Sie zählen 50 %, was auch immer das Gehirn tut.</translation>
    </message>
    <message>
        <source>Each pair is judged only by its likeness to %1 other stimuli. 50% does not mean that the brain confuses the two.</source>
        <translation>Jedes Paar wird nur nach seiner Ähnlichkeit zu %1 anderen Stimuli beurteilt. 50 % heißt nicht, dass das Gehirn die beiden verwechselt.</translation>
    </message>
    <message>
        <source>Which stimuli get confused</source>
        <translation>Welche Stimuli verwechselt werden</translation>
    </message>
    <message>
        <source>Give the stimuli table a category column to compare pairs within and between categories.</source>
        <translation>Geben Sie der Stimulustabelle eine Spalte category, um Paare innerhalb und zwischen Kategorien zu vergleichen.</translation>
    </message>
    <message>
        <source>Within and between categories</source>
        <translation>Innerhalb und zwischen Kategorien</translation>
    </message>
    <message>
        <source>within</source>
        <translation>innerhalb</translation>
    </message>
    <message>
        <source>between</source>
        <translation>zwischen</translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs</source>
        <translation>
            <numerusform>%1 Paar</numerusform>
            <numerusform>%1 Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>expected on noise; no threshold</source>
        <translation>bei Rauschen erwartet; keine Schwelle</translation>
    </message>
    <message>
        <source>Point at a cell to see the features that are decoded for its two stimuli.</source>
        <translation>Zeigen Sie auf eine Zelle, um die dekodierten Merkmale ihrer beiden Stimuli zu sehen.</translation>
    </message>
    <message>
        <source>Features of %1</source>
        <translation>Merkmale von %1</translation>
    </message>
    <message>
        <source>decoded by a fit that saw neither</source>
        <translation>dekodiert von einer Anpassung, die keinen der beiden sah</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Decoded value</source>
        <translation>Dekodierter Wert</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Accuracy by number of components</source>
        <translation>Trefferquote nach Komponentenzahl</translation>
    </message>
    <message>
        <source>Add a transformer, or features with several layers, to see the score layer by layer.</source>
        <translation>Fügen Sie einen Transformer oder Merkmale mit mehreren Schichten hinzu, um den Wert Schicht für Schicht zu sehen.</translation>
    </message>
    <message>
        <source>Score by layer</source>
        <translation>Wert je Schicht</translation>
    </message>
    <message>
        <source>Score by size</source>
        <translation>Wert je Größe</translation>
    </message>
    <message>
        <source>taking the best of these flatters the score</source>
        <translation>die beste davon zu wählen, schönt den Wert</translation>
    </message>
    <message>
        <source>best, chosen within the folds</source>
        <translation>beste, in den Folds gewählt</translation>
    </message>
    <message>
        <source>the number that the bars use</source>
        <translation>die Zahl, die für die Balken gilt</translation>
    </message>
    <message>
        <source>Motion is not estimated for this participant.</source>
        <translation>Für diese Person wird die Bewegung nicht geschätzt.</translation>
    </message>
    <message>
        <source>Framewise displacement</source>
        <translation>Verschiebung je Volumen</translation>
    </message>
    <message>
        <source>Motion since the first volume</source>
        <translation>Bewegung seit dem ersten Volumen</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>mean %1 mm, %2 above 0.5 mm</source>
        <translation>Mittel %1 mm, %2 über 0.5 mm</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>mm, degrees</source>
        <translation>mm, Grad</translation>
    </message>
    <message>
        <source>next run</source>
        <translation>nächster Lauf</translation>
    </message>
    <message>
        <source>A story has no trials, and so no design.</source>
        <translation>Eine Geschichte hat keine Durchgänge und daher kein Design.</translation>
    </message>
    <message>
        <source>Design of run %1</source>
        <translation>Design von Lauf %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials, TR %2 s</source>
        <translation>
            <numerusform>%1 Durchgang, TR %2 s</numerusform>
            <numerusform>%1 Durchgänge, TR %2 s</numerusform>
        </translation>
    </message>
    <message>
        <source>Trials, then drifts and confounds</source>
        <translation>Durchgänge, dann Drifts und Störvariablen</translation>
    </message>
    <message>
        <source>Share of its peak</source>
        <translation>Anteil des Maximums</translation>
    </message>
    <message>
        <source>Template&apos;s edges</source>
        <translation>Kanten des Templates</translation>
    </message>
    <message>
        <source>Mean over deviation</source>
        <translation>Mittel durch Streuung</translation>
    </message>
    <message>
        <source>Temporal SNR</source>
        <translation>Zeitliches SNR</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 der %2</translation>
    </message>
    <message>
        <source>%1 pooled</source>
        <translation>%1 gepoolt</translation>
    </message>
    <message>
        <source>circular region</source>
        <translation>zirkuläre Region</translation>
    </message>
    <message>
        <source>MNI atlas, but the data&apos;s space is not stated</source>
        <translation>MNI-Atlas, aber der Raum der Daten ist nicht angegeben</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n. v.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>unklärbar</translation>
    </message>
    <message>
        <source>Other stimuli</source>
        <translation>Andere Stimuli</translation>
    </message>
    <message>
        <source>The design&apos;s noise</source>
        <translation>Rauschen des Designs</translation>
    </message>
    <message>
        <source>Other participants</source>
        <translation>Andere Personen</translation>
    </message>
    <message>
        <source>No score, because %1.</source>
        <translation>Kein Wert, denn %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffles</source>
        <translation>
            <numerusform>%1 Permutation</numerusform>
            <numerusform>%1 Permutationen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 shuffles</source>
        <translation>%1 von %2 Permutationen</translation>
    </message>
    <message>
        <source>p over stimuli only</source>
        <translation>p nur über Stimuli</translation>
    </message>
    <message>
        <source>in these participants</source>
        <translation>bei diesen Personen</translation>
    </message>
    <message>
        <source>In this design, 95% of the scores on noise are at most %1</source>
        <translation>In diesem Design sind 95 % der Werte bei Rauschen höchstens %1</translation>
    </message>
    <message>
        <source>95% of the shuffles score at most %1</source>
        <translation>95 % der Permutationen erreichen höchstens %1</translation>
    </message>
    <message>
        <source>noise ceiling: %1 to %2</source>
        <translation>Rauschobergrenze: %1 bis %2</translation>
    </message>
    <message>
        <source>estimate from %1 of %2 pairs</source>
        <translation>Schätzung aus %1 von %2 Paaren</translation>
    </message>
    <message numerus="yes">
        <source>%1 components</source>
        <translation>
            <numerusform>%1 Komponente</numerusform>
            <numerusform>%1 Komponenten</numerusform>
        </translation>
    </message>
    <message>
        <source>RSA measures how well the model and the brain agree on which stimuli are alike.</source>
        <translation>RSA misst, wie gut Modell und Gehirn darin übereinstimmen, welche Stimuli sich ähneln.</translation>
    </message>
    <message>
        <source>Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one.</source>
        <translation>Die Ranggenauigkeit ist der Anteil der anderen Stimuli, die schlechter zu einer Vorhersage passen als der wahre.</translation>
    </message>
    <message>
        <source>Accuracy is the share of held-out pairs that are matched to the right stimuli.</source>
        <translation>Die Trefferquote ist der Anteil der zurückgehaltenen Paare, die den richtigen Stimuli zugeordnet werden.</translation>
    </message>
    <message>
        <source>the design&apos;s noise, scaled to fit</source>
        <translation>Rauschen des Designs, skaliert</translation>
    </message>
    <message>
        <source>chance, to the 95th percentile</source>
        <translation>Zufall, bis zum 95. Perzentil</translation>
    </message>
    <message>
        <source>Noise ceiling: %1 to %2. Given the noise, even the true model would score in this range.</source>
        <translation>Rauschobergrenze: %1 bis %2. Bei diesem Rauschen läge selbst das wahre Modell in diesem Bereich.</translation>
    </message>
    <message>
        <source>Point at a p to see which sources of chance it allows for.</source>
        <translation>Zeigen Sie auf ein p, um zu sehen, welche Zufallsquellen es berücksichtigt.</translation>
    </message>
    <message>
        <source>pooled</source>
        <translation>gepoolt</translation>
    </message>
    <message>
        <source>The labels are shuffled while the region rests.</source>
        <translation>Die Labels werden permutiert, solange die Region ruht.</translation>
    </message>
    <message>
        <source>This analysis has no shuffles. Set their number in its properties.</source>
        <translation>Diese Analyse hat keine Permutationen. Legen Sie deren Anzahl in den Eigenschaften fest.</translation>
    </message>
    <message>
        <source>%1 with shifted predictions</source>
        <translation>%1 mit verschobenen Vorhersagen</translation>
    </message>
    <message>
        <source>%1 with shuffled labels</source>
        <translation>%1 mit permutierten Labels</translation>
    </message>
    <message>
        <source>in what the covariates leave</source>
        <translation>in dem, was die Kovariaten übrig lassen</translation>
    </message>
    <message>
        <source>true labels: %1</source>
        <translation>wahre Labels: %1</translation>
    </message>
    <message>
        <source>95th percentile: %1</source>
        <translation>95. Perzentil: %1</translation>
    </message>
    <message>
        <source>Best model</source>
        <translation>Bestes Modell</translation>
    </message>
    <message>
        <source>chance subtracted</source>
        <translation>Zufall abgezogen</translation>
    </message>
    <message>
        <source>inflated by the design</source>
        <translation>durch das Design überhöht</translation>
    </message>
    <message numerus="yes">
        <source>From %1 shuffles.</source>
        <translation>
            <numerusform>Aus %1 Permutation.</numerusform>
            <numerusform>Aus %1 Permutationen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pooled map holds only in these participants.</source>
        <translation>Eine gepoolte Karte gilt nur bei diesen Personen.</translation>
    </message>
    <message>
        <source>It holds only in these participants.</source>
        <translation>Es gilt nur bei diesen Personen.</translation>
    </message>
    <message>
        <source>By TFCE over participants, and by shuffles over stimuli.</source>
        <translation>Mit TFCE über Personen und mit Permutationen über Stimuli.</translation>
    </message>
    <message>
        <source>By TFCE over participants, for these stimuli.</source>
        <translation>Mit TFCE über Personen, für diese Stimuli.</translation>
    </message>
    <message>
        <source>With fewer than %1 participants, nothing can pass.</source>
        <translation>Mit weniger als %1 Personen kann nichts bestehen.</translation>
    </message>
    <message>
        <source>Peak (mm)</source>
        <translation>Peak (mm)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>pooled, fixed effects</source>
        <translation>gepoolt, feste Effekte</translation>
    </message>
    <message>
        <source>false discovery q ≤ 0.05</source>
        <translation>Falscherkennung q ≤ 0,05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05</source>
        <translation>familienweise p ≤ 0,05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05 for these stimuli</source>
        <translation>familienweise p ≤ 0,05 für diese Stimuli</translation>
    </message>
    <message>
        <source>nothing passes %1, which a small cluster cannot reach with few shuffles</source>
        <translation>nichts besteht %1, was ein kleiner Cluster mit wenigen Permutationen nicht erreichen kann</translation>
    </message>
    <message>
        <source>nothing passes %1</source>
        <translation>nichts besteht %1</translation>
    </message>
    <message>
        <source>a mean of participants has a family-wise threshold, and no false discovery rate</source>
        <translation>ein Mittel von Personen hat eine familienweise Schwelle und keine Falscherkennungsrate</translation>
    </message>
    <message>
        <source>that needs the mean of several participants</source>
        <translation>dafür braucht es das Mittel mehrerer Personen</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>t(%1) = %2 over participants, two-sided. It is not corrected for the number of models, nor for having looked around.</source>
        <translation>t(%1) = %2 über Personen, zweiseitig. Es ist weder für die Zahl der Modelle noch für das Umherschauen korrigiert.</translation>
    </message>
    <message>
        <source>This needs voxels both in the region and in its mirror image.</source>
        <translation>Dafür sind Voxel in der Region und in ihrem Spiegelbild nötig.</translation>
    </message>
    <message>
        <source>Left against right</source>
        <translation>Links gegen rechts</translation>
    </message>
    <message>
        <source>the region and its mirror image</source>
        <translation>die Region und ihr Spiegelbild</translation>
    </message>
    <message>
        <source>the region&apos;s two halves</source>
        <translation>die beiden Hälften der Region</translation>
    </message>
    <message>
        <source>paired t test, for these stimuli</source>
        <translation>gepaarter t-Test, für diese Stimuli</translation>
    </message>
    <message>
        <source>a test needs two participants</source>
        <translation>ein Test braucht zwei Personen</translation>
    </message>
    <message>
        <source>%1, left minus right</source>
        <translation>%1, links minus rechts</translation>
    </message>
    <message>
        <source>false discovery rate: * 0.05, ** 0.01, *** 0.001</source>
        <translation>Falscherkennungsrate: * 0.05, ** 0.01, *** 0.001</translation>
    </message>
    <message>
        <source>highest peak: %1</source>
        <translation>höchster Gipfel: %1</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Noch keine Werte.</translation>
    </message>
    <message>
        <source>standard error over participants</source>
        <translation>Standardfehler über Personen</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>difference, with its 95% interval</source>
        <translation>Differenz mit ihrem 95-%-Intervall</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>corrected p</source>
        <translation>korrigiertes p</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The level that this row is about.</source>
        <translation>Die Stufe, um die es in dieser Zeile geht.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Term</translation>
    </message>
    <message>
        <source>The factor or the difference that is tested.</source>
        <translation>Der getestete Faktor oder Unterschied.</translation>
    </message>
    <message>
        <source>What counts as one observation.</source>
        <translation>Was als eine Beobachtung zählt.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Prüfgröße</translation>
    </message>
    <message>
        <source>The size of the effect against its error, with the degrees of freedom.</source>
        <translation>Die Größe des Effekts im Verhältnis zu seinem Fehler, mit den Freiheitsgraden.</translation>
    </message>
    <message>
        <source>How often an effect this large would arise if there were none.</source>
        <translation>Wie oft ein so großer Effekt aufträte, wenn es keinen gäbe.</translation>
    </message>
    <message>
        <source>Over units</source>
        <translation>Über Einheiten</translation>
    </message>
    <message>
        <source>The p of the classical test, which holds for these stimuli.</source>
        <translation>Das p des klassischen Tests, das für diese Stimuli gilt.</translation>
    </message>
    <message>
        <source>Over stimuli</source>
        <translation>Über Stimuli</translation>
    </message>
    <message>
        <source>How often shuffled labels give an effect this large. p is the larger of the two.</source>
        <translation>Wie oft permutierte Labels einen so großen Effekt ergeben. p ist das größere der beiden.</translation>
    </message>
    <message>
        <source>The p value after allowing for the number of tests.</source>
        <translation>Der p-Wert nach Berücksichtigung der Zahl der Tests.</translation>
    </message>
    <message>
        <source>Sign flips</source>
        <translation>Vorzeichen-p</translation>
    </message>
    <message>
        <source>The p value from flipping each participant&apos;s sign, which assumes no normal distribution.</source>
        <translation>Der p-Wert aus dem Umkehren des Vorzeichens jeder Person; er setzt keine Normalverteilung voraus.</translation>
    </message>
    <message>
        <source>Estimate [95%]</source>
        <translation>Schätzung [95 %]</translation>
    </message>
    <message>
        <source>The mean difference or the slope, with its confidence interval.</source>
        <translation>Die mittlere Differenz oder die Steigung, mit ihrem Konfidenzintervall.</translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation>Effektstärke</translation>
    </message>
    <message>
        <source>d and dz are in standard deviations; ηp² and R² are shares of the variance.</source>
        <translation>d und dz sind in Standardabweichungen angegeben; ηp² und R² sind Varianzanteile.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>%1 (circular)</source>
        <translation>%1 (zirkulär)</translation>
    </message>
    <message>
        <source>mean of the participants</source>
        <translation>Mittel der Personen</translation>
    </message>
    <message>
        <source>Predicted (z)</source>
        <translation>Vorhergesagt (z)</translation>
    </message>
    <message>
        <source>Observed (z)</source>
        <translation>Beobachtet (z)</translation>
    </message>
    <message>
        <source>Passages that drive the region</source>
        <translation>Passagen, die die Region antreiben</translation>
    </message>
    <message>
        <source>Scores by region and model</source>
        <translation>Werte nach Region und Modell</translation>
    </message>
    <message>
        <source>Only the first %1 regions are plotted.</source>
        <translation>Nur die ersten %1 Regionen sind dargestellt.</translation>
    </message>
    <message>
        <source>Nothing passes the threshold.</source>
        <translation>Nichts überschreitet die Schwelle.</translation>
    </message>
    <message>
        <source>Clusters at a family-wise p of 0.05</source>
        <translation>Cluster bei einem FWE-korrigierten p von 0.05</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Voxicon report</source>
        <translation>Voxicon-Bericht</translation>
    </message>
    <message>
        <source>Simulated data: these are not real brains</source>
        <translation>Simulierte Daten: Dies sind keine echten Gehirne</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Eingabedateien</translation>
    </message>
    <message>
        <source>The study, with every default filled in</source>
        <translation>Die Studie, mit allen Standardwerten</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation>Regionen hinzufügen</translation>
    </message>
    <message>
        <source>save the study first, so that the region&apos;s file has a place</source>
        <translation>speichern Sie zuerst die Studie, damit die Datei der Region einen Platz hat</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>das Laden wurde abgebrochen</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Model from a &amp;Transformer…</source>
        <translation>Modell aus einem &amp;Transformer…</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>Ein Sprachmodell wählen</translation>
    </message>
    <message>
        <source>Model from Word &amp;Vectors…</source>
        <translation>Modell aus Wort&amp;vektoren…</translation>
    </message>
    <message>
        <source>Choose a file of word vectors</source>
        <translation>Datei mit Wortvektoren wählen</translation>
    </message>
    <message>
        <source>Model from a C&amp;orpus…</source>
        <translation>Modell aus einem K&amp;orpus…</translation>
    </message>
    <message>
        <source>Model from an &amp;LSTM…</source>
        <translation>Modell aus einem &amp;LSTM…</translation>
    </message>
    <message>
        <source>Model from I&amp;mages…</source>
        <translation>Modell aus &amp;Bildern…</translation>
    </message>
    <message>
        <source>Model from a &amp;Column of the Stimuli</source>
        <translation>Modell aus einer &amp;Stimulusspalte</translation>
    </message>
    <message>
        <source>Baseline: Length</source>
        <translation>Basislinie: Länge</translation>
    </message>
    <message>
        <source>Baseline: Position</source>
        <translation>Basislinie: Position</translation>
    </message>
    <message>
        <source>Baseline: Word Rate</source>
        <translation>Basislinie: Wortrate</translation>
    </message>
    <message>
        <source>&amp;Keep the Region on Show</source>
        <translation>&amp;Angezeigte Region behalten</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Analysis: Which Model Fits?</source>
        <translation>Analyse: Welches Modell passt?</translation>
    </message>
    <message>
        <source>Analysis: Can It Tell These Apart?</source>
        <translation>Analyse: Lassen sie sich unterscheiden?</translation>
    </message>
    <message>
        <source>Analysis: Where in the Brain?</source>
        <translation>Analyse: Wo im Gehirn?</translation>
    </message>
    <message>
        <source>Searchlight: %1</source>
        <translation>Searchlight: %1</translation>
    </message>
    <message>
        <source>Choose the folder that has a folder of images for each word</source>
        <translation>Ordner wählen, der für jedes Wort einen Bilderordner enthält</translation>
    </message>
    <message>
        <source>Choose the image network</source>
        <translation>Bildnetz wählen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>What matched</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Way to the template</source>
        <translation>Weg zum Template</translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation>Zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>in MNI space already</source>
        <translation>bereits im MNI-Raum</translation>
    </message>
    <message>
        <source>on a mesh of the cortex</source>
        <translation>auf einem Netz des Kortex</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s transform</source>
        <translation>Transformation von fMRIPrep</translation>
    </message>
    <message>
        <source>registration through the anatomy</source>
        <translation>Registrierung über die Anatomie</translation>
    </message>
    <message>
        <source>none: there is no anatomy</source>
        <translation>keiner: die Anatomie fehlt</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Verschiedene Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%1 participants will be prepared in the background. Nothing is written into their folder.</source>
        <translation>
            <numerusform>%1 Person wird im Hintergrund aufbereitet. In ihren Ordner wird nichts geschrieben.</numerusform>
            <numerusform>%1 Personen werden im Hintergrund aufbereitet. In ihren Ordner wird nichts geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The events are too dense to be trials, so they are taken as the words of stories.</source>
        <translation>Die Ereignisse sind für Durchgänge zu dicht und gelten daher als Wörter von Geschichten.</translation>
    </message>
    <message>
        <source>Find the meshes…</source>
        <translation>Netze suchen…</translation>
    </message>
    <message>
        <source>Find the raw dataset…</source>
        <translation>Rohdatensatz suchen…</translation>
    </message>
    <message>
        <source>Background image</source>
        <translation>Hintergrundbild</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep this sphere as a region of the study (K)</source>
        <translation>Diese Kugel als Region der Studie behalten (K)</translation>
    </message>
    <message>
        <source>How the brain is shown</source>
        <translation>Wie das Gehirn gezeigt wird</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Fit the whole brain</source>
        <translation>Ganzes Gehirn einpassen</translation>
    </message>
    <message>
        <source>Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button.</source>
        <translation>Das ganze Gehirn zeigen. Zoomen mit Strg und Mausrad; verschieben mit der rechten Taste.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>The background, and the map&apos;s colours, range and threshold</source>
        <translation>Der Hintergrund sowie Farben, Bereich und Schwelle der Karte</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>a brain in a figure shows a map. Choose one above the brain, or run a searchlight</source>
        <translation>ein Gehirn in einer Abbildung zeigt eine Karte. Wählen Sie eine über dem Gehirn, oder starten Sie ein Searchlight</translation>
    </message>
    <message>
        <source>Choose a map: NIfTI, CIFTI, or both hemispheres&apos; GIFTI</source>
        <translation>Karte wählen: NIfTI, CIFTI oder GIFTI beider Hemisphären</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>ANOVA F</source>
        <translation>ANOVA-F</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>Outline the atlas</source>
        <translation>Atlas umranden</translation>
    </message>
    <message>
        <source>Save the map…</source>
        <translation>Karte speichern…</translation>
    </message>
    <message>
        <source>Own anatomy</source>
        <translation>Eigene Anatomie</translation>
    </message>
    <message>
        <source>Mean of the data</source>
        <translation>Mittel der Daten</translation>
    </message>
    <message>
        <source>MNI template</source>
        <translation>MNI-Template</translation>
    </message>
    <message>
        <source>Score by voxel</source>
        <translation>Wert je Voxel</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>green: selected in %1</source>
        <translation>grün: ausgewählt bei %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>Fortschritt des Trainings</translation>
    </message>
    <message>
        <source>The loss shows here during training.</source>
        <translation>Während des Trainings erscheint hier der Verlust.</translation>
    </message>
    <message>
        <source>The accuracy shows here after each epoch.</source>
        <translation>Nach jeder Epoche erscheint hier die Trefferquote.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>cancelled. The best epoch so far is saved</source>
        <translation>abgebrochen. Die bisher beste Epoche ist gespeichert</translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation>Die laufende Arbeit abbrechen?</translation>
    </message>
    <message>
        <source>Counts the company that each word keeps, weights it by positive mutual information and reduces it by SVD.</source>
        <translation>Zählt, in welcher Umgebung jedes Wort vorkommt, gewichtet dies mit positiver Transinformation und reduziert es per SVD.</translation>
    </message>
    <message>
        <source>Train an LSTM</source>
        <translation>LSTM trainieren</translation>
    </message>
    <message>
        <source>The network learns whether one sentence follows from another. Its last hidden state then serves as the meaning of a phrase.</source>
        <translation>Das Netz lernt, ob ein Satz aus einem anderen folgt. Sein letzter verborgener Zustand dient dann als Bedeutung einer Phrase.</translation>
    </message>
    <message>
        <source>Similarity in the model</source>
        <translation>Ähnlichkeit im Modell</translation>
    </message>
    <message>
        <source>Null distribution</source>
        <translation>Nullverteilung</translation>
    </message>
    <message>
        <source>Null distribution of the pooled score</source>
        <translation>Nullverteilung des gepoolten Werts</translation>
    </message>
    <message>
        <source>Decoded features</source>
        <translation>Dekodierte Merkmale</translation>
    </message>
    <message>
        <source>Choose a decoding or regression analysis to see which stimuli are told apart.</source>
        <translation>Wählen Sie eine Dekodierungs- oder Regressionsanalyse, um zu sehen, welche Stimuli unterschieden werden.</translation>
    </message>
    <message>
        <source>Map of the stimuli in this region</source>
        <translation>Karte der Stimuli in dieser Region</translation>
    </message>
    <message>
        <source>Map of the stimuli in the model</source>
        <translation>Karte der Stimuli im Modell</translation>
    </message>
    <message>
        <source>Choose a PLS analysis to see how its accuracy depends on the number of components.</source>
        <translation>Wählen Sie eine PLS-Analyse, um zu sehen, wie ihre Trefferquote von der Komponentenzahl abhängt.</translation>
    </message>
    <message>
        <source>Choose an encoding analysis to see what it predicts for this region.</source>
        <translation>Wählen Sie eine Enkodierungsanalyse, um zu sehen, was sie für diese Region vorhersagt.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>What is alike?</source>
        <translation>Was ähnelt sich?</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>What does it follow?</source>
        <translation>Wem folgt sie?</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Map of meaning</source>
        <translation>Bedeutungskarte</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>Ist es Zufall?</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Map of words</source>
        <translation>Wortkarte</translation>
    </message>
    <message>
        <source>Which model?</source>
        <translation>Welches Modell?</translation>
    </message>
    <message>
        <source>What is predicted?</source>
        <translation>Was wird vorhergesagt?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encoding</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>Neuer Text</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>Wo?</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Each image is predicted by a fit that never saw that stimulus.</source>
        <translation>Jedes Bild wird von einer Anpassung vorhergesagt, die diesen Stimulus nie gesehen hat.</translation>
    </message>
    <message>
        <source>Choose an analysis with PLS, ridge or least squares to see what a model predicts of the brain.</source>
        <translation>Wählen Sie eine Analyse mit PLS, Ridge oder kleinsten Quadraten, um zu sehen, was ein Modell über das Gehirn vorhersagt.</translation>
    </message>
    <message>
        <source>Each cell says how alike the region&apos;s patterns are for two stimuli.</source>
        <translation>Jede Zelle zeigt, wie ähnlich die Muster der Region für zwei Stimuli sind.</translation>
    </message>
    <message>
        <source>Each cell says how alike two stimuli are in the model.</source>
        <translation>Jede Zelle zeigt, wie ähnlich zwei Stimuli im Modell sind.</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are alike in the brain too, and the cloud rises.</source>
        <translation>Erklärt das Modell die Region, sind darin ähnliche Paare auch im Gehirn ähnlich, und die Wolke steigt an.</translation>
    </message>
    <message>
        <source>These are the scores that come by chance; p is at least the share of them that reach the true score.</source>
        <translation>Diese Werte entstehen durch Zufall; p ist mindestens der Anteil, der den wahren Wert erreicht.</translation>
    </message>
    <message>
        <source>Trials that are close in time, share a run, or are alike in number or length have like noise. If that pattern resembles the model, noise alone scores well.</source>
        <translation>Durchgänge, die zeitlich nah sind, einen Lauf teilen oder sich in Zahl oder Länge gleichen, haben ähnliches Rauschen. Ähnelt dieses Muster dem Modell, erzielt schon Rauschen gute Werte.</translation>
    </message>
    <message>
        <source>A 95% interval shows how far a score would vary with other participants and stimuli; q is the false discovery rate of a difference.</source>
        <translation>Ein 95-%-Intervall zeigt, wie stark ein Wert mit anderen Personen und Stimuli schwanken würde; q ist die Falscherkennungsrate eines Unterschieds.</translation>
    </message>
    <message>
        <source>The variance that a model explains is split into what only it explains and what others explain too.</source>
        <translation>Die Varianz, die ein Modell erklärt, wird zerlegt in das, was nur es erklärt, und das, was auch andere erklären.</translation>
    </message>
    <message>
        <source>How well two halves of the repetitions agree on which stimuli are alike; near 0, the region holds little but noise.</source>
        <translation>Wie gut zwei Hälften der Wiederholungen darin übereinstimmen, welche Stimuli sich ähneln; nahe 0 enthält die Region fast nur Rauschen.</translation>
    </message>
    <message>
        <source>Stimuli are placed so that those which are alike lie near each other.</source>
        <translation>Die Stimuli sind so angeordnet, dass ähnliche nahe beieinander liegen.</translation>
    </message>
    <message>
        <source>The share of cases in which two stimuli are told apart; a coin would reach 50%.</source>
        <translation>Der Anteil der Fälle, in denen zwei Stimuli unterschieden werden; eine Münze käme auf 50 %.</translation>
    </message>
    <message>
        <source>Features that are read from the brain rightly lie on the dashed line.</source>
        <translation>Merkmale, die richtig aus dem Gehirn gelesen werden, liegen auf der gestrichelten Linie.</translation>
    </message>
    <message>
        <source>More components fit more detail, and at last the noise.</source>
        <translation>Mehr Komponenten erfassen mehr Details und zuletzt das Rauschen.</translation>
    </message>
    <message>
        <source>The score of the region on the left minus that of its mirror image on the right.</source>
        <translation>Der Wert der Region links minus der ihres Spiegelbilds rechts.</translation>
    </message>
    <message>
        <source>The mean scores that the test is about; a standard error shows how far a mean would vary with other participants.</source>
        <translation>Die mittleren Werte, um die es im Test geht; ein Standardfehler zeigt, wie stark ein Mittelwert mit anderen Personen schwanken würde.</translation>
    </message>
    <message>
        <source>How far the head has shifted and turned since the first volume.</source>
        <translation>Wie weit sich der Kopf seit dem ersten Volumen verschoben und gedreht hat.</translation>
    </message>
    <message>
        <source>How far the head moves from one volume to the next; above 0.5 mm, a volume is often spoiled.</source>
        <translation>Wie weit sich der Kopf von einem Volumen zum nächsten bewegt; über 0.5 mm ist ein Volumen oft unbrauchbar.</translation>
    </message>
    <message>
        <source>Each column is a time course whose size is estimated in every voxel.</source>
        <translation>Jede Spalte ist ein Zeitverlauf, dessen Stärke in jedem Voxel geschätzt wird.</translation>
    </message>
    <message>
        <source>Voxicon studies</source>
        <translation>Voxicon-Studien</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation>&amp;Neue Studie</translation>
    </message>
    <message>
        <source>New from a &amp;Template</source>
        <translation>Neu aus &amp;Vorlage</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>Studie ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>Open the Stor&amp;y Demo</source>
        <translation>Demo einer &amp;Geschichte öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Merged Results…</source>
        <translation>Zusammen&amp;gefügte Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Add &amp;Images and Tables…</source>
        <translation>Bilder und &amp;Tabellen hinzufügen…</translation>
    </message>
    <message>
        <source>Add images and tables</source>
        <translation>Bilder und Tabellen hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;BIDS or SPM Folder…</source>
        <translation>BIDS- oder SPM-&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;load the Files</source>
        <translation>Dateien neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Run All and &amp;Export…</source>
        <translation>Alles berechnen und &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Write a Report…</source>
        <translation>Be&amp;richt schreiben…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Export a &amp;Figure or Table</source>
        <translation>&amp;Abbildung oder Tabelle exportieren</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ihre Daten</translation>
    </message>
    <message>
        <source>Drop files or a folder on this window, or choose them.</source>
        <translation>Ziehen Sie Dateien oder einen Ordner auf dieses Fenster, oder wählen Sie sie aus.</translation>
    </message>
    <message>
        <source>Unfinished export</source>
        <translation>Laufender Export</translation>
    </message>
    <message>
        <source>Quit When Written</source>
        <translation>Danach beenden</translation>
    </message>
    <message>
        <source>Quit Now</source>
        <translation>Sofort beenden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an &quot;%1&quot; speichern?</translation>
    </message>
    <message>
        <source>no table has a column &quot;%1&quot;. They have %2</source>
        <translation>keine Tabelle hat eine Spalte &quot;%1&quot;. Sie haben %2</translation>
    </message>
    <message>
        <source>--role takes FILE=ROLE, where the role is one of %1</source>
        <translation>--role erwartet DATEI=ROLLE, wobei die Rolle eine von diesen ist: %1</translation>
    </message>
    <message>
        <source>it cannot take the role &quot;%1&quot;. %2</source>
        <translation>sie kann die Rolle „%1“ nicht übernehmen. %2</translation>
    </message>
    <message>
        <source>no file is called &quot;%1&quot;</source>
        <translation>keine Datei heißt „%1“</translation>
    </message>
    <message>
        <source>--holds takes FILE=similarities or FILE=dissimilarities</source>
        <translation>--holds erwartet DATEI=similarities oder DATEI=dissimilarities</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are or, if it is, give --keep-order</source>
        <translation>sie ist nicht nach „%1“ sortiert, also stehen die Muster womöglich in anderer Reihenfolge als ihre Zeilen. Sortieren Sie sie wie die Muster, oder geben Sie --keep-order an, wenn sie es schon ist</translation>
    </message>
    <message>
        <source>nothing says what these hold: %1</source>
        <translation>nichts sagt, was diese enthalten: %1</translation>
    </message>
    <message>
        <source>there are no images or tables here</source>
        <translation>hier gibt es keine Bilder oder Tabellen</translation>
    </message>
    <message>
        <source>say which space the images are in: --space mni, or --space native</source>
        <translation>geben Sie an, in welchem Raum die Bilder liegen: --space mni oder --space native</translation>
    </message>
    <message>
        <source>a matrix does not say what its TR is. Give --tr, in seconds</source>
        <translation>eine Matrix nennt ihre TR nicht. Geben Sie --tr in Sekunden an</translation>
    </message>
    <message>
        <source>the study cannot run yet: %1</source>
        <translation>die Studie kann noch nicht laufen: %1</translation>
    </message>
    <message>
        <source>give either files and folders, or --bids</source>
        <translation>geben Sie entweder Dateien und Ordner oder --bids an</translation>
    </message>
    <message>
        <source>Make a study of files, or of a BIDS folder</source>
        <translation>Eine Studie aus Dateien oder einem BIDS-Ordner erstellen</translation>
    </message>
    <message>
        <source>Images, tables and folders, whose roles are guessed as in the window</source>
        <translation>Bilder, Tabellen und Ordner, deren Rollen wie im Fenster erraten werden</translation>
    </message>
    <message>
        <source>For files, mni or native. For fMRIPrep&apos;s outputs, the one to take</source>
        <translation>Für Dateien mni oder native. Für Ausgaben von fMRIPrep der gewünschte Raum</translation>
    </message>
    <message>
        <source>What square matrices hold, as in &apos;S*.npy=dissimilarities&apos;; repeat it for more</source>
        <translation>Was quadratische Matrizen enthalten, etwa &apos;S*.npy=dissimilarities&apos;; für weitere wiederholen</translation>
    </message>
    <message>
        <source>Another role than the guessed one, as in &apos;rater*.csv=model-matrix&apos;; repeat it for more</source>
        <translation>Eine andere Rolle als die geratene, etwa &apos;rater*.csv=model-matrix&apos;; für weitere wiederholen</translation>
    </message>
    <message>
        <source>The patterns are in the order of the trials table&apos;s rows, whatever its times say</source>
        <translation>Die Muster folgen den Zeilen der Tabelle der Durchgänge, gleich was ihre Zeiten sagen</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next, for runs that are matrices</source>
        <translation>Sekunden von einem Volumen zum nächsten, für Läufe, die Matrizen sind</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>The study&apos;s file has been changed since. Saving will keep a copy of it.</source>
        <translation>Die Datei der Studie wurde seither geändert. Beim Speichern bleibt eine Kopie davon erhalten.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>another program had changed the file; %1</source>
        <translation>ein anderes Programm hatte die Datei geändert; %1</translation>
    </message>
    <message>
        <source>Wrote scores.tsv and provenance.json to %1</source>
        <translation>scores.tsv und provenance.json wurden nach %1 geschrieben</translation>
    </message>
    <message>
        <source>Results are still being exported. Quit when they are written?</source>
        <translation>Es werden noch Ergebnisse exportiert. Beenden, sobald sie geschrieben sind?</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Letzte Studien</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Machen Sie weiter, wo Sie aufgehört haben.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>A few minutes each, on live results.</source>
        <translation>Je ein paar Minuten, mit Live-Ergebnissen.</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>Lektion ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Voxicon ended before the changes to &quot;%1&quot; were saved. Bring them back?</source>
        <translation>Voxicon wurde beendet, bevor die Änderungen an &quot;%1&quot; gespeichert waren. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Where are the files now?</source>
        <translation>Wo liegen die Dateien jetzt?</translation>
    </message>
    <message>
        <source>Find the moved files</source>
        <translation>Verschobene Dateien suchen</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>Wort raten</translation>
    </message>
    <message>
        <source>Vote %1</source>
        <translation>Stimme %1</translation>
    </message>
    <message>
        <source>The model&apos;s reasons</source>
        <translation>Die Gründe des Modells</translation>
    </message>
    <message>
        <source>A is &quot;%1&quot;, B is &quot;%2&quot;</source>
        <translation>A ist &quot;%1&quot;, B ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>The brain made these two images for two words. Below, see which other words&apos; images each resembles, and what each word resembles in meaning. Which is which? Vote with 1 or 2.</source>
        <translation>Das Gehirn hat diese zwei Bilder für zwei Wörter erzeugt. Unten sehen Sie, den Bildern welcher anderen Wörter jedes ähnelt und was jedem Wort in der Bedeutung ähnelt. Welches ist welches? Stimmen Sie mit 1 oder 2 ab.</translation>
    </message>
    <message>
        <source>The model adds up how well the clues match: %1 for the first pairing, and %2 for the second. It picks: %3. Is that right?</source>
        <translation>Das Modell summiert, wie gut die Hinweise passen: %1 für die erste Zuordnung und %2 für die zweite. Es wählt: %3. Stimmt das?</translation>
    </message>
    <message>
        <source>✓ The model is right</source>
        <translation>✓ Das Modell hat recht</translation>
    </message>
    <message>
        <source>✗ The model is wrong</source>
        <translation>✗ Das Modell irrt</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>Both pairings match equally well, so the model cannot choose. That counts one half.</source>
        <translation>Beide Zuordnungen passen gleich gut, daher kann das Modell nicht wählen. Das zählt halb.</translation>
    </message>
    <message>
        <source>The truth: %1. The class: %2. The model: %3.</source>
        <translation>Die Wahrheit: %1. Die Klasse: %2. Das Modell: %3.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>Here are the means of two classes, and one trial that is in neither mean. Which class is it? Vote with 1 or 2.</source>
        <translation>Hier sind die Mittel zweier Klassen und ein Durchgang, der in keinem der Mittel steckt. Welche Klasse ist es? Stimmen Sie mit 1 oder 2 ab.</translation>
    </message>
    <message>
        <source>The classifier learned from the same trials as the means. It says: %1.</source>
        <translation>Der Klassifikator hat aus denselben Durchgängen gelernt, die in den Mitteln stecken. Er sagt: %1.</translation>
    </message>
    <message>
        <source>Class %1 : %2 model · Rounds: %3</source>
        <translation>Klasse %1 : %2 Modell · Runden: %3</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Klicken oder ziehen</translation>
    </message>
    <message>
        <source>Move the sphere</source>
        <translation>Kugel bewegen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move it by 2 mm; with Shift, by 10</source>
        <translation>Um 2 mm bewegen; mit Umschalt um 10</translation>
    </message>
    <message>
        <source>Wheel, Page Up, Page Down</source>
        <translation>Mausrad, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Move it through the slices</source>
        <translation>Durch die Schnitte bewegen</translation>
    </message>
    <message>
        <source>Shift + wheel, [, ]</source>
        <translation>Umschalt + Mausrad, [, ]</translation>
    </message>
    <message>
        <source>Change its radius</source>
        <translation>Radius ändern</translation>
    </message>
    <message>
        <source>Ctrl + wheel, +, −</source>
        <translation>Strg + Mausrad, +, −</translation>
    </message>
    <message>
        <source>Zoom a slice or a plot</source>
        <translation>Schnitt oder Diagramm zoomen</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>Mit rechter oder mittlerer Taste ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep the sphere as a region</source>
        <translation>Kugel als Region behalten</translation>
    </message>
    <message>
        <source>Right click, menu key</source>
        <translation>Rechtsklick, Menütaste</translation>
    </message>
    <message>
        <source>Copy or export a figure or table</source>
        <translation>Abbildung oder Tabelle kopieren oder exportieren</translation>
    </message>
    <message>
        <source>Click a bar</source>
        <translation>Auf einen Balken klicken</translation>
    </message>
    <message>
        <source>Look closer at that model</source>
        <translation>Dieses Modell näher ansehen</translation>
    </message>
    <message>
        <source>Point at a bar, dot or cell</source>
        <translation>Auf Balken, Punkt oder Zelle zeigen</translation>
    </message>
    <message>
        <source>See its numbers</source>
        <translation>Die Zahlen dazu sehen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Voxicon</source>
        <translation>Über &amp;Voxicon</translation>
    </message>
    <message>
        <source>About Voxicon</source>
        <translation>Über Voxicon</translation>
    </message>
    <message>
        <source>Voxicon %1 shows which model of meaning explains which part of the brain. It is free software under the GNU General Public License, version 3 or later.

The brain template is ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</source>
        <translation>Voxicon %1 zeigt, welches Bedeutungsmodell welchen Teil des Gehirns erklärt. Es ist freie Software unter der GNU General Public License, Version 3 oder später.

Das Gehirn-Template ist ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</translation>
    </message>
    <message>
        <source>The cortex is FreeSurfer&apos;s fsaverage5 (Fischl et al. 1999), under license from The General Hospital Corporation.</source>
        <translation>Der Kortex ist fsaverage5 von FreeSurfer (Fischl et al. 1999), unter Lizenz von The General Hospital Corporation.</translation>
    </message>
    <message>
        <source>The German, Spanish and Chinese texts are model-translated.</source>
        <translation>Die deutschen, spanischen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Wie die Datei gelesen wurde</translation>
    </message>
    <message>
        <source>Space of the images</source>
        <translation>Raum der Bilder</translation>
    </message>
    <message>
        <source>Add files to the study</source>
        <translation>Dateien zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>MNI: normalised to the template</source>
        <translation>MNI: auf das Template normalisiert</translation>
    </message>
    <message>
        <source>Native: each participant&apos;s own</source>
        <translation>Nativ: der eigene jeder Person</translation>
    </message>
    <message>
        <source>Which space are the brain images in?</source>
        <translation>In welchem Raum liegen die Hirnbilder?</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>How long from one volume to the next (TR)?</source>
        <translation>Wie lange dauert es von einem Volumen zum nächsten (TR)?</translation>
    </message>
    <message>
        <source>What its cells are</source>
        <translation>Was die Zellen sind</translation>
    </message>
    <message>
        <source>Choose what its cells are…</source>
        <translation>Wählen Sie, was die Zellen sind…</translation>
    </message>
    <message>
        <source>Dissimilarities: the larger, the less alike</source>
        <translation>Unähnlichkeiten: je größer, desto unähnlicher</translation>
    </message>
    <message>
        <source>Similarities: the larger, the more alike</source>
        <translation>Ähnlichkeiten: je größer, desto ähnlicher</translation>
    </message>
    <message>
        <source>The patterns are in the order of this table&apos;s rows</source>
        <translation>Die Muster stehen in der Reihenfolge der Zeilen dieser Tabelle</translation>
    </message>
    <message>
        <source>Role of the selected files</source>
        <translation>Rolle der gewählten Dateien</translation>
    </message>
    <message>
        <source>Check what each file is. Files with the same name in the third column belong to one participant.</source>
        <translation>Prüfen Sie, was jede Datei ist. Dateien mit demselben Namen in der dritten Spalte gehören zu einer Person.</translation>
    </message>
    <message>
        <source>The stimulus or word is in</source>
        <translation>Stimulus oder Wort steht in</translation>
    </message>
    <message>
        <source>The run is in</source>
        <translation>Der Lauf steht in</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Cannot be read; select it to see why</source>
        <translation>Nicht lesbar; auswählen, um den Grund zu sehen</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>Name für %1</translation>
    </message>
    <message>
        <source>all that need it</source>
        <translation>alle, die es brauchen</translation>
    </message>
    <message>
        <source>The usual column</source>
        <translation>Der üblichen Spalte</translation>
    </message>
    <message>
        <source>%1, as it was read</source>
        <translation>%1, wie gelesen</translation>
    </message>
    <message>
        <source>A matrix does not say what its TR is. Type it in, in seconds.</source>
        <translation>Eine Matrix nennt ihre TR nicht. Geben Sie sie in Sekunden ein.</translation>
    </message>
    <message>
        <source>Matching the stimuli…</source>
        <translation>Stimuli werden abgeglichen…</translation>
    </message>
    <message>
        <source>Everything matches. Stories: %1, with %2 volumes to analyse. Participants: %3. Models: %4.</source>
        <translation>Alles passt. Geschichten: %1, mit %2 auszuwertenden Volumen. Personen: %3. Modelle: %4.</translation>
    </message>
    <message>
        <source>Everything matches. Stimuli: %1. Participants: %2. Models: %3.</source>
        <translation>Alles passt. Stimuli: %1. Personen: %2. Modelle: %3.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Now choose the space of the images.</source>
        <translation>Wählen Sie nun den Raum der Bilder.</translation>
    </message>
    <message>
        <source>Leave them out for everyone</source>
        <translation>Für alle auslassen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Problem with the study</source>
        <translation>Problem mit der Studie</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Model &amp;Workbench…</source>
        <translation>Modell&amp;werkstatt…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Drag on the brain to move the sphere · Shift + wheel: radius · K: keep it · F1: help</source>
        <translation>Im Gehirn ziehen bewegt die Kugel · Umschalt + Rad: Radius · K: behalten · F1: Hilfe</translation>
    </message>
    <message>
        <source>Right-click a figure or table to export it · F11: present · F1: help</source>
        <translation>Rechtsklick exportiert Abbildung oder Tabelle · F11: präsentieren · F1: Hilfe</translation>
    </message>
    <message>
        <source>Click a bar to look closer at its model · F1: help</source>
        <translation>Ein Klick auf einen Balken zeigt sein Modell genauer · F1: Hilfe</translation>
    </message>
    <message>
        <source>%1 You can drop files or folders on this window.</source>
        <translation>%1 Sie können Dateien oder Ordner auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Tools → Model Workbench shows the models alone.</source>
        <translation>Extras → Modellwerkstatt zeigt die Modelle allein.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Find the moved files…</source>
        <translation>Verschobene Dateien suchen…</translation>
    </message>
    <message>
        <source>Leave out stimuli</source>
        <translation>Stimuli auslassen</translation>
    </message>
    <message>
        <source>Show its settings</source>
        <translation>Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>Neue Abbildung</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Edit the figure</source>
        <translation>Abbildung bearbeiten</translation>
    </message>
    <message>
        <source>Right-click a plot or the brain, and choose &quot;Add to the Figure&quot;. Its panels are saved with the study, and are drawn again whenever the data changes.</source>
        <translation>Klicken Sie mit rechts auf ein Diagramm oder das Gehirn und wählen Sie „Zur Abbildung hinzufügen“. Ihre Teilbilder werden mit der Studie gespeichert und neu gezeichnet, sobald sich die Daten ändern.</translation>
    </message>
    <message>
        <source>This shows for a study of stories.</source>
        <translation>Dies erscheint bei einer Studie mit Geschichten.</translation>
    </message>
    <message>
        <source>Order by Category</source>
        <translation>Nach Kategorie ordnen</translation>
    </message>
    <message>
        <source>Cluster by the Model</source>
        <translation>Nach dem Modell clustern</translation>
    </message>
    <message>
        <source>Cluster by the Brain</source>
        <translation>Nach dem Gehirn clustern</translation>
    </message>
    <message>
        <source>This region</source>
        <translation>Diese Region</translation>
    </message>
    <message>
        <source>%1 mm disc at left vertex %2</source>
        <translation>Scheibe von %1 mm am linken Vertex %2</translation>
    </message>
    <message>
        <source>%1 mm disc at right vertex %2</source>
        <translation>Scheibe von %1 mm am rechten Vertex %2</translation>
    </message>
    <message>
        <source>%1 mm sphere at %2, %3, %4</source>
        <translation>%1-mm-Kugel bei %2, %3, %4</translation>
    </message>
    <message>
        <source>Use this participant</source>
        <translation>Person verwenden</translation>
    </message>
    <message>
        <source>Use this run</source>
        <translation>Lauf verwenden</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Design matrix</source>
        <translation>Designmatrix</translation>
    </message>
    <message>
        <source>This participant is left out of every analysis.</source>
        <translation>Diese Person wird in allen Analysen ausgelassen.</translation>
    </message>
    <message>
        <source>There are no images to look at.</source>
        <translation>Es gibt keine Bilder zum Ansehen.</translation>
    </message>
    <message>
        <source>This participant has no way into the template&apos;s space. Give an anatomy or a transform.</source>
        <translation>Für diese Person gibt es keinen Weg in den Template-Raum. Geben Sie eine Anatomie oder eine Transformation an.</translation>
    </message>
    <message>
        <source>Motion, design and signal show only for raw runs.</source>
        <translation>Bewegung, Design und Signal erscheinen nur bei Rohläufen.</translation>
    </message>
    <message>
        <source>This run is left out.</source>
        <translation>Dieser Lauf wird ausgelassen.</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>The &amp;Whole Brain</source>
        <translation>Das &amp;ganze Gehirn</translation>
    </message>
    <message>
        <source>A &amp;Box at the Cursor</source>
        <translation>&amp;Quader am Cursor</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Every Region of the &amp;Atlas</source>
        <translation>Jede Region des &amp;Atlas</translation>
    </message>
    <message>
        <source>From a Table of &amp;Peaks…</source>
        <translation>Aus einer &amp;Peak-Tabelle…</translation>
    </message>
    <message>
        <source>Its &amp;Left Half</source>
        <translation>Ihre &amp;linke Hälfte</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Its &amp;Right Half</source>
        <translation>Ihre &amp;rechte Hälfte</translation>
    </message>
    <message>
        <source>Its &amp;Mirror Image</source>
        <translation>Ihr &amp;Spiegelbild</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>Its &amp;Union with</source>
        <translation>Ihre &amp;Vereinigung mit</translation>
    </message>
    <message>
        <source>Its &amp;Intersection with</source>
        <translation>Ihre Schnitt&amp;menge mit</translation>
    </message>
    <message>
        <source>Its &amp;Difference from</source>
        <translation>Ihre &amp;Differenz zu</translation>
    </message>
    <message>
        <source>&amp;Export as NIfTI…</source>
        <translation>Als NIfTI &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export the region</source>
        <translation>Region exportieren</translation>
    </message>
    <message>
        <source>Regions from a table of peaks</source>
        <translation>Regionen aus einer Peak-Tabelle</translation>
    </message>
    <message>
        <source>The table needs the columns x, y and z. Peaks are named by the atlas that is chosen above the slices.</source>
        <translation>Die Tabelle braucht die Spalten x, y und z. Peaks werden nach dem Atlas benannt, der über den Schnitten gewählt ist.</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Was ein Klick bewirkt</translation>
    </message>
    <message>
        <source>Find a region of the atlas</source>
        <translation>Atlasregion suchen</translation>
    </message>
    <message>
        <source>Pick from the atlas</source>
        <translation>Aus Atlas wählen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Anderer…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Choose a label image, one of FSL&apos;s XML files, or the label files of a surface</source>
        <translation>Labelbild, XML-Datei von FSL oder Labeldateien einer Oberfläche wählen</translation>
    </message>
    <message>
        <source>Score by model</source>
        <translation>Wert nach Modell</translation>
    </message>
    <message>
        <source>Number of components</source>
        <translation>Komponentenzahl</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The p value, corrected for the search</source>
        <translation>Der suchkorrigierte p-Wert</translation>
    </message>
    <message>
        <source>Correct for the search</source>
        <translation>Für die Suche korrigieren</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>none for this method</source>
        <translation>keiner für diese Methode</translation>
    </message>
    <message>
        <source>Compute (%1)</source>
        <translation>Berechnen (%1)</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>in Arbeit…</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>nicht berechnet</translation>
    </message>
    <message>
        <source>Search-corrected: %1</source>
        <translation>Suchkorrigiert: %1</translation>
    </message>
    <message>
        <source>How often the best sphere anywhere scores as high with shuffled labels, or on the design&apos;s noise. It does not cover trying other radii or models, nor other participants.</source>
        <translation>Wie oft die beste Kugel irgendwo mit permutierten Labels oder beim Rauschen des Designs ebenso hoch liegt. Andere Radien, Modelle oder Personen sind nicht abgedeckt.</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Was die Karte zeigt</translation>
    </message>
    <message>
        <source>The model to subtract</source>
        <translation>Das abzuziehende Modell</translation>
    </message>
    <message>
        <source>How the participants are combined</source>
        <translation>Wie die Personen zusammengefasst werden</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The model&apos;s score</source>
        <translation>Wert des Modells</translation>
    </message>
    <message>
        <source>The model minus</source>
        <translation>Das Modell minus</translation>
    </message>
    <message>
        <source>The best model</source>
        <translation>Das beste Modell</translation>
    </message>
    <message>
        <source>Mean of participants</source>
        <translation>Mittel der Personen</translation>
    </message>
    <message>
        <source>Pooled (fixed effects)</source>
        <translation>Gepoolt (feste Effekte)</translation>
    </message>
    <message>
        <source>The difference by</source>
        <translation>Die Differenz nach</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>The model to subtract, or the participants&apos; factor that makes two groups.</source>
        <translation>Das Modell, das abgezogen wird, oder der Faktor der Personen, der zwei Gruppen bildet.</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Gepoolt</translation>
    </message>
    <message>
        <source>The participants&apos; averaged similarities, in place of their mean score.</source>
        <translation>Die gemittelten Ähnlichkeiten der Personen anstelle ihres mittleren Werts.</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>Signifikanz</translation>
    </message>
    <message>
        <source>No threshold</source>
        <translation>Keine Schwelle</translation>
    </message>
    <message>
        <source>Family-wise p ≤ 0.05</source>
        <translation>FWE: p ≤ 0.05</translation>
    </message>
    <message>
        <source>False discovery q ≤ 0.05</source>
        <translation>FDR: q ≤ 0.05</translation>
    </message>
    <message>
        <source>Not corrected for trying other models or radii. Click a row to go to its peak.</source>
        <translation>Nicht für andere Modelle oder Radien korrigiert. Ein Klick auf eine Zeile führt zu ihrem Gipfel.</translation>
    </message>
    <message>
        <source>Keep as a region</source>
        <translation>Als Region behalten</translation>
    </message>
    <message>
        <source>A difference can be tested only over participants, so this map has no threshold.</source>
        <translation>Ein Unterschied lässt sich nur über Personen prüfen, daher hat diese Karte keine Schwelle.</translation>
    </message>
    <message>
        <source>The same, for these stimuli</source>
        <translation>Ebenso, für diese Stimuli</translation>
    </message>
    <message>
        <source>Hide the map</source>
        <translation>Karte ausblenden</translation>
    </message>
    <message>
        <source>Map the whole brain</source>
        <translation>Gehirn kartieren</translation>
    </message>
    <message>
        <source>The map is filling in, without its threshold.</source>
        <translation>Die Karte füllt sich, noch ohne Schwelle.</translation>
    </message>
    <message>
        <source>Click the map to put the sphere there. Choose a threshold to list clusters.</source>
        <translation>Klicken Sie auf die Karte, um die Kugel dorthin zu setzen. Wählen Sie eine Schwelle, um Cluster aufzulisten.</translation>
    </message>
    <message>
        <source>The cluster that was clicked. Its scores on the same data are marked as circular.</source>
        <translation>Der angeklickte Cluster. Seine Werte auf denselben Daten werden als zirkulär markiert.</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>click a cluster first, in the list or on the brain</source>
        <translation>klicken Sie zuerst auf einen Cluster, in der Liste oder im Gehirn</translation>
    </message>
    <message>
        <source>A searchlight scores a sphere of the present radius around every voxel.</source>
        <translation>Ein Searchlight bewertet um jedes Voxel eine Kugel mit dem aktuellen Radius.</translation>
    </message>
    <message>
        <source>Drag to turn the brain; click it to move the sphere there.</source>
        <translation>Ziehen dreht das Gehirn; ein Klick setzt die Kugel dorthin.</translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else works without it</source>
        <translation>die 3D-Ansicht braucht OpenGL 3.2, das diese Anzeige nicht bietet. Alles andere funktioniert auch ohne</translation>
    </message>
    <message>
        <source>Voxels in the region</source>
        <translation>Voxel in der Region</translation>
    </message>
    <message>
        <source>%1 of the centre, in millimetres</source>
        <translation>%1 des Zentrums, in Millimetern</translation>
    </message>
    <message>
        <source>Or hold Shift and turn the wheel over a slice</source>
        <translation>Oder halten Sie die Umschalttaste und drehen Sie das Mausrad über einem Schnitt</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels</source>
        <translation>
            <numerusform>%1 Voxel</numerusform>
            <numerusform>%1 Voxel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 vertices</source>
        <translation>
            <numerusform>%1 Vertex</numerusform>
            <numerusform>%1 Vertices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 parcels</source>
        <translation>
            <numerusform>%1 Parzelle</numerusform>
            <numerusform>%1 Parzellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on show</source>
        <translation>Angezeigte Stufe</translation>
    </message>
    <message>
        <source>What the test does</source>
        <translation>Was der Test tut</translation>
    </message>
    <message>
        <source>Plot of the means</source>
        <translation>Diagramm der Mittelwerte</translation>
    </message>
    <message>
        <source>Outcome of the test</source>
        <translation>Ergebnis des Tests</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>Neuer Test</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>add a test first, under &quot;New test&quot;</source>
        <translation>fügen Sie zuerst unter „Neuer Test“ einen Test hinzu</translation>
    </message>
    <message>
        <source>Shaded rows are significant at 0.05.</source>
        <translation>Hinterlegte Zeilen sind auf dem Niveau 0,05 signifikant.</translation>
    </message>
    <message>
        <source>The scores can be grouped by: %1.</source>
        <translation>Die Werte lassen sich gruppieren nach: %1.</translation>
    </message>
    <message>
        <source>Stars mark the %1</source>
        <translation>Sterne zeigen die %1</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Test hinzufügen</translation>
    </message>
    <message>
        <source>Each Model against Chance</source>
        <translation>Jedes Modell gegen den Zufall</translation>
    </message>
    <message>
        <source>Models against Each Other</source>
        <translation>Modelle gegeneinander</translation>
    </message>
    <message>
        <source>&quot;%1&quot; against</source>
        <translation>„%1“ gegen</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Wie es gelesen wurde</translation>
    </message>
    <message>
        <source>&amp;Remove from the Study</source>
        <translation>Aus der Studie &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Study properties</source>
        <translation>Eigenschaften der Studie</translation>
    </message>
    <message>
        <source>%1 entries at once</source>
        <translation>%1 Einträge zugleich</translation>
    </message>
    <message>
        <source>a matrix of %1 stimuli</source>
        <translation>eine Matrix aus %1 Stimuli</translation>
    </message>
    <message>
        <source>%1 trials of %2 voxels</source>
        <translation>%1 Durchgänge mit %2 Voxeln</translation>
    </message>
    <message>
        <source>%1 volumes of %2 voxels</source>
        <translation>%1 Volumen mit %2 Voxeln</translation>
    </message>
    <message>
        <source>%1 stimuli, %2 shuffles</source>
        <translation>%1 Stimuli, %2 Permutationen</translation>
    </message>
    <message>
        <source>%1 volumes, %2 shifts</source>
        <translation>%1 Volumen, %2 Verschiebungen</translation>
    </message>
    <message numerus="yes">
        <source>it expands into %1 models</source>
        <translation>
            <numerusform>ergibt %1 Modell</numerusform>
            <numerusform>ergibt %1 Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>This cannot be removed yet. %1</source>
        <translation>Dies lässt sich noch nicht entfernen. %1</translation>
    </message>
    <message>
        <source>Colour the brain</source>
        <translation>Gehirn färben</translation>
    </message>
    <message>
        <source>red is above chance, blue below</source>
        <translation>Rot liegt über dem Zufall, Blau darunter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>&amp;Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Remove a Bookmark</source>
        <translation>Lesezeichen &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Voxicon is started again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Voxicon.</translation>
    </message>
    <message>
        <source>Bookmark this view</source>
        <translation>Lesezeichen für diese Ansicht</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Which model of meaning explains which part of the brain?</source>
        <translation>Welches Bedeutungsmodell erklärt welchen Teil des Gehirns?</translation>
    </message>
    <message>
        <source>Two simulated demos, and three published studies to repeat on their data or on simulated data. The pictures are of simulated data.</source>
        <translation>Zwei simulierte Demos und drei veröffentlichte Studien zum Wiederholen, mit ihren oder mit simulierten Daten. Die Bilder zeigen simulierte Daten.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message numerus="yes">
        <source>A story of %1 words</source>
        <translation>
            <numerusform>Eine Geschichte aus %1 Wort</numerusform>
            <numerusform>Eine Geschichte aus %1 Wörtern</numerusform>
        </translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Onset (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Ende (s)</translation>
    </message>
    <message>
        <source>its name fits both %1 and %2. Rename it</source>
        <translation>ihr Name passt zu %1 und zu %2. Benennen Sie sie um</translation>
    </message>
    <message>
        <source>Its substitute</source>
        <translation>Sein Ersatz</translation>
    </message>
    <message>
        <source>Coverage of the stimuli</source>
        <translation>Abdeckung der Stimuli</translation>
    </message>
    <message>
        <source>It has every word of the %1 stimuli.</source>
        <translation>Es kennt jedes Wort der %1 Stimuli.</translation>
    </message>
    <message>
        <source>It lacks words of %1 of the %2 stimuli.</source>
        <translation>Ihm fehlen Wörter bei %1 der %2 Stimuli.</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>Verwendete Zeilen</translation>
    </message>
    <message>
        <source>Any word</source>
        <translation>Beliebiges Wort</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Nächste Nachbarn</translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation>Wort eingeben und Enter drücken</translation>
    </message>
    <message>
        <source>This model has no file of word vectors to search.</source>
        <translation>Dieses Modell hat keine Wortvektordatei zum Durchsuchen.</translation>
    </message>
    <message>
        <source>In the dimensions that the model keeps.</source>
        <translation>In den Dimensionen, die das Modell behält.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Model workbench</source>
        <translation>Modellwerkstatt</translation>
    </message>
    <message>
        <source>Map of the stimuli</source>
        <translation>Karte der Stimuli</translation>
    </message>
    <message>
        <source>the workbench needs a study that loads, with stimuli and a model</source>
        <translation>die Werkstatt braucht eine ladbare Studie mit Stimuli und einem Modell</translation>
    </message>
    <message>
        <source>This model is given for each stimulus, so it looks up no words.</source>
        <translation>Dieses Modell ist für jeden Stimulus vorgegeben und schlägt daher keine Wörter nach.</translation>
    </message>
    <message>
        <source>Map of the stimuli: %1</source>
        <translation>Karte der Stimuli: %1</translation>
    </message>
    <message>
        <source>Substitute a word</source>
        <translation>Wort ersetzen</translation>
    </message>
    <message>
        <source>the design is rank-deficient: this event cannot be told from other events, the drifts and the confounds. Remove it if it is listed twice; for trials in quick succession, set &quot;estimate&quot; to &quot;lss&quot;</source>
        <translation>das Design hat keinen vollen Rang: dieses Ereignis lässt sich nicht von anderen Ereignissen, den Drifts und den Störvariablen trennen. Entfernen Sie es, falls es doppelt aufgeführt ist; setzen Sie für schnell aufeinanderfolgende Durchgänge &quot;estimate&quot; auf &quot;lss&quot;</translation>
    </message>
    <message>
        <source>nearly all of this trial&apos;s response falls outside the run, so it gives no pattern</source>
        <translation>die Antwort auf diesen Durchgang liegt fast ganz außerhalb des Laufs, daher ergibt er kein Muster</translation>
    </message>
    <message>
        <source>the first volume is too thin or too flat to show how the head moves. Untick the participant&apos;s Realign, or set &quot;motion&quot; to false</source>
        <translation>das erste Volumen ist zu dünn oder zu kontrastarm, um Kopfbewegungen zu zeigen. Schalten Sie bei der Person „Ausrichten“ ab oder setzen Sie &quot;motion&quot; auf false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several rows. Keep one</source>
        <translation>&quot;%1&quot; hat mehrere Zeilen. Behalten Sie eine</translation>
    </message>
    <message>
        <source>it has no row for these participants: %1. Add them</source>
        <translation>für diese Personen fehlt eine Zeile: %1. Ergänzen Sie sie</translation>
    </message>
    <message>
        <source>a test beyond a covariate needs features and patterns, and not only matrices. An encoding model with features can ask this</source>
        <translation>ein Test jenseits einer Kovariate braucht Merkmale und Muster, nicht nur Matrizen. Ein Enkodiermodell mit Merkmalen kann das prüfen</translation>
    </message>
    <message>
        <source>the covariates&apos; features leave room for %1 stimuli, and a test needs %2. Use fewer features, or an encoding model</source>
        <translation>die Merkmale der Kovariaten lassen Raum für %1 Stimuli, ein Test braucht %2. Nehmen Sie weniger Merkmale oder ein Enkodiermodell</translation>
    </message>
    <message>
        <source>encoding needs features, and a model to control for is only a matrix</source>
        <translation>die Enkodierung braucht Merkmale, und ein Kontrollmodell ist nur eine Matrix</translation>
    </message>
    <message>
        <source>the covariates&apos; features hold all of its own</source>
        <translation>die Merkmale der Kovariaten alle seine eigenen enthalten</translation>
    </message>
    <message>
        <source>Testing against the design</source>
        <translation>Test gegen das Design</translation>
    </message>
    <message>
        <source>the design cannot tell the model from noise</source>
        <translation>das Design das Modell nicht von Rauschen unterscheiden kann</translation>
    </message>
    <message>
        <source>the chance level of this score is unknown without shuffles</source>
        <translation>das Zufallsniveau dieses Werts ohne Permutationen unbekannt ist</translation>
    </message>
    <message>
        <source>the participants&apos; factor &quot;%1&quot; must have two levels with at least two participants each, and has %2</source>
        <translation>der Personenfaktor &quot;%1&quot; braucht zwei Stufen mit je mindestens zwei Personen und hat %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>With so few runs, p cannot fall below 1/%1, and so cannot reach 0.05.</source>
        <translation>Mit so wenigen Läufen kann p nicht unter 1/%1 fallen und daher 0,05 nicht erreichen.</translation>
    </message>
    <message>
        <source>Noise alone can score well, and this analysis&apos;s p does not allow for that.</source>
        <translation>Schon Rauschen kann gute Werte erzielen, und das p dieser Analyse berücksichtigt das nicht.</translation>
    </message>
    <message>
        <source>This design cannot tell the model from noise.</source>
        <translation>Dieses Design kann das Modell nicht von Rauschen unterscheiden.</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, whose classes have trials of about one length.</source>
        <translation>Dafür braucht es mehrere Läufe in verschiedenen Reihenfolgen, deren Klassen etwa gleich lange Durchgänge haben.</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, each with stimuli that differ in the model.</source>
        <translation>Dafür braucht es mehrere Läufe in verschiedener Reihenfolge, jeweils mit Stimuli, die sich im Modell unterscheiden.</translation>
    </message>
    <message>
        <source>Noise alone can score well, so chance and p allow for that.</source>
        <translation>Schon Rauschen kann gut abschneiden; Zufallsniveau und p berücksichtigen das.</translation>
    </message>
    <message>
        <source>shared runs</source>
        <translation>gemeinsame Läufe</translation>
    </message>
    <message>
        <source>the order of trials</source>
        <translation>Reihenfolge der Durchgänge</translation>
    </message>
    <message>
        <source>the number of trials</source>
        <translation>Zahl der Durchgänge</translation>
    </message>
    <message>
        <source>the length of trials</source>
        <translation>Länge der Durchgänge</translation>
    </message>
    <message>
        <source>Neighbouring volumes share their noise, and these folds train on one to predict the other.</source>
        <translation>Benachbarte Volumen teilen ihr Rauschen, und diese Folds lernen am einen, um das andere vorherzusagen.</translation>
    </message>
    <message>
        <source>Whole stretches of the story are held out, and each is cleaned alone, so the folds share no noise.</source>
        <translation>Ganze Abschnitte der Geschichte werden zurückgehalten und einzeln bereinigt, daher teilen die Folds kein Rauschen.</translation>
    </message>
    <message>
        <source>On average over the participants, the design resembles “%1” in %2.</source>
        <translation>Im Mittel der Personen ähnelt das Design „%1“ hierin: %2.</translation>
    </message>
    <message>
        <source>The design resembles “%1” in %2.</source>
        <translation>Das Design ähnelt „%1“ hierin: %2.</translation>
    </message>
    <message>
        <source>The design does not resemble “%1” on average, but does for some participants.</source>
        <translation>Das Design ähnelt „%1“ nicht im Mittel, aber bei einigen Personen.</translation>
    </message>
    <message>
        <source>Nothing that is known of the design resembles “%1”.</source>
        <translation>Nichts, was vom Design bekannt ist, ähnelt „%1“.</translation>
    </message>
    <message>
        <source>Taken one by one, it shows only in %1.</source>
        <translation>Einzeln betrachtet zeigt es sich nur bei %1.</translation>
    </message>
    <message>
        <source>The order of trials is unknown, and was not checked.</source>
        <translation>Die Reihenfolge der Durchgänge ist unbekannt und wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>for all together</source>
        <translation>für alle zusammen</translation>
    </message>
    <message>
        <source>no p for &quot;%1&quot;, because %2</source>
        <translation>kein p für &quot;%1&quot;, weil %2</translation>
    </message>
    <message>
        <source>the order of trials was not checked for %1. A table of trials can give it in a column &quot;onset&quot; or &quot;trial&quot;</source>
        <translation>die Reihenfolge der Durchgänge wurde für %1 nicht geprüft. Eine Tabelle der Durchgänge kann sie in einer Spalte &quot;onset&quot; oder &quot;trial&quot; angeben</translation>
    </message>
    <message>
        <source>p allows only for the stimuli, not for the design or the participants</source>
        <translation>p berücksichtigt nur die Stimuli, nicht das Design oder die Personen</translation>
    </message>
    <message>
        <source>the mean&apos;s p holds only in these participants; a test over participants needs %1</source>
        <translation>das p des Mittels gilt nur bei diesen Personen; ein Test über Personen braucht %1</translation>
    </message>
    <message>
        <source>No p, because %1.</source>
        <translation>Kein p, weil %1.</translation>
    </message>
    <message>
        <source>The stimuli decide: other labels could score as high this often.</source>
        <translation>Die Stimuli entscheiden: So oft könnten andere Labels ebenso hoch liegen.</translation>
    </message>
    <message>
        <source>The design decides: its noise alone could score as high this often.</source>
        <translation>Das Design entscheidet: So oft könnte schon sein Rauschen ebenso hoch liegen.</translation>
    </message>
    <message>
        <source>The participants decide: they differ so much that the mean could be luck this often.</source>
        <translation>Die Personen entscheiden: Sie unterscheiden sich so sehr, dass das Mittel so oft Zufall sein könnte.</translation>
    </message>
    <message>
        <source>There are too few runs for p to reach 0.05.</source>
        <translation>Es gibt zu wenige Läufe, als dass p 0,05 erreichen könnte.</translation>
    </message>
    <message>
        <source>With fewer than %1, it holds only in these participants.</source>
        <translation>Mit weniger als %1 gilt es nur bei diesen Personen.</translation>
    </message>
    <message>
        <source>it is given twice. Give one map for each participant</source>
        <translation>sie ist zweimal angegeben. Geben Sie eine Karte je Person an</translation>
    </message>
    <message>
        <source>the maps are limited to %1 GiB in all</source>
        <translation>die Karten sind auf insgesamt %1 GiB begrenzt</translation>
    </message>
    <message>
        <source>the chance level must be a number</source>
        <translation>das Zufallsniveau muss eine Zahl sein</translation>
    </message>
    <message>
        <source>a test over participants needs at least two maps in each group</source>
        <translation>ein Test über Personen braucht mindestens zwei Karten je Gruppe</translation>
    </message>
    <message>
        <source>no voxel has a value in half of the maps</source>
        <translation>kein Voxel hat in der Hälfte der Karten einen Wert</translation>
    </message>
    <message numerus="yes">
        <source>%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</source>
        <translation>
            <numerusform>%1 Karte; %2 von %3 Voxeln haben ein familienweises p ≤ 0,05, für diese Stimuli</numerusform>
            <numerusform>%1 Karten; %2 von %3 Voxeln haben ein familienweises p ≤ 0,05, für diese Stimuli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 zeros that reach the edge of the brain are taken as missing</source>
        <translation>
            <numerusform>%1 Null, die bis zum Rand des Gehirns reicht, gilt als fehlend</numerusform>
            <numerusform>%1 Nullen, die bis zum Rand des Gehirns reichen, gelten als fehlend</numerusform>
        </translation>
    </message>
    <message>
        <source>with fewer than %1 participants, sign flips cannot reach p ≤ 0.05</source>
        <translation>mit weniger als %1 Personen können Vorzeichenwechsel p ≤ 0,05 nicht erreichen</translation>
    </message>
    <message>
        <source>nearly every voxel is above the chance level. For accuracies, give it with --chance</source>
        <translation>fast jedes Voxel liegt über dem Zufallsniveau. Geben Sie es für Genauigkeiten mit --chance an</translation>
    </message>
    <message>
        <source>without shuffles, the group maps&apos; p holds only for these stimuli</source>
        <translation>ohne Permutationen gilt das p der Gruppenkarten nur für diese Stimuli</translation>
    </message>
    <message>
        <source>Testing over participants</source>
        <translation>Test über Personen</translation>
    </message>
    <message>
        <source>for these stimuli</source>
        <translation>für diese Stimuli</translation>
    </message>
    <message>
        <source>As far as is known, all stimuli were scanned alike.</source>
        <translation>Soweit bekannt, wurden alle Stimuli gleich gemessen.</translation>
    </message>
    <message>
        <source>Design: %1</source>
        <translation>Design: %1</translation>
    </message>
    <message>
        <source>how much of a run two stimuli share</source>
        <translation>wie sehr zwei Stimuli Läufe teilen</translation>
    </message>
    <message>
        <source>how close in time two stimuli were</source>
        <translation>wie nah sich zwei Stimuli zeitlich waren</translation>
    </message>
    <message>
        <source>how alike in number their trials are</source>
        <translation>wie ähnlich die Zahl ihrer Durchgänge ist</translation>
    </message>
    <message>
        <source>how alike in length their trials are</source>
        <translation>wie ähnlich die Länge ihrer Durchgänge ist</translation>
    </message>
    <message>
        <source>Design against model</source>
        <translation>Design gegen Modell</translation>
    </message>
    <message>
        <source>p ≤ 0.01</source>
        <translation>p ≤ 0,01</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>alle gleich</translation>
    </message>
    <message>
        <source>These folds share their noise</source>
        <translation>Diese Folds teilen ihr Rauschen</translation>
    </message>
    <message>
        <source>Whole stretches are held out</source>
        <translation>Ganze Abschnitte werden zurückgehalten</translation>
    </message>
    <message>
        <source>The design cannot tell this model from noise</source>
        <translation>Das Design trennt dieses Modell nicht von Rauschen</translation>
    </message>
    <message>
        <source>Design check: passed here, but not on average</source>
        <translation>Designprüfung: hier bestanden, im Mittel aber nicht</translation>
    </message>
    <message>
        <source>The design resembles this model</source>
        <translation>Das Design ähnelt diesem Modell</translation>
    </message>
    <message>
        <source>Design check: the order of trials is unknown</source>
        <translation>Designprüfung: Reihenfolge unbekannt</translation>
    </message>
    <message>
        <source>Design check: passed</source>
        <translation>Designprüfung: bestanden</translation>
    </message>
    <message>
        <source>Design check</source>
        <translation>Designprüfung</translation>
    </message>
    <message>
        <source>Similarity in the design</source>
        <translation>Ähnlichkeit im Design</translation>
    </message>
    <message>
        <source>A classifier is checked trial by trial: whether a class&apos;s trials follow one another, share runs, keep their place in a run, or differ in length or number.</source>
        <translation>Ein Klassifikator wird Durchgang für Durchgang geprüft: ob die Durchgänge einer Klasse aufeinander folgen, Läufe teilen, ihren Platz im Lauf behalten oder sich in Länge oder Anzahl unterscheiden.</translation>
    </message>
    <message>
        <source>the mask holds fractions, and is cut at 0.5</source>
        <translation>die Maske enthält Anteile und wird bei 0,5 geschnitten</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values reaches %1</source>
        <translation>die Maske ist leer: Keiner ihrer Werte erreicht %1</translation>
    </message>
    <message>
        <source>the mask has the data&apos;s shape but lies %1 mm away from it. Give it the data&apos;s header</source>
        <translation>die Maske hat die Form der Daten, liegt aber %1 mm daneben. Geben Sie ihr den Header der Daten</translation>
    </message>
    <message>
        <source>a zip, as .xlsx and .npz files are</source>
        <translation>ein Zip-Archiv (wie .xlsx und .npz)</translation>
    </message>
    <message>
        <source>an Excel or Word file that is old or has a password</source>
        <translation>eine alte oder kennwortgeschützte Excel- oder Word-Datei</translation>
    </message>
    <message>
        <source>a GGUF file</source>
        <translation>eine GGUF-Datei</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>ein PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a Python pickle</source>
        <translation>ein Python-Pickle</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>eine Webseite</translation>
    </message>
    <message>
        <source>an XML file, as GIFTI is</source>
        <translation>eine XML-Datei, wie GIFTI eine ist</translation>
    </message>
    <message>
        <source>a DICOM image</source>
        <translation>ein DICOM-Bild</translation>
    </message>
    <message>
        <source>a NIfTI image</source>
        <translation>ein NIfTI-Bild</translation>
    </message>
    <message>
        <source>this only points to data that has not been downloaded. Get it with DataLad or Git LFS</source>
        <translation>dies verweist nur auf noch nicht geladene Daten. Holen Sie sie mit DataLad oder Git LFS</translation>
    </message>
    <message>
        <source>this is %1, where %2 is needed</source>
        <translation>dies ist %1, gebraucht wird aber %2</translation>
    </message>
    <message>
        <source>a text file</source>
        <translation>eine Textdatei</translation>
    </message>
    <message>
        <source>Save a table as .xlsx, or as text such as CSV</source>
        <translation>Speichern Sie eine Tabelle als .xlsx oder als Text wie CSV</translation>
    </message>
    <message>
        <source>the image is in Talairach space, where regions in MNI space lie some millimetres off</source>
        <translation>das Bild liegt im Talairach-Raum, in dem Regionen des MNI-Raums um einige Millimeter versetzt sind</translation>
    </message>
    <message>
        <source>this is not one of FreeSurfer&apos;s images</source>
        <translation>dies ist kein Bild von FreeSurfer</translation>
    </message>
    <message>
        <source>its header does not say where it lies. Convert it with mri_convert</source>
        <translation>der Header gibt die Lage nicht an. Wandeln Sie es mit mri_convert um</translation>
    </message>
    <message>
        <source>it holds %1 transforms, as a record of motion does. Give the one to the template</source>
        <translation>sie enthält %1 Transformationen, wie eine Aufzeichnung der Bewegung. Geben Sie die zur Vorlage an</translation>
    </message>
    <message>
        <source>this is not a transform of ITK, ANTs, FLIRT or SPM</source>
        <translation>dies ist keine Transformation von ITK, ANTs, FLIRT oder SPM</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Show the whole plot</source>
        <translation>Das ganze Diagramm zeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Click to hide or show these.</source>
        <translation>Klicken, um diese aus- oder einzublenden.</translation>
    </message>
    <message>
        <source>a layer has the name &quot;%1&quot;, as another model does. Rename one</source>
        <translation>eine Schicht heißt „%1“, wie ein anderes Modell. Benennen Sie eines um</translation>
    </message>
    <message>
        <source>these stimuli have no text: %1</source>
        <translation>diese Stimuli haben keinen Text: %1</translation>
    </message>
    <message>
        <source>the word rate is a baseline for stories. For trials, take &quot;length&quot;</source>
        <translation>die Wortrate ist eine Basislinie für Geschichten. Nehmen Sie für Durchgänge &quot;length&quot;</translation>
    </message>
    <message>
        <source>two files have the number %1. Remove one</source>
        <translation>zwei Dateien haben die Nummer %1. Entfernen Sie eine</translation>
    </message>
    <message>
        <source>llama.cpp stopped while running this model: it is damaged, or memory ran out. Download it again, or take a smaller one</source>
        <translation>llama.cpp brach bei diesem Modell ab: Es ist beschädigt, oder der Speicher ging aus. Laden Sie es erneut herunter, oder nehmen Sie ein kleineres</translation>
    </message>
    <message>
        <source>the model is too large for this computer&apos;s memory. Take a smaller or a more quantised one</source>
        <translation>das Modell ist zu groß für den Speicher dieses Rechners. Nehmen Sie ein kleineres oder stärker quantisiertes</translation>
    </message>
    <message>
        <source>this text is longer than the model can read at once. Shorten it: %1</source>
        <translation>dieser Text ist länger, als das Modell auf einmal lesen kann. Kürzen Sie ihn: %1</translation>
    </message>
    <message>
        <source>the model finds no tokens in the text &quot;%1&quot;</source>
        <translation>das Modell findet im Text „%1“ keine Token</translation>
    </message>
    <message>
        <source>the layers of this kind of model cannot be read. Take another, such as Llama, GPT-2 or BERT</source>
        <translation>die Schichten dieser Art von Modell lassen sich nicht lesen. Nehmen Sie ein anderes, etwa Llama, GPT-2 oder BERT</translation>
    </message>
    <message>
        <source>llama.cpp cannot load it (%1). Download it again, or take another model</source>
        <translation>llama.cpp kann es nicht laden (%1). Laden Sie es erneut herunter, oder nehmen Sie ein anderes Modell</translation>
    </message>
    <message>
        <source>Reading the stimuli with the transformer</source>
        <translation>Der Transformer liest die Stimuli</translation>
    </message>
    <message>
        <source>this method needs at least %1 folds</source>
        <translation>diese Methode braucht mindestens %1 Folds</translation>
    </message>
    <message>
        <source>%1 stimuli, in %2 groups that stay together, do not fill %3 folds with at least %4 each. Take fewer &quot;folds&quot;, or other groups as &quot;together&quot;</source>
        <translation>%1 Stimuli in %2 Gruppen, die beisammen bleiben, füllen keine %3 Folds mit je mindestens %4. Nehmen Sie weniger &quot;folds&quot; oder andere Gruppen als &quot;together&quot;</translation>
    </message>
    <message>
        <source>the stimuli fill only %1 folds</source>
        <translation>die Stimuli füllen nur %1 Folds</translation>
    </message>
    <message>
        <source>the trials are listed by category, so the folds hold out whole categories, which is a harder test</source>
        <translation>die Durchgänge sind nach Kategorie aufgeführt, daher halten die Folds ganze Kategorien zurück, was ein härterer Test ist</translation>
    </message>
    <message>
        <source>The stimuli were dealt in turn into %1 folds.</source>
        <translation>Die Stimuli wurden reihum auf %1 Folds verteilt.</translation>
    </message>
    <message>
        <source>The stimuli were cut into %1 folds, in the order in which the first participant&apos;s trials were given.</source>
        <translation>Die Stimuli wurden in %1 Folds geteilt, in der Reihenfolge, in der die Durchgänge der ersten Person angegeben waren.</translation>
    </message>
    <message>
        <source>Those of one %1 stayed together.</source>
        <translation>Solche mit demselben Wert in %1 blieben beisammen.</translation>
    </message>
    <message>
        <source>Those that had the same runs stayed together.</source>
        <translation>Solche mit denselben Läufen blieben beisammen.</translation>
    </message>
    <message>
        <source>Fitting each voxel</source>
        <translation>Jedes Voxel wird angepasst</translation>
    </message>
    <message>
        <source>most well-predicted voxels take an alpha at an end of its range, so the scores may be too low</source>
        <translation>die meisten gut vorhergesagten Voxel nehmen ein Alpha am Rand seines Bereichs, daher sind die Werte vielleicht zu niedrig</translation>
    </message>
    <message>
        <source>the column has %1 different values, beyond the limit of %2</source>
        <translation>die Spalte hat %1 verschiedene Werte, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>it lists some words twice, so it needs a row for each word of the stories. But its row %1 is &quot;%2&quot;, where they have &quot;%3&quot;</source>
        <translation>sie nennt manche Wörter mehrfach und braucht daher eine Zeile für jedes Wort der Geschichten. Ihre Zeile %1 ist aber „%2“, wo diese „%3“ haben</translation>
    </message>
    <message>
        <source>encoding needs features, and the model is only a matrix</source>
        <translation>die Enkodierung braucht Merkmale, und das Modell ist nur eine Matrix</translation>
    </message>
    <message>
        <source>it has none of the words of the stories, such as %1</source>
        <translation>es hat keines der Wörter der Geschichten, etwa %1</translation>
    </message>
    <message>
        <source>it has %1 of the %2 words. The others count as zeros: %3</source>
        <translation>es hat %1 der %2 Wörter. Die übrigen zählen als Nullen: %3</translation>
    </message>
    <message>
        <source>its rows are taken to follow the stories in this order: %1</source>
        <translation>seine Zeilen gelten für die Geschichten in dieser Reihenfolge: %1</translation>
    </message>
    <message>
        <source>its fits would take %1 GB, beyond the limit of %2. Take fewer features or folds</source>
        <translation>seine Anpassungen bräuchten %1 GB, mehr als die Grenze von %2. Nehmen Sie weniger Merkmale oder Folds</translation>
    </message>
    <message>
        <source>it reads in both directions, as BERT does, and so has no surprisal</source>
        <translation>es liest in beide Richtungen, wie BERT, und hat daher kein Surprisal</translation>
    </message>
    <message>
        <source>Predicted against observed</source>
        <translation>Vorhergesagt gegen beobachtet</translation>
    </message>
    <message>
        <source>the region&apos;s mean, held out</source>
        <translation>Mittel der Region, auf Testdaten</translation>
    </message>
    <message>
        <source>Observed (SD)</source>
        <translation>Beobachtet (SD)</translation>
    </message>
    <message>
        <source>Highest and lowest predictions</source>
        <translation>Höchste und niedrigste Vorhersagen</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type a word or a sentence</source>
        <translation>Ein Wort oder einen Satz eingeben</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>What shows here is the model&apos;s prediction. Nobody was scanned on this text.</source>
        <translation>Hier erscheint die Vorhersage des Modells. Niemand wurde mit diesem Text gescannt.</translation>
    </message>
    <message>
        <source>the left hemisphere is missing. Give both</source>
        <translation>die linke Hemisphäre fehlt. Geben Sie beide an</translation>
    </message>
    <message>
        <source>the right hemisphere is missing. Give both</source>
        <translation>die rechte Hemisphäre fehlt. Geben Sie beide an</translation>
    </message>
    <message>
        <source>its values are not whole numbers, so it is no atlas of parcels</source>
        <translation>seine Werte sind keine ganzen Zahlen, also ist es kein Atlas von Parzellen</translation>
    </message>
    <message>
        <source>data on the cortex needs its mesh, of %1 vertices a hemisphere. Give both midthickness files, or &quot;fsaverage5&quot;, as &quot;surface&quot;</source>
        <translation>Daten auf dem Kortex brauchen ihr Netz, mit %1 Vertices je Hemisphäre. Geben Sie beide Midthickness-Dateien oder &quot;fsaverage5&quot; als &quot;surface&quot; an</translation>
    </message>
    <message>
        <source>its vertices differ from those of %1. Resample all files to one mesh</source>
        <translation>ihre Vertices weichen von denen in %1 ab. Bringen Sie alle Dateien auf ein Netz</translation>
    </message>
    <message>
        <source>expected an x, a y and a z in millimetres for each column of the data</source>
        <translation>erwartet werden x, y und z in Millimetern für jede Spalte der Daten</translation>
    </message>
    <message>
        <source>the positions %1 and %2 are the same. Give each column its own</source>
        <translation>die Positionen %1 und %2 sind gleich. Geben Sie jeder Spalte ihre eigene</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, which fits the %3 places in %4 in neither direction. Give the atlas or the positions that it was made with</source>
        <translation>die Matrix ist %1 × %2 und passt in keiner Richtung zu den %3 Orten in %4. Geben Sie den Atlas oder die Positionen an, mit denen sie erstellt wurde</translation>
    </message>
    <message>
        <source>each trial has %1 values, but %2 has %3 places. Give the atlas or the positions that it was made with</source>
        <translation>jeder Durchgang hat %1 Werte, aber %2 hat %3 Orte. Geben Sie den Atlas oder die Positionen an, mit denen sie erstellt wurde</translation>
    </message>
    <message>
        <source>Demo: a story (simulated)</source>
        <translation>Demo: eine Geschichte (simuliert)</translation>
    </message>
    <message>
        <source>line %1: the TextGrid breaks off or is damaged here. Save it again in Praat</source>
        <translation>Zeile %1: Das TextGrid bricht hier ab oder ist beschädigt. Speichern Sie es in Praat erneut</translation>
    </message>
    <message>
        <source>this is not a TextGrid that was saved as text. In Praat, choose Save as text file</source>
        <translation>dies ist kein als Text gespeichertes TextGrid. Wählen Sie in Praat „Save as text file“</translation>
    </message>
    <message>
        <source>it has the tiers %1. Name that of the words as &quot;column&quot; under &quot;prepare&quot;</source>
        <translation>es hat die Spuren %1. Nennen Sie die der Wörter als &quot;column&quot; unter &quot;prepare&quot;</translation>
    </message>
    <message>
        <source>it holds no words</source>
        <translation>sie enthält keine Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %2 words have no time. Align the text with the sound again</source>
        <translation>
            <numerusform>%1 ihrer %2 Wörter hat keine Zeit. Richten Sie den Text erneut am Ton aus</numerusform>
            <numerusform>%1 ihrer %2 Wörter haben keine Zeit. Richten Sie den Text erneut am Ton aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words have no time, and are left out: %2</source>
        <translation>
            <numerusform>%1 Wort hat keine Zeit und wird ausgelassen: %2</numerusform>
            <numerusform>%1 Wörter haben keine Zeit und werden ausgelassen: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its %1 words come faster than 50 a second, so the times seem not to be seconds. Give seconds</source>
        <translation>ihre %1 Wörter folgen schneller als 50 pro Sekunde, die Zeiten sind also wohl keine Sekunden. Geben Sie Sekunden an</translation>
    </message>
    <message>
        <source>a usual word lasts %1 s, although the next comes after %2 s. Give durations in seconds, and the times at which words end as &quot;offset&quot;</source>
        <translation>ein übliches Wort dauert %1 s, obwohl das nächste nach %2 s kommt. Geben Sie Dauern in Sekunden an und die Endzeiten der Wörter als &quot;offset&quot;</translation>
    </message>
    <message>
        <source>a TextGrid has no column &quot;%1&quot;. Give the words as a table</source>
        <translation>ein TextGrid hat keine Spalte „%1“. Geben Sie die Wörter als Tabelle an</translation>
    </message>
    <message>
        <source>Fitting each delay</source>
        <translation>Anpassung für jede Verzögerung</translation>
    </message>
    <message>
        <source>Comparing the listeners</source>
        <translation>Vergleich der Hörenden</translation>
    </message>
    <message>
        <source>its %1 drifts and confounds leave too little of a stretch of %2 volumes. Take fewer &quot;confounds&quot; or &quot;folds&quot;, or a longer &quot;highpass&quot;</source>
        <translation>seine %1 Drifts und Störgrößen lassen von einem Abschnitt aus %2 Volumen zu wenig übrig. Nehmen Sie weniger &quot;confounds&quot; oder &quot;folds&quot; oder einen längeren &quot;highpass&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but the stories are %2</source>
        <translation>„%1“ soll ausgelassen werden, aber die Geschichten sind %2</translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is left out</source>
        <translation>die Geschichte „%1“ wird ausgelassen</translation>
    </message>
    <message>
        <source>every story is left out</source>
        <translation>alle Geschichten sind ausgelassen</translation>
    </message>
    <message>
        <source>no run has this story, with the same words at the same pace. Leave it out with &quot;exclude&quot;: [&quot;%1&quot;]</source>
        <translation>kein Lauf hat diese Geschichte mit denselben Wörtern im selben Tempo. Lassen Sie sie aus mit &quot;exclude&quot;: [&quot;%1&quot;]</translation>
    </message>
    <message>
        <source>a few words differ from those of %1, which are used for both</source>
        <translation>einige Wörter weichen von denen in %1 ab, die für beide gelten</translation>
    </message>
    <message>
        <source>its volumes fall at other moments of the story than those of %1, and are interpolated</source>
        <translation>ihre Volumen fallen auf andere Momente der Geschichte als die von %1 und werden interpoliert</translation>
    </message>
    <message numerus="yes">
        <source>%1 volumes of &quot;%2&quot; are too few to stand alone in a fold, and are dropped</source>
        <translation>
            <numerusform>%1 Volumen von „%2“ ist zu wenig, um in einem Fold allein zu stehen, und entfällt</numerusform>
            <numerusform>%1 Volumen von „%2“ sind zu wenige, um in einem Fold allein zu stehen, und entfallen</numerusform>
        </translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is too short for %2 folds: each needs %3 volumes in a row, after %4 s are trimmed at every end and cut. Take fewer &quot;folds&quot;, or a shorter &quot;trim&quot;</source>
        <translation>die Geschichte „%1“ ist zu kurz für %2 Folds: Jeder braucht %3 Volumen in Folge, nachdem an jedem Ende und Schnitt %4 s entfallen. Nehmen Sie weniger &quot;folds&quot; oder ein kürzeres &quot;trim&quot;</translation>
    </message>
    <message>
        <source>the stories have %1 volumes, beyond the limit of %2</source>
        <translation>die Geschichten haben %1 Volumen, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>each fold may take another layer. Choose one layer to see its words</source>
        <translation>jeder Fold kann eine andere Schicht nehmen. Wählen Sie eine Schicht, um ihre Wörter zu sehen</translation>
    </message>
    <message>
        <source>this model is the same for every word. Choose another</source>
        <translation>dieses Modell ist für jedes Wort gleich. Wählen Sie ein anderes</translation>
    </message>
    <message>
        <source>the map needs a model of at least three features</source>
        <translation>die Karte braucht ein Modell mit mindestens drei Merkmalen</translation>
    </message>
    <message>
        <source>this model predicts too few voxels clearly better than chance for a map</source>
        <translation>dieses Modell sagt für eine Karte zu wenige Voxel deutlich besser als der Zufall vorher</translation>
    </message>
    <message>
        <source>Words at each colour&apos;s end</source>
        <translation>Wörter am Ende jeder Farbe</translation>
    </message>
    <message>
        <source>A voxel&apos;s red, green and blue are the first three principal components of its weights. Only voxels that are clearly predicted are coloured; that is for showing, and no test.</source>
        <translation>Rot, Grün und Blau eines Voxels sind die ersten drei Hauptkomponenten seiner Gewichte. Nur deutlich vorhergesagte Voxel sind gefärbt; das dient der Anzeige und ist kein Test.</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>Varianz (%)</translation>
    </message>
    <message>
        <source>Time in the story (s)</source>
        <translation>Zeit in der Geschichte (s)</translation>
    </message>
    <message>
        <source>Signal (z)</source>
        <translation>Signal (z)</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>Zeitverlauf: %1</translation>
    </message>
    <message>
        <source>Score by delay</source>
        <translation>Wert nach Verzögerung</translation>
    </message>
    <message>
        <source>each delay fitted alone</source>
        <translation>jede Verzögerung einzeln angepasst</translation>
    </message>
    <message>
        <source>Seconds after the word</source>
        <translation>Sekunden nach dem Wort</translation>
    </message>
    <message>
        <source>Words that drive the region</source>
        <translation>Wörter, die die Region antreiben</translation>
    </message>
    <message>
        <source>fitted, and no test</source>
        <translation>angepasst, kein Test</translation>
    </message>
    <message>
        <source>What a fit to the whole story predicts for each word, against the average word. Where the model scores no better than chance, these are noise.</source>
        <translation>Was eine Anpassung an die ganze Geschichte für jedes Wort vorhersagt, verglichen mit dem mittleren Wort. Wo das Modell nicht besser als der Zufall ist, ist dies Rauschen.</translation>
    </message>
    <message>
        <source>(silence)</source>
        <translation>(Stille)</translation>
    </message>
    <message>
        <source>To see how much there is to explain, a story has to be heard twice, or by two listeners in one space.</source>
        <translation>Um zu sehen, wie viel es zu erklären gibt, muss eine Geschichte zweimal gehört worden sein oder von zwei Personen im selben Raum.</translation>
    </message>
    <message>
        <source>How much is there to explain?</source>
        <translation>Wie viel gibt es zu erklären?</translation>
    </message>
    <message>
        <source>The ceiling is what a perfect model would score, given how well the responses repeat. Between listeners, each is correlated with the mean of the others; noise lowers that on both sides.</source>
        <translation>Die Obergrenze ist der Wert eines perfekten Modells, gemessen daran, wie gut sich die Antworten wiederholen. Zwischen Hörenden wird jede Person mit dem Mittel der anderen korreliert; Rauschen senkt das auf beiden Seiten.</translation>
    </message>
    <message>
        <source>Ceiling, from repeats</source>
        <translation>Obergrenze, aus Wiederholungen</translation>
    </message>
    <message>
        <source>Between listeners</source>
        <translation>Zwischen Hörenden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Moment in the story</source>
        <translation>Moment in der Geschichte</translation>
    </message>
    <message>
        <source>Move through the story at twice its speed</source>
        <translation>Die Geschichte mit doppeltem Tempo durchlaufen</translation>
    </message>
    <message>
        <source>The brain lags behind the story. The marked words are those that this moment is predicted from.</source>
        <translation>Das Gehirn hinkt der Geschichte nach. Aus den markierten Wörtern wird dieser Moment vorhergesagt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>from here on it repeats passages of %1, but is not the same story at the same pace, so what is held out would also be learned. Give both runs the same words, or leave one out with &quot;exclude&quot;: [&quot;%2&quot;]</source>
        <translation>ab hier wiederholt sie Passagen aus %1, ist aber nicht dieselbe Geschichte im selben Tempo; das Zurückgehaltene würde also mitgelernt. Geben Sie beiden Läufen dieselben Wörter, oder lassen Sie eine mit &quot;exclude&quot;: [&quot;%2&quot;] aus</translation>
    </message>
    <message>
        <source>pairs are fitted for at most %1 classes</source>
        <translation>Paare werden für höchstens %1 Klassen angepasst</translation>
    </message>
    <message>
        <source>cross-decoding needs two values of &quot;%1&quot; that are both among the stimuli to train on and among those to test on. Set &quot;classes&quot; to a column that they share</source>
        <translation>die Kreuzdekodierung braucht zwei Werte von &quot;%1&quot;, die sowohl unter den Lern- als auch unter den Prüfstimuli vorkommen. Setzen Sie &quot;classes&quot; auf eine Spalte, die beide teilen</translation>
    </message>
    <message>
        <source>a classifier needs two or more classes, and &quot;%1&quot; has %2 among the analysed stimuli. Choose more, or another column</source>
        <translation>ein Klassifikator braucht mindestens zwei Klassen, und &quot;%1&quot; hat %2 unter den analysierten Stimuli. Wählen Sie mehr oder eine andere Spalte</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has only one stimulus, so the tested stimuli cannot be held out, and chance comes from the shuffles</source>
        <translation>die Klasse &quot;%1&quot; hat nur einen Stimulus; die geprüften Stimuli lassen sich daher nicht zurückhalten, und das Zufallsniveau stammt aus dem Mischen</translation>
    </message>
    <message>
        <source>&quot;train&quot; and &quot;test&quot; overlap in %1. Cross-decoding tests on other stimuli than it learns from</source>
        <translation>&quot;train&quot; und &quot;test&quot; überschneiden sich in %1. Die Kreuzdekodierung prüft an anderen Stimuli, als sie lernt</translation>
    </message>
    <message>
        <source>stimuli with nothing in the column &quot;%1&quot; are left out (%2)</source>
        <translation>Stimuli ohne Eintrag in der Spalte &quot;%1&quot; werden ausgelassen (%2)</translation>
    </message>
    <message>
        <source>classes that are only in &quot;train&quot; or only in &quot;test&quot; are left out: %1</source>
        <translation>Klassen, die nur in &quot;train&quot; oder nur in &quot;test&quot; vorkommen, werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>a classifier selects voxels only by &quot;anova&quot; within the region, anew in each fold</source>
        <translation>ein Klassifikator wählt Voxel nur per &quot;anova&quot; innerhalb der Region, in jedem Fold neu</translation>
    </message>
    <message>
        <source>there are %1 trials to classify, beyond the limit of %2. Choose fewer classes</source>
        <translation>es sind %1 Durchgänge zu klassifizieren, mehr als die Grenze von %2. Wählen Sie weniger Klassen</translation>
    </message>
    <message>
        <source>this needs a classification</source>
        <translation>dafür braucht es eine Klassifikation</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when run %2 is held out. Each class must be in two or more runs; leave this one out</source>
        <translation>die Klasse &quot;%1&quot; hat keinen Durchgang zum Lernen, wenn Lauf %2 zurückgehalten wird. Jede Klasse muss in mindestens zwei Läufen vorkommen; lassen Sie diese aus</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when one is held out. Repeat the stimuli, or set &quot;classes&quot; to a column that groups them</source>
        <translation>die Klasse &quot;%1&quot; hat keinen Durchgang zum Lernen, wenn einer zurückgehalten wird. Wiederholen Sie die Stimuli, oder setzen Sie &quot;classes&quot; auf eine Spalte, die sie gruppiert</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle ankreuzen</translation>
    </message>
    <message>
        <source>Tick Only This</source>
        <translation>Nur diese ankreuzen</translation>
    </message>
    <message>
        <source>Each stimulus</source>
        <translation>Jeder Stimulus</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 trials)</source>
        <translation>
            <numerusform>%1 (%2 Durchg.)</numerusform>
            <numerusform>%1 (%2 Durchg.)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Stimuli: %2. Trials: %3.</source>
        <translation>%1. Stimuli: %2. Durchgänge: %3.</translation>
    </message>
    <message>
        <source>Choose classes</source>
        <translation>Klassen wählen</translation>
    </message>
    <message>
        <source>Classify the trials</source>
        <translation>Durchgänge klassifizieren</translation>
    </message>
    <message>
        <source>Choose a classification to see which classes are told apart.</source>
        <translation>Wählen Sie eine Klassifikation, um zu sehen, welche Klassen unterschieden werden.</translation>
    </message>
    <message>
        <source>How each voxel moves with the held-out evidence for the class (Haufe et al. 2014).</source>
        <translation>Wie jedes Voxel mit der zurückgehaltenen Evidenz für die Klasse schwankt (Haufe et al. 2014).</translation>
    </message>
    <message>
        <source>A classifier tells single trials apart by their patterns, and needs no model.</source>
        <translation>Ein Klassifikator unterscheidet einzelne Durchgänge an ihren Mustern und braucht kein Modell.</translation>
    </message>
    <message>
        <source>its values are labels, so it is an atlas and no patterns</source>
        <translation>ihre Werte sind Labels; sie ist also ein Atlas und enthält keine Muster</translation>
    </message>
    <message>
        <source>its vertices or triangles are damaged</source>
        <translation>ihre Vertices oder Dreiecke sind beschädigt</translation>
    </message>
    <message>
        <source>nothing says which hemisphere this is. Put hemi-L or hemi-R into its name</source>
        <translation>nichts sagt, welche Hemisphäre das ist. Schreiben Sie hemi-L oder hemi-R in den Namen</translation>
    </message>
    <message>
        <source>this and %1 are both left hemispheres. Give one left and one right</source>
        <translation>dies und %1 sind beides linke Hemisphären. Geben Sie eine linke und eine rechte an</translation>
    </message>
    <message>
        <source>this and %1 are both right hemispheres. Give one left and one right</source>
        <translation>dies und %1 sind beides rechte Hemisphären. Geben Sie eine linke und eine rechte an</translation>
    </message>
    <message>
        <source>the mesh lacks its left hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>dem Netz fehlt die linke Hemisphäre. Geben Sie ihre Midthickness an oder ihre Oberflächen white und pial</translation>
    </message>
    <message>
        <source>the mesh lacks its right hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>dem Netz fehlt die rechte Hemisphäre. Geben Sie ihre Midthickness an oder ihre Oberflächen white und pial</translation>
    </message>
    <message>
        <source>this is a mesh, where data is needed. A mesh belongs under &quot;surface&quot;</source>
        <translation>das ist ein Netz, gebraucht werden aber Daten. Ein Netz gehört unter &quot;surface&quot;</translation>
    </message>
    <message>
        <source>it lists only some of the vertices. Save it with a value for each</source>
        <translation>sie führt nur einen Teil der Vertices auf. Speichern Sie sie mit einem Wert für jeden</translation>
    </message>
    <message>
        <source>its arrays have different numbers of vertices</source>
        <translation>ihre Arrays haben verschieden viele Vertices</translation>
    </message>
    <message>
        <source>both hemispheres use the same labels, so these must lie between 0 and 999,999</source>
        <translation>beide Hemisphären verwenden dieselben Labels, daher müssen diese zwischen 0 und 999.999 liegen</translation>
    </message>
    <message>
        <source>it does not go with %1. Give both hemispheres the same maps, in the same order</source>
        <translation>sie passt nicht zu %1. Geben Sie beiden Hemisphären dieselben Karten in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>its header says %1, but its name says the other hemisphere. Correct one of them</source>
        <translation>ihr Header sagt %1, ihr Name aber die andere Hemisphäre. Berichtigen Sie eines davon</translation>
    </message>
    <message>
        <source>its left hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>ihre linke Hemisphäre hat %1 Vertices, die des Netzes aber %2. Sie müssen zum selben Netz gehören</translation>
    </message>
    <message>
        <source>its right hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>ihre rechte Hemisphäre hat %1 Vertices, die des Netzes aber %2. Sie müssen zum selben Netz gehören</translation>
    </message>
    <message>
        <source>it holds %1 maps, where one is needed</source>
        <translation>sie enthält %1 Karten, gebraucht wird eine</translation>
    </message>
    <message>
        <source>no threshold</source>
        <translation>keine Schwelle</translation>
    </message>
    <message>
        <source>The cortex can be shown for data in MNI space or on a mesh. Give the participant&apos;s space or anatomy.</source>
        <translation>Der Kortex lässt sich für Daten im MNI-Raum oder auf einem Netz zeigen. Geben Sie Raum oder Anatomie der Person an.</translation>
    </message>
    <message>
        <source>Add both hemispheres&apos; flat meshes to the participant&apos;s mesh to see a flat map.</source>
        <translation>Fügen Sie dem Netz der Person die flachen Netze beider Hemisphären hinzu, um eine Flachkarte zu sehen.</translation>
    </message>
    <message>
        <source>values ≥ %1 or ≤ %2</source>
        <translation>Werte ≥ %1 oder ≤ %2</translation>
    </message>
    <message>
        <source>values ≥ %1</source>
        <translation>Werte ≥ %1</translation>
    </message>
    <message>
        <source>none below %1 is shown</source>
        <translation>keiner unter %1 wird gezeigt</translation>
    </message>
    <message>
        <source>none above %1 is shown</source>
        <translation>keiner über %1 wird gezeigt</translation>
    </message>
    <message>
        <source>clusters of %1 vertices or more</source>
        <translation>Cluster ab %1 Vertices</translation>
    </message>
    <message>
        <source>clusters of %1 voxels or more</source>
        <translation>Cluster ab %1 Voxeln</translation>
    </message>
    <message>
        <source>the top of the colour bar must be above its bottom</source>
        <translation>das obere Ende der Farbskala muss über dem unteren liegen</translation>
    </message>
    <message>
        <source>only an axis of numbers takes a range</source>
        <translation>nur eine Zahlenachse nimmt einen Bereich</translation>
    </message>
    <message>
        <source>a range is two numbers, the lower first</source>
        <translation>ein Bereich sind zwei Zahlen, die kleinere zuerst</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;</source>
        <translation>im Diagramm heißt nichts „%1“</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;, only %2</source>
        <translation>im Diagramm heißt nichts „%1“, es gibt nur %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour. Give an English name such as teal, or a code such as #008080</source>
        <translation>„%1“ ist keine Farbe. Geben Sie einen englischen Namen wie teal oder einen Code wie #008080 an</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>Abbildung wird gezeichnet</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;, panel %2: %3</source>
        <translation>Abbildung „%1“, Teilbild %2: %3</translation>
    </message>
    <message>
        <source>%1 mm around %2, %3, %4</source>
        <translation>%1 mm um %2, %3, %4</translation>
    </message>
    <message>
        <source>Add to the &amp;Figure</source>
        <translation>Zur A&amp;bbildung hinzufügen</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Teilbild hinzufügen</translation>
    </message>
    <message>
        <source>This is now panel %1 of &quot;%2&quot;. See it under Figures.</source>
        <translation>Das ist nun Teilbild %1 von „%2“. Sie sehen es unter Abbildungen.</translation>
    </message>
    <message>
        <source>participants %1</source>
        <translation>Personen %1</translation>
    </message>
    <message>
        <source>Names to choose from</source>
        <translation>Namen zur Auswahl</translation>
    </message>
    <message>
        <source>There is nothing to choose from yet</source>
        <translation>Es gibt noch nichts zu wählen</translation>
    </message>
    <message>
        <source>A study, or images and tables to make one from. Without any, the last study or the demo opens.</source>
        <translation>Eine Studie, oder Bilder und Tabellen, um eine zu erstellen. Ohne Angabe öffnet sich die letzte Studie oder die Demo.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has no page &quot;%2&quot;</source>
        <translation>die Analyse „%1“ hat keine Seite „%2“</translation>
    </message>
    <message>
        <source>Arrows: move · [ ]: radius · V: view · P: plot · M: model · A: analysis · R: region · T: tests · G: guess the word · Page Down: next step or bookmark · Esc: leave</source>
        <translation>Pfeile: bewegen · [ ]: Radius · V: Ansicht · P: Diagramm · M: Modell · A: Analyse · R: Region · T: Tests · G: Wort raten · Bild ab: nächster Schritt oder Lesezeichen · Esc: verlassen</translation>
    </message>
    <message>
        <source>Use 5 folds</source>
        <translation>5 Folds nehmen</translation>
    </message>
    <message>
        <source>Use LDA</source>
        <translation>LDA nehmen</translation>
    </message>
    <message>
        <source>Use Spearman</source>
        <translation>Spearman nehmen</translation>
    </message>
    <message>
        <source>Use only the variances</source>
        <translation>Nur die Varianzen nehmen</translation>
    </message>
    <message>
        <source>Use 1,000 shuffles</source>
        <translation>1.000 Permutationen nehmen</translation>
    </message>
    <message>
        <source>A faster way</source>
        <translation>Ein schnellerer Weg</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Trotzdem starten</translation>
    </message>
    <message>
        <source>%1 would take about %2, so it waits for your word.</source>
        <translation>%1 würde etwa %2 dauern und wartet daher auf Ihr Wort.</translation>
    </message>
    <message>
        <source>%1 would take very long, so it waits for your word.</source>
        <translation>%1 würde sehr lange dauern und wartet daher auf Ihr Wort.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>in its first row, %1 is not a number</source>
        <translation>in der ersten Zeile ist %1 keine Zahl</translation>
    </message>
    <message>
        <source>it holds several square matrices. Give each a file</source>
        <translation>sie enthält mehrere quadratische Matrizen. Geben Sie jeder eine eigene Datei</translation>
    </message>
    <message>
        <source>it seems to have a row for each voxel, but its trials do not share their voxels. Keep only the stimulus, the run, the voxel and, last, the value</source>
        <translation>sie scheint eine Zeile je Voxel zu haben, aber ihre Durchgänge haben nicht dieselben Voxel. Behalten Sie nur den Stimulus, den Lauf, das Voxel und zuletzt den Wert</translation>
    </message>
    <message>
        <source>this stimulus has a value for it already. Add a column that tells its trials apart, such as the run</source>
        <translation>dieser Stimulus hat dafür schon einen Wert. Fügen Sie eine Spalte hinzu, die seine Durchgänge unterscheidet, etwa den Lauf</translation>
    </message>
    <message>
        <source>this pair has a value already. Average them, or give each rater a file</source>
        <translation>dieses Paar hat schon einen Wert. Mitteln Sie die Werte, oder geben Sie jeder bewertenden Person eine Datei</translation>
    </message>
    <message>
        <source>the pair %1 has no value. Add it</source>
        <translation>das Paar %1 hat keinen Wert. Fügen Sie ihn hinzu</translation>
    </message>
    <message>
        <source>a free sphere: p does not allow for its choice</source>
        <translation>eine freie Kugel: p berücksichtigt ihre Wahl nicht</translation>
    </message>
</context>
</TS>
