<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>voxicon::Tr</name>
    <message>
        <source>crossnobis needs each stimulus in two runs or repetitions, but these are in one: %1</source>
        <translation>crossnobis necesita cada estímulo en dos series o repeticiones, pero estos están en una sola: %1</translation>
    </message>
    <message>
        <source>%1 needs trials, and the words of a story are too close to be trials. Use encoding</source>
        <translation>%1 necesita ensayos, y las palabras de una historia están demasiado juntas para serlo. Use la codificación</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; refers to &quot;%2&quot;, but that model has no such layer</source>
        <translation>el análisis «%1» se refiere a «%2», pero ese modelo no tiene tal capa</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; leaves out every model</source>
        <translation>el análisis «%1» excluye todos los modelos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the analysis&apos;s models</source>
        <translation>«%1» no es uno de los modelos del análisis</translation>
    </message>
    <message>
        <source>this needs trials, and a story has none</source>
        <translation>esto necesita ensayos, y una historia no los tiene</translation>
    </message>
    <message>
        <source>this needs a number for each pair of stimuli, and so takes at most %1 of them</source>
        <translation>esto necesita un número por cada par de estímulos, así que admite como máximo %1</translation>
    </message>
    <message>
        <source>the study has no participants yet. Add images with their trial tables, or tables of patterns</source>
        <translation>el estudio aún no tiene participantes. Añada imágenes con sus tablas de ensayos, o tablas de patrones</translation>
    </message>
    <message>
        <source>the study has no models yet. Add a table of features or of dissimilarities</source>
        <translation>el estudio aún no tiene modelos. Añada una tabla de rasgos o de disimilitudes</translation>
    </message>
    <message>
        <source>the method needs at least %1 stimuli, but %2 are in the trials, in the stimuli table if there is one, and not left out. Classification needs only two</source>
        <translation>el método necesita al menos %1 estímulos, pero %2 están en los ensayos, en la tabla de estímulos si la hay, y sin excluir. La clasificación solo necesita dos</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2 for this method. Encoding takes %3</source>
        <translation>hay %1 estímulos, más que el límite de %2 de este método. La codificación admite %3</translation>
    </message>
    <message>
        <source>&quot;partition&quot; takes two or three models</source>
        <translation>&quot;partition&quot; admite dos o tres modelos</translation>
    </message>
    <message>
        <source>the stimuli fall into %1 blocks with runs of their own, and are shuffled only within them</source>
        <translation>los estímulos forman %1 bloques con series propias y solo se permutan dentro de ellos</translation>
    </message>
    <message>
        <source>from interleaved folds, which flatter unless the order was random</source>
        <translation>de pliegues intercalados, que favorecen salvo que el orden fuera aleatorio</translation>
    </message>
    <message>
        <source>circular: the voxels were selected on the test data</source>
        <translation>circular: los vóxeles se seleccionaron con los datos de prueba</translation>
    </message>
    <message>
        <source>no score for &quot;%1&quot;, because %2</source>
        <translation>no hay puntuación para &quot;%1&quot;, porque %2</translation>
    </message>
    <message>
        <source>the study needs &quot;stimuli&quot; and &quot;models&quot;</source>
        <translation>el estudio necesita &quot;stimuli&quot; y &quot;models&quot;</translation>
    </message>
    <message>
        <source>%1 cannot average similarities; use a union</source>
        <translation>%1 no puede promediar similitudes; use una unión</translation>
    </message>
    <message>
        <source>averaged over the %1 of its %2 members that have enough voxels</source>
        <translation>promedio de los %1 de sus %2 miembros que tienen suficientes vóxeles</translation>
    </message>
    <message>
        <source>%1 needs patterns, and the participant has only a matrix</source>
        <translation>%1 necesita patrones, y el participante solo tiene una matriz</translation>
    </message>
    <message>
        <source>%1 needs the run of each trial</source>
        <translation>%1 necesita la serie de cada ensayo</translation>
    </message>
    <message>
        <source>%1 needs raw runs</source>
        <translation>%1 necesita series sin procesar</translation>
    </message>
    <message>
        <source>over the %1 of %2 participants who have this region</source>
        <translation>sobre los %1 de %2 participantes que tienen esta región</translation>
    </message>
    <message>
        <source>the region is empty: it holds no usable voxel</source>
        <translation>la región está vacía: no contiene ningún vóxel utilizable</translation>
    </message>
    <message>
        <source>a score needs %1 voxels, and the region has %2</source>
        <translation>una puntuación necesita %1 vóxeles y la región tiene %2</translation>
    </message>
    <message>
        <source>there is no method &quot;%1&quot;</source>
        <translation>no existe el método &quot;%1&quot;</translation>
    </message>
    <message>
        <source>in the whole brain</source>
        <translation>en todo el cerebro</translation>
    </message>
    <message>
        <source>in each region</source>
        <translation>en cada región</translation>
    </message>
    <message>
        <source>The %1% of voxels with the largest F for %2 were selected %3.</source>
        <translation>Se seleccionó %3 el %1% de los vóxeles con mayor F para %2.</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; matrices averaged as Fisher&apos;s z.</source>
        <translation>La puntuación conjunta es la de las matrices de los participantes promediadas como z de Fisher.</translation>
    </message>
    <message>
        <source>The pooled score is that of the participants&apos; averaged matrix.</source>
        <translation>La puntuación conjunta es la de la matriz promedio de los participantes.</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels, leaving out each of the %2 pairs of stimuli.</source>
        <translation>Mediante %1 se predijeron los rasgos a partir de los vóxeles, dejando fuera cada uno de los %2 pares de estímulos.</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features, leaving out each of the %2 pairs of stimuli.</source>
        <translation>Mediante %1 se predijeron los vóxeles a partir de los rasgos, dejando fuera cada uno de los %2 pares de estímulos.</translation>
    </message>
    <message numerus="yes">
        <source>The fit was by SIMPLS (de Jong 1993), with %1 components.</source>
        <translation>
            <numerusform>El ajuste se hizo con SIMPLS (de Jong 1993), con %1 componente.</numerusform>
            <numerusform>El ajuste se hizo con SIMPLS (de Jong 1993), con %1 componentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The penalty was %1.</source>
        <translation>La penalización fue %1.</translation>
    </message>
    <message>
        <source>The penalty was chosen in each fold by leave-one-out error.</source>
        <translation>La penalización se eligió en cada pliegue según el error al dejar uno fuera.</translation>
    </message>
    <message>
        <source>%1 predicted the features from the voxels.</source>
        <translation>%1 predijo los rasgos a partir de los vóxeles.</translation>
    </message>
    <message>
        <source>%1 predicted the voxels from the features.</source>
        <translation>%1 predijo los vóxeles a partir de los rasgos.</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among those of its fold, by cosine.</source>
        <translation>La puntuación es el rango del estímulo verdadero entre los de su pliegue, por coseno.</translation>
    </message>
    <message>
        <source>A pair within a fold counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>Un par de un mismo pliegue contó como acierto si sus cosenos emparejados sumaban más que los intercambiados.</translation>
    </message>
    <message>
        <source>The score is the rank of the true stimulus among all, by cosine.</source>
        <translation>La puntuación es el rango del estímulo verdadero entre todos, según el coseno.</translation>
    </message>
    <message>
        <source>A pair counted as right if its matched cosines summed to more than the swapped ones.</source>
        <translation>Un par contó como acierto si sus cosenos bien emparejados sumaban más que los intercambiados.</translation>
    </message>
    <message>
        <source>Every volume was aligned rigidly to the first.</source>
        <translation>Cada volumen se alineó rígidamente con el primero.</translation>
    </message>
    <message>
        <source>Volumes were smoothed by a Gaussian of %1 mm FWHM.</source>
        <translation>Los volúmenes se suavizaron con una gaussiana de %1 mm de FWHM.</translation>
    </message>
    <message>
        <source>Drifts slower than %1 s were removed.</source>
        <translation>Se eliminaron las derivas más lentas que %1 s.</translation>
    </message>
    <message>
        <source>Onsets were shifted by %1 s.</source>
        <translation>Los inicios se desplazaron %1 s.</translation>
    </message>
    <message>
        <source>The model included confounds.</source>
        <translation>El modelo incluyó variables de confusión.</translation>
    </message>
    <message>
        <source>Estimates were z-scored within each run.</source>
        <translation>Las estimaciones se convirtieron en valores z dentro de cada serie.</translation>
    </message>
    <message>
        <source>Runs left out: %1.</source>
        <translation>Series excluidas: %1.</translation>
    </message>
    <message>
        <source>whose %1 was %2</source>
        <translation>cuyo %1 era %2</translation>
    </message>
    <message>
        <source>of the analysis %1</source>
        <translation>del análisis %1</translation>
    </message>
    <message>
        <source>of the model %1</source>
        <translation>del modelo %1</translation>
    </message>
    <message>
        <source>in the region %1</source>
        <translation>en la región %1</translation>
    </message>
    <message>
        <source>of the participant %1</source>
        <translation>del participante %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>of the pooled participants</source>
        <translation>de los participantes combinados</translation>
    </message>
    <message>
        <source>averaged over the participants</source>
        <translation>promediadas entre los participantes</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, in each fold from its training stimuli alone.</source>
        <translation>Los %1 vóxeles más estables (Mitchell et al. 2008) se seleccionaron %2, en cada pliegue solo con sus estímulos de entrenamiento.</translation>
    </message>
    <message>
        <source>The %1 most stable voxels (Mitchell et al. 2008) were selected %2, over all stimuli.</source>
        <translation>Los %1 vóxeles más estables (Mitchell et al. 2008) se seleccionaron %2, con todos los estímulos.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their Pearson correlation.</source>
        <translation>La disimilitud de dos patrones fue 1 menos su correlación de Pearson.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was 1 minus their cosine.</source>
        <translation>La disimilitud de dos patrones fue 1 menos su coseno.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their Euclidean distance.</source>
        <translation>La disimilitud de dos patrones fue su distancia euclídea.</translation>
    </message>
    <message>
        <source>The dissimilarity of two patterns was their cross-validated Mahalanobis distance (Walther et al. 2016).</source>
        <translation>La disimilitud de dos patrones fue su distancia de Mahalanobis con validación cruzada (Walther et al. 2016).</translation>
    </message>
    <message>
        <source>Each voxel was weighted by its own noise.</source>
        <translation>Cada vóxel se ponderó según su propio ruido.</translation>
    </message>
    <message>
        <source>The covariance of the noise was shrunk towards its diagonal.</source>
        <translation>La covarianza del ruido se contrajo hacia su diagonal.</translation>
    </message>
    <message>
        <source>Voxels were not weighted by their noise.</source>
        <translation>Los vóxeles no se ponderaron según su ruido.</translation>
    </message>
    <message>
        <source>In each run, all trials were estimated in one least-squares model (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>En cada serie, todos los ensayos se estimaron en un solo modelo de mínimos cuadrados (Mumford et al. 2012), con %1 y una tendencia lineal.</translation>
    </message>
    <message>
        <source>Each trial was estimated against the sum of its run&apos;s others (Mumford et al. 2012), with %1 and a linear trend.</source>
        <translation>Cada ensayo se estimó frente a la suma de los demás de su serie (Mumford et al. 2012), con %1 y una tendencia lineal.</translation>
    </message>
    <message>
        <source>the haemodynamic response of Glover (1999)</source>
        <translation>la respuesta hemodinámica de Glover (1999)</translation>
    </message>
    <message>
        <source>SPM&apos;s canonical haemodynamic response</source>
        <translation>la respuesta hemodinámica canónica de SPM</translation>
    </message>
    <message>
        <source>The data lay on the fsaverage5 surface (Fischl et al. 1999).</source>
        <translation>Los datos estaban en la superficie fsaverage5 (Fischl et al. 1999).</translation>
    </message>
    <message>
        <source>The data lay on a mesh of the cortex.</source>
        <translation>Los datos estaban en una malla de la corteza.</translation>
    </message>
    <message>
        <source>Vertices or parcels took the place of voxels, and distance was the shortest path along the mesh&apos;s edges.</source>
        <translation>Vértices o parcelas ocuparon el lugar de los vóxeles, y la distancia fue el camino más corto por las aristas de la malla.</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by an affine registration of the anatomy to the ICBM 2009a template (Fonov et al. 2011), by mutual information.</source>
        <translation>Las regiones se llevaron desde el espacio MNI mediante un registro afín de la anatomía a la plantilla ICBM 2009a (Fonov et al. 2011), por información mutua.</translation>
    </message>
    <message>
        <source>Regions were carried from MNI space by a given transform.</source>
        <translation>Las regiones se trasladaron desde el espacio MNI mediante una transformación dada.</translation>
    </message>
    <message>
        <source>spheres of %1 mm radius</source>
        <translation>esferas de %1 mm de radio</translation>
    </message>
    <message>
        <source>discs of %1 mm radius</source>
        <translation>discos de %1 mm de radio</translation>
    </message>
    <message>
        <source>boxes of %1 × %2 × %3 mm</source>
        <translation>cajas de %1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>labels of the atlas %1</source>
        <translation>etiquetas del atlas %1</translation>
    </message>
    <message>
        <source>the mask %1</source>
        <translation>la máscara %1</translation>
    </message>
    <message>
        <source>mirror images across the midline</source>
        <translation>imágenes especulares respecto a la línea media</translation>
    </message>
    <message>
        <source>parts whose similarities were averaged</source>
        <translation>partes cuyas similitudes se promediaron</translation>
    </message>
    <message>
        <source>There were %1 regions.</source>
        <translation>Hubo %1 regiones.</translation>
    </message>
    <message>
        <source>The region was %1.</source>
        <translation>La región fue %1.</translation>
    </message>
    <message>
        <source>The regions were %1.</source>
        <translation>Las regiones fueron %1.</translation>
    </message>
    <message>
        <source>Regions were defined as %1.</source>
        <translation>Las regiones se definieron como %1.</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 volumes.</source>
        <translation>El análisis «%1» abarcó %2 volúmenes.</translation>
    </message>
    <message>
        <source>The analysis &quot;%1&quot; covered %2 stimuli.</source>
        <translation>El análisis «%1» abarcó %2 estímulos.</translation>
    </message>
    <message>
        <source>These were the stimuli %1.</source>
        <translation>Fueron los estímulos %1.</translation>
    </message>
    <message>
        <source>It tested %1.</source>
        <translation>Puso a prueba %1.</translation>
    </message>
    <message>
        <source>A searchlight (Kriegeskorte et al. 2006) of %1 mm radius covered the brain.</source>
        <translation>Un searchlight (Kriegeskorte et al. 2006) de %1 mm de radio recorrió el cerebro.</translation>
    </message>
    <message>
        <source>They were corrected by the largest score of each shuffle anywhere in the brain (Nichols and Holmes 2002).</source>
        <translation>Se corrigieron con la mayor puntuación de cada permutación en todo el cerebro (Nichols and Holmes 2002).</translation>
    </message>
    <message>
        <source>The region was compared with its counterpart in the other hemisphere, by a paired t test over the participants of score less chance.</source>
        <translation>La región se comparó con su homóloga del otro hemisferio, mediante una prueba t pareada, entre participantes, de la puntuación menos el azar.</translation>
    </message>
    <message>
        <source>The map was not tested.</source>
        <translation>El mapa no se sometió a prueba.</translation>
    </message>
    <message>
        <source>p values came from shuffles of the labels, and the false discovery rate over the map was controlled after Benjamini and Hochberg (1995).</source>
        <translation>Los valores p procedieron de permutaciones de las etiquetas, y la tasa de falsos descubrimientos del mapa se controló según Benjamini and Hochberg (1995).</translation>
    </message>
    <message>
        <source>Scores were compared with the largest anywhere in the brain under shuffled labels (Nichols and Holmes 2002).</source>
        <translation>Las puntuaciones se compararon con la mayor de todo el cerebro con las etiquetas permutadas (Nichols and Holmes 2002).</translation>
    </message>
    <message>
        <source>Scores were averaged by %1.</source>
        <translation>Las puntuaciones se promediaron por %1.</translation>
    </message>
    <message>
        <source>Scores were compared with chance by a t test.</source>
        <translation>Las puntuaciones se compararon con el azar mediante una prueba t.</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by t tests, paired where they shared their units.</source>
        <translation>Los niveles de %1 se compararon con pruebas t, pareadas cuando compartían sus unidades.</translation>
    </message>
    <message>
        <source>The levels of %1 were compared by unpaired t tests.</source>
        <translation>Los niveles de %1 se compararon con pruebas t no pareadas.</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1, followed by Tukey&apos;s comparisons.</source>
        <translation>Las puntuaciones se sometieron a un ANOVA sobre %1, seguido de las comparaciones de Tukey.</translation>
    </message>
    <message>
        <source>Scores were entered into an ANOVA on %1.</source>
        <translation>Las puntuaciones se sometieron a un ANOVA sobre %1.</translation>
    </message>
    <message>
        <source>Scores were regressed linearly on %1.</source>
        <translation>Se hizo una regresión lineal de las puntuaciones sobre %1.</translation>
    </message>
    <message>
        <source>Each score was the difference %1.</source>
        <translation>Cada puntuación fue la diferencia %1.</translation>
    </message>
    <message>
        <source>Each participant was one observation.</source>
        <translation>Cada participante fue una observación.</translation>
    </message>
    <message>
        <source>Each score was one observation.</source>
        <translation>Cada puntuación fue una observación.</translation>
    </message>
    <message>
        <source>Repeated measures were corrected after Greenhouse and Geisser (1959).</source>
        <translation>Las medidas repetidas se corrigieron según Greenhouse and Geisser (1959).</translation>
    </message>
    <message>
        <source>The test was one-sided.</source>
        <translation>La prueba fue unilateral.</translation>
    </message>
    <message>
        <source>The false discovery rate was controlled after Benjamini and Hochberg (1995).</source>
        <translation>La tasa de falsos descubrimientos se controló según Benjamini and Hochberg (1995).</translation>
    </message>
    <message>
        <source>p values were corrected by Bonferroni&apos;s method.</source>
        <translation>Los valores p se corrigieron con el método de Bonferroni.</translation>
    </message>
    <message>
        <source>p values were not corrected.</source>
        <translation>Los valores p no se corrigieron.</translation>
    </message>
    <message>
        <source>The correction covered all tests of the family &quot;%1&quot;.</source>
        <translation>La corrección abarcó todas las pruebas de la familia «%1».</translation>
    </message>
    <message>
        <source>one participant</source>
        <translation>un participante</translation>
    </message>
    <message>
        <source>Simulated data of %1 were analysed with Voxicon %2.</source>
        <translation>Se analizaron datos simulados de %1 con Voxicon %2.</translation>
    </message>
    <message>
        <source>The data of %1 were analysed with Voxicon %2.</source>
        <translation>Los datos de %1 se analizaron con Voxicon %2.</translation>
    </message>
    <message>
        <source>Group maps of score less chance were tested over participants by threshold-free cluster enhancement (Smith and Nichols 2009), with up to 1,000 sign flips.</source>
        <translation>Los mapas de grupo de la puntuación menos el azar se contrastaron sobre los participantes con realce de conglomerados sin umbral (Smith y Nichols 2009), con hasta 1000 cambios de signo.</translation>
    </message>
    <message>
        <source>The shuffles were of patterns and features projected on what the covariates leave (Huh and Jhun 2001).</source>
        <translation>Se permutaron patrones y rasgos proyectados sobre lo que dejan las covariables (Huh y Jhun 2001).</translation>
    </message>
    <message>
        <source>This analysis allows only for the stimuli.</source>
        <translation>Este análisis solo tiene en cuenta los estímulos.</translation>
    </message>
    <message>
        <source>Each model was compared with what is known of the runs and of the order, number and length of the trials.</source>
        <translation>Cada modelo se comparó con lo que se sabe de las series y del orden, el número y la duración de los ensayos.</translation>
    </message>
    <message>
        <source>Where they resembled it, chance and a second p came from flipping the signs of whole runs, or from shuffles within each participant&apos;s runs.</source>
        <translation>Donde se le parecían, el azar y un segundo p procedieron de cambiar el signo de series enteras o de permutar dentro de las series de cada participante.</translation>
    </message>
    <message>
        <source>Mean scores were also tested over participants, by a one-sided t test of score less chance.</source>
        <translation>Las puntuaciones medias también se contrastaron sobre los participantes, con una prueba t unilateral de la puntuación menos el azar.</translation>
    </message>
    <message>
        <source>The largest p is reported.</source>
        <translation>Se informa el mayor p.</translation>
    </message>
    <message>
        <source>The models &quot;%1&quot; were the outputs of the blocks of %2, run by llama.cpp.</source>
        <translation>Los modelos «%1» fueron las salidas de los bloques de %2, ejecutado con llama.cpp.</translation>
    </message>
    <message>
        <source>Each word was read after those before it in its story.</source>
        <translation>Cada palabra se leyó tras las anteriores de su historia.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was the mean over its tokens.</source>
        <translation>El vector de un estímulo fue la media de sus tokens.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s vector was that of its last token.</source>
        <translation>El vector de un estímulo fue el de su último token.</translation>
    </message>
    <message>
        <source>Each was read after those before it in its %1.</source>
        <translation>Cada uno se leyó tras los anteriores de su mismo valor de %1.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were averaged.</source>
        <translation>Se promediaron los vectores de las palabras de cada estímulo.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were concatenated.</source>
        <translation>Se concatenaron los vectores de las palabras de cada estímulo.</translation>
    </message>
    <message>
        <source>The vectors of a stimulus&apos;s words were multiplied element by element.</source>
        <translation>Los vectores de las palabras de cada estímulo se multiplicaron elemento a elemento.</translation>
    </message>
    <message>
        <source>A stimulus&apos;s words were read by an LSTM (Hochreiter and Schmidhuber 1997).</source>
        <translation>Una LSTM (Hochreiter and Schmidhuber 1997) leyó las palabras de cada estímulo.</translation>
    </message>
    <message>
        <source>Each stimulus was looked up as a whole.</source>
        <translation>Cada estímulo se buscó entero.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word the mean response of the network %2 to its images.</source>
        <translation>El modelo «%1» dio a cada palabra la respuesta media de la red %2 a sus imágenes.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; gave each word its vector in %2.</source>
        <translation>El modelo «%1» dio a cada palabra su vector de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Vectors were replaced by their cosines to %1 anchor words.</source>
        <translation>
            <numerusform>Los vectores se sustituyeron por su coseno con %1 palabra ancla.</numerusform>
            <numerusform>Los vectores se sustituyeron por sus cosenos con %1 palabras ancla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words without a vector were skipped.</source>
        <translation>Se omitieron las palabras sin vector.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; compared the stimuli by their %2.</source>
        <translation>El modelo «%1» comparó los estímulos por su %2.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s length.</source>
        <translation>La línea base «%1» fue la longitud de cada texto.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was each text&apos;s position.</source>
        <translation>La línea base «%1» fue la posición de cada texto.</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; was the rate of words.</source>
        <translation>La línea base «%1» fue la tasa de palabras.</translation>
    </message>
    <message numerus="yes">
        <source>The model &quot;%1&quot; had %2 features, from %3.</source>
        <translation>
            <numerusform>El modelo «%1» tenía %2 rasgo, de %3.</numerusform>
            <numerusform>El modelo «%1» tenía %2 rasgos, de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; was the matrix in %2.</source>
        <translation>El modelo «%1» fue la matriz de %2.</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the correlation between two stimuli&apos;s features.</source>
        <translation>Su disimilitud fue 1 menos la correlación entre los rasgos de dos estímulos.</translation>
    </message>
    <message>
        <source>Its dissimilarity was 1 minus the cosine between two stimuli&apos;s features.</source>
        <translation>Su disimilitud fue 1 menos el coseno entre los rasgos de dos estímulos.</translation>
    </message>
    <message>
        <source>Its dissimilarity was the Euclidean distance between two stimuli&apos;s features.</source>
        <translation>Su disimilitud fue la distancia euclídea entre los rasgos de dos estímulos.</translation>
    </message>
    <message>
        <source>It had %1 variants, from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>Tenía %1 variantes, de «%2» a «%3».</translation>
    </message>
    <message>
        <source>Its features were z-scored.</source>
        <translation>Sus rasgos se tipificaron.</translation>
    </message>
    <message>
        <source>(Source: %1.)</source>
        <translation>(Fuente: %1.)</translation>
    </message>
    <message>
        <source>Each voxel was centred over the stimuli.</source>
        <translation>Cada vóxel se centró sobre los estímulos.</translation>
    </message>
    <message>
        <source>Each voxel was z-scored over the stimuli.</source>
        <translation>Cada vóxel se convirtió en valores z sobre los estímulos.</translation>
    </message>
    <message>
        <source>flattered: the tested stimuli were learned too</source>
        <translation>inflados: también se aprendieron los estímulos evaluados</translation>
    </message>
    <message>
        <source>no run can be held out for %1, so repetitions or stimuli are</source>
        <translation>no se puede reservar ninguna serie para %1, así que se reservan repeticiones o estímulos</translation>
    </message>
    <message>
        <source>The classifier was linear discriminant analysis with equal priors and the shrinkage of Ledoit and Wolf (2004).</source>
        <translation>El clasificador fue un análisis discriminante lineal con probabilidades a priori iguales y la contracción de Ledoit y Wolf (2004).</translation>
    </message>
    <message>
        <source>The classifier was libsvm&apos;s linear support vector machine (Chang and Lin 2011), with C = 1 and classes weighted inversely to their size.</source>
        <translation>El clasificador fue la máquina de vectores de soporte lineal de libsvm (Chang y Lin 2011), con C = 1 y clases ponderadas de forma inversa a su tamaño.</translation>
    </message>
    <message>
        <source>Each trial was given the class whose mean pattern correlated best with it (Haxby et al. 2001).</source>
        <translation>A cada ensayo se le asignó la clase cuyo patrón medio correlacionaba más con él (Haxby et al. 2001).</translation>
    </message>
    <message>
        <source>Each voxel was centred on the training trials.</source>
        <translation>Cada vóxel se centró con los ensayos de entrenamiento.</translation>
    </message>
    <message>
        <source>Each voxel was z-scored on the training trials.</source>
        <translation>Cada vóxel se tipificó con los ensayos de entrenamiento.</translation>
    </message>
    <message>
        <source>Voxels were not normalised.</source>
        <translation>Los vóxeles no se normalizaron.</translation>
    </message>
    <message>
        <source>Single trials were classified as %1.</source>
        <translation>Los ensayos individuales se clasificaron como %1.</translation>
    </message>
    <message>
        <source>Each run, or without runs each repetition, was held out in turn.</source>
        <translation>Se reservó por turnos cada serie o, a falta de series, cada repetición.</translation>
    </message>
    <message>
        <source>The tested stimuli were held out as well, in %1 parts.</source>
        <translation>También se reservaron los estímulos evaluados, en %1 partes.</translation>
    </message>
    <message>
        <source>It learned from one set of stimuli and was tested on another, in both directions.</source>
        <translation>Aprendió de un conjunto de estímulos y se evaluó en otro, en ambos sentidos.</translation>
    </message>
    <message>
        <source>In each fold, the %1% of voxels with the largest F for %2 on the training trials were selected.</source>
        <translation>En cada pliegue se eligió el %1 % de los vóxeles con mayor F para %2 en los ensayos de entrenamiento.</translation>
    </message>
    <message>
        <source>The score is the mean over classes of the share of held-out trials that were right.</source>
        <translation>La puntuación es la media, sobre las clases, de la proporción de ensayos reservados acertados.</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the trials of each run.</source>
        <translation>Al barajar, las clases se movieron entre los ensayos de cada serie.</translation>
    </message>
    <message>
        <source>Shuffles moved the classes among the stimuli.</source>
        <translation>Al barajar, las clases se movieron entre los estímulos.</translation>
    </message>
    <message>
        <source>Where the design resembled the classes, chance and a second p came from exchanging whole classes within each run.</source>
        <translation>Donde el diseño se parecía a las clases, el azar y un segundo p salieron de intercambiar clases enteras dentro de cada serie.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Trials classified</source>
        <translation>Ensayos acertados</translation>
    </message>
    <message>
        <source>A classifier learns the classes from some runs, and names the class of each trial in a run that it never saw. The score is how often it is right, averaged over the classes.</source>
        <translation>Un clasificador aprende las clases de algunas series y nombra la clase de cada ensayo de una serie que nunca vio. La puntuación es cuántas veces acierta, promediada sobre las clases.</translation>
    </message>
    <message>
        <source>The participants&apos; dissimilarities were given.</source>
        <translation>Las disimilitudes de los participantes venían dadas.</translation>
    </message>
    <message>
        <source>p values come from %1 circular shifts of each fold&apos;s predictions (seed %2), with the null widened by √2 because the folds train on each other.</source>
        <translation>Los valores p proceden de %1 desplazamientos circulares de las predicciones de cada pliegue (semilla %2), con la distribución nula ensanchada por √2 porque los pliegues se entrenan entre sí.</translation>
    </message>
    <message>
        <source>p values come from %1 shuffles of the model&apos;s labels (seed %2).</source>
        <translation>Los valores p proceden de %1 permutaciones de las etiquetas del modelo (semilla %2).</translation>
    </message>
    <message>
        <source>Linear and quadratic trends within a fold were not shifted, so that drifts could not pass for effects.</source>
        <translation>Las tendencias lineales y cuadráticas dentro de un pliegue no se desplazaron, para que las derivas no pasaran por efectos.</translation>
    </message>
    <message>
        <source>Labels were shuffled within %1 blocks of stimuli that share their runs.</source>
        <translation>Las etiquetas se permutaron dentro de %1 bloques de estímulos que comparten sus series.</translation>
    </message>
    <message>
        <source>The false discovery rate over regions and models was controlled after Benjamini and Hochberg (1995).</source>
        <translation>La tasa de falsos descubrimientos sobre regiones y modelos se controló según Benjamini y Hochberg (1995).</translation>
    </message>
    <message>
        <source>Intervals and comparisons of models come from %1 bootstrap samples.</source>
        <translation>Los intervalos y las comparaciones de modelos proceden de %1 muestras bootstrap.</translation>
    </message>
    <message>
        <source>These scores are %1.</source>
        <translation>Advertencia sobre estas puntuaciones: %1.</translation>
    </message>
    <message>
        <source>This used the scores %1.</source>
        <translation>Se usaron las puntuaciones %1.</translation>
    </message>
    <message>
        <source>It was repeated for each %1.</source>
        <translation>Se repitió para cada %1.</translation>
    </message>
    <message>
        <source>These stories were left out: %1.</source>
        <translation>Se excluyeron estas historias: %1.</translation>
    </message>
    <message>
        <source>These stimuli were left out: %1.</source>
        <translation>Se excluyeron estos estímulos: %1.</translation>
    </message>
    <message>
        <source>Participants left out: %1.</source>
        <translation>Participantes excluidos: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looking at each pair</source>
        <translation>Examinando cada par</translation>
    </message>
    <message>
        <source>this score can be resampled only over participants, and there is one</source>
        <translation>esta puntuación solo puede remuestrearse sobre participantes, y solo hay uno</translation>
    </message>
    <message>
        <source>models are not compared while their chance level is unknown. Give the analysis shuffles</source>
        <translation>los modelos no se comparan mientras se desconozca su nivel de azar. Dé permutaciones al análisis</translation>
    </message>
    <message>
        <source>only participants are resampled, so the result holds for these stimuli</source>
        <translation>solo se remuestrean los participantes, así que el resultado vale para estos estímulos</translation>
    </message>
    <message>
        <source>split-half reliability needs two repetitions of each stimulus; with crossnobis or a selection of stable voxels, four</source>
        <translation>la fiabilidad por mitades necesita dos repeticiones de cada estímulo; con crossnobis o una selección de vóxeles estables, cuatro</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Remuestreando</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>solo %1</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Ajustando</translation>
    </message>
    <message>
        <source>Rank accuracy</source>
        <translation>Exactitud de rango</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>PLS regression</source>
        <translation>Regresión PLS</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>Regresión ridge</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Mínimos cuadrados</translation>
    </message>
    <message>
        <source>regression needs features, and the model is only a matrix</source>
        <translation>la regresión necesita rasgos y el modelo es solo una matriz</translation>
    </message>
    <message>
        <source>the cosine cannot compare predictions of a single feature; encode instead</source>
        <translation>el coseno no puede comparar predicciones de un solo rasgo; use la codificación</translation>
    </message>
    <message>
        <source>Comparing matrices</source>
        <translation>Comparando matrices</translation>
    </message>
    <message>
        <source>nothing is left of it beyond the models that are controlled for</source>
        <translation>no queda nada de él más allá de los modelos controlados</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ</source>
        <translation>ρ de Spearman</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>r de Pearson</translation>
    </message>
    <message>
        <source>Kendall&apos;s τa</source>
        <translation>τa de Kendall</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Held-out r</source>
        <translation>r en datos reservados</translation>
    </message>
    <message>
        <source>Each voxel is predicted from the model&apos;s features, for stimuli that the fit never saw. The score is the mean correlation with what was observed.</source>
        <translation>Cada vóxel se predice a partir de los rasgos del modelo, para estímulos que el ajuste nunca vio. La puntuación es la correlación media con lo observado.</translation>
    </message>
    <message>
        <source>%1 beyond %2</source>
        <translation>%1 más allá de %2</translation>
    </message>
    <message>
        <source>The score is how much better the voxels are predicted with the model than by the other models alone.</source>
        <translation>La puntuación indica cuánto mejor se predicen los vóxeles con el modelo que solo con los otros modelos.</translation>
    </message>
    <message>
        <source>The volumes were dealt in turn into %1 folds.</source>
        <translation>Los volúmenes se repartieron por turno en %1 pliegues.</translation>
    </message>
    <message>
        <source>Whole stories were held out, in %1 folds.</source>
        <translation>Se reservaron historias enteras, en %1 pliegues.</translation>
    </message>
    <message>
        <source>The volumes were cut into %1 contiguous folds, and as much was dropped after each cut.</source>
        <translation>Los volúmenes se cortaron en %1 pliegues contiguos, y se descartó otro tanto tras cada corte.</translation>
    </message>
    <message>
        <source>The words&apos; features were resampled to the volumes by a three-lobed Lanczos filter, at delays of %1 s, and %2 s were dropped at both ends of each story.</source>
        <translation>Los rasgos de las palabras se remuestrearon a los volúmenes con un filtro de Lanczos de tres lóbulos, con retardos de %1 s, y se descartaron %2 s en ambos extremos de cada historia.</translation>
    </message>
    <message>
        <source>Only then, in each stretch alone, did responses and features lose their drifts; repeats were averaged, and all were z-scored.</source>
        <translation>Solo entonces, en cada tramo por separado, se quitaron las derivas de respuestas y rasgos; las repeticiones se promediaron y todo se tipificó.</translation>
    </message>
    <message>
        <source>Each voxel was predicted from the model&apos;s features by ridge regression (Naselaris et al. 2011).</source>
        <translation>Cada vóxel se predijo a partir de los rasgos del modelo mediante regresión ridge (Naselaris et al. 2011).</translation>
    </message>
    <message>
        <source>In each fold, each voxel took the penalty, from 0.01 to 10,000, with the least error when the other folds were left out in turn. The score is the mean over folds and voxels of Pearson&apos;s r between held-out predictions and responses.</source>
        <translation>En cada pliegue, cada vóxel tomó la penalización, entre 0,01 y 10 000, con menor error al dejar fuera por turno los demás pliegues. La puntuación es la media, sobre pliegues y vóxeles, de la r de Pearson entre las predicciones reservadas y las respuestas.</translation>
    </message>
    <message>
        <source>The model and %1 were fitted as two bands whose shares each voxel chose likewise, and the score of the latter alone was subtracted.</source>
        <translation>El modelo y %1 se ajustaron como dos bandas cuyas proporciones eligió cada vóxel del mismo modo, y se restó la puntuación de estos últimos por sí solos.</translation>
    </message>
    <message>
        <source>The best member of a family was chosen within each fold&apos;s training stimuli.</source>
        <translation>El mejor miembro de una familia se eligió dentro de los estímulos de entrenamiento de cada pliegue.</translation>
    </message>
    <message>
        <source>Voxelwise encoding</source>
        <translation>Codificación por vóxel</translation>
    </message>
    <message>
        <source>inflated: the diagonal is included, so even noise correlates</source>
        <translation>valores inflados: se incluye la diagonal, así que hasta el ruido correlaciona</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over all cells.</source>
        <translation>En un análisis de similitud representacional (Kriegeskorte et al. 2008), las matrices del cerebro y del modelo se compararon mediante %1, en todas las celdas.</translation>
    </message>
    <message>
        <source>In a representational similarity analysis (Kriegeskorte et al. 2008), brain and model matrices were compared by %1, over the cells above the diagonal.</source>
        <translation>En un análisis de similitud representacional (Kriegeskorte et al. 2008), las matrices del cerebro y del modelo se compararon mediante %1, en las celdas sobre la diagonal.</translation>
    </message>
    <message>
        <source>RSA</source>
        <translation>RSA</translation>
    </message>
    <message>
        <source>a map of the group needs everyone&apos;s images in the template&apos;s space, or on one grid, or the same vertices or parcels</source>
        <translation>un mapa del grupo necesita las imágenes de todos en el espacio de la plantilla o en una misma rejilla, o los mismos vértices o parcelas</translation>
    </message>
    <message>
        <source>Searching the brain</source>
        <translation>Explorando el cerebro</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: %2</source>
        <translation>prueba &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the study has no analyses. Add one, such as {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</source>
        <translation>el estudio no tiene análisis. Añada uno, como {&quot;name&quot;: &quot;rsa&quot;, &quot;method&quot;: &quot;rsa&quot;}</translation>
    </message>
    <message>
        <source>Running the study</source>
        <translation>Ejecutando el estudio</translation>
    </message>
    <message>
        <source>an input file changed while the study was running. Run it again</source>
        <translation>un archivo de entrada cambió mientras se ejecutaba el estudio. Ejecútelo de nuevo</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1: no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>%1: nothing can be written here. The disk may be full, or the folder read-only</source>
        <translation>%1: aquí no se puede escribir. Puede que el disco esté lleno o que la carpeta sea de solo lectura</translation>
    </message>
    <message>
        <source>the file that was there is kept as %1</source>
        <translation>el archivo que había se conserva como %1</translation>
    </message>
    <message>
        <source>Voxicon did not write this file, and would overwrite it. Write somewhere else</source>
        <translation>Voxicon no escribió este archivo y lo sobrescribiría. Escriba en otro lugar</translation>
    </message>
    <message>
        <source>two maps of &quot;%1&quot; would have the same file name. Rename a participant or a model</source>
        <translation>dos mapas de &quot;%1&quot; tendrían el mismo nombre de archivo. Cambie el nombre de un participante o de un modelo</translation>
    </message>
    <message>
        <source>a model and the region &quot;%1&quot; both have the factor &quot;%2&quot;. Rename one</source>
        <translation>un modelo y la región &quot;%1&quot; tienen ambos el factor &quot;%2&quot;. Cambie el nombre de uno</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has the factor &quot;%2&quot;, as a model or region does. Rename one</source>
        <translation>el análisis &quot;%1&quot; tiene el factor &quot;%2&quot;, igual que un modelo o una región. Cambie el nombre de uno</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: %2</source>
        <translation>análisis &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: the design resembles &quot;%2&quot;, so single voxels get no p. A searchlight&apos;s allows for that</source>
        <translation>análisis «%1»: el diseño se parece a «%2», así que los vóxeles sueltos no reciben p. El de un searchlight lo tiene en cuenta</translation>
    </message>
    <message>
        <source>the results have a column &quot;%1&quot; of their own, so the factor is called &quot;factor_%1&quot;</source>
        <translation>los resultados ya tienen una columna «%1», así que el factor se llama «factor_%1»</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;: %2</source>
        <translation>región &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>no score, because %1</source>
        <translation>no hay puntuación, porque %1</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;, for %2: %3</source>
        <translation>región &quot;%1&quot;, para %2: %3</translation>
    </message>
    <message>
        <source>Analysing regions</source>
        <translation>Analizando regiones</translation>
    </message>
    <message>
        <source>Shuffling labels</source>
        <translation>Permutando etiquetas</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;: no map for &quot;%2&quot;, because %3</source>
        <translation>análisis &quot;%1&quot;: no hay mapa para &quot;%2&quot;, porque %3</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so there is no map to draw</source>
        <translation>los datos no tienen posiciones de vóxeles, así que no hay mapa que dibujar</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two values in the column &quot;%1&quot;, and more trials than values</source>
        <translation>un ANOVA necesita al menos dos valores en la columna &quot;%1&quot;, y más ensayos que valores</translation>
    </message>
    <message>
        <source>the ANOVA would select voxels on &quot;%1&quot;, which varies among the analysed stimuli, so even noise would decode. Analyse one of its values with &quot;where&quot;, or set &quot;circular&quot;</source>
        <translation>el ANOVA seleccionaría vóxeles según &quot;%1&quot;, que varía entre los estímulos analizados, así que hasta el ruido se decodificaría. Analice uno de sus valores con &quot;where&quot;, o active &quot;circular&quot;</translation>
    </message>
    <message>
        <source>a dissimilarity matrix has no voxels to select from</source>
        <translation>una matriz de disimilitud no tiene vóxeles que seleccionar</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Decodificación</translation>
    </message>
    <message>
        <source>Each pair of stimuli was decoded from its similarities to all others (Anderson et al. 2016).</source>
        <translation>Cada par de estímulos se decodificó a partir de sus similitudes con todos los demás (Anderson et al. 2016).</translation>
    </message>
    <message>
        <source>Similarity decoding</source>
        <translation>Decodificación por similitud</translation>
    </message>
    <message>
        <source>stability needs at least two repetitions of every stimulus, but these have a single one: %1</source>
        <translation>la estabilidad necesita al menos dos repeticiones de cada estímulo, pero estos tienen solo una: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but there is no such stimulus</source>
        <translation>se pide excluir &quot;%1&quot;, pero no existe ese estímulo</translation>
    </message>
    <message>
        <source>no stimulus is common to all participants. It has %1, where others have %2</source>
        <translation>ningún estímulo es común a todos los participantes. Tiene %1, mientras que otros tienen %2</translation>
    </message>
    <message>
        <source>these differ only in letter case, and count as different stimuli: %1</source>
        <translation>estos solo difieren en mayúsculas y minúsculas, y cuentan como estímulos distintos: %1</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>la columna &quot;%1&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>no stimulus has &quot;%1&quot; in the column &quot;%2&quot;, which holds %3</source>
        <translation>ningún estímulo tiene &quot;%1&quot; en la columna &quot;%2&quot;, que contiene %3</translation>
    </message>
    <message>
        <source>%1: trials that the stimuli table does not list are dropped (%2): %3</source>
        <translation>%1: se descartan los ensayos que no figuran en la tabla de estímulos (%2): %3</translation>
    </message>
    <message>
        <source>there are %1 stimuli, beyond the limit of %2</source>
        <translation>hay %1 estímulos, por encima del límite de %2</translation>
    </message>
    <message>
        <source>the study has no analyses yet. Choose one from the Add menu</source>
        <translation>el estudio aún no tiene análisis. Elija uno en el menú Añadir</translation>
    </message>
    <message>
        <source>give only one of %1</source>
        <translation>indique solo uno de %1</translation>
    </message>
    <message>
        <source>give one of %1</source>
        <translation>indique uno de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are two stimuli, but it has one entry for both. Spell them alike, or give each its own</source>
        <translation>&quot;%1&quot; y &quot;%2&quot; son dos estímulos, pero hay una sola entrada para ambos. Escríbalos igual o dé a cada uno la suya</translation>
    </message>
    <message>
        <source>these stimuli are listed more than once: %1. Keep one of each</source>
        <translation>estos estímulos figuran más de una vez: %1. Deje uno de cada</translation>
    </message>
    <message>
        <source>none of the stimuli, such as %1, is among its labels, such as %2. Choose the column of labels, or name it &quot;stimulus&quot;</source>
        <translation>ninguno de los estímulos, como %1, está entre sus etiquetas, como %2. Elija la columna de las etiquetas, o llámela &quot;stimulus&quot;</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>The spelling may differ: it has %1</source>
        <translation>Puede que difiera la grafía: tiene %1</translation>
    </message>
    <message>
        <source>these stimuli are missing: %1. Add them, or leave them out with &quot;exclude&quot;</source>
        <translation>faltan estos estímulos: %1. Añádalos, o exclúyalos con &quot;exclude&quot;</translation>
    </message>
    <message>
        <source>a part of Voxicon cannot be loaded. Install it again. %1</source>
        <translation>no se puede cargar una parte de Voxicon. Vuelva a instalarlo. %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>the header&apos;s affine gives the voxels no size or position. Repair the header</source>
        <translation>la matriz afín de la cabecera no da tamaño ni posición a los vóxeles. Repare la cabecera</translation>
    </message>
    <message>
        <source>no line holds a label&apos;s number and then its name</source>
        <translation>ninguna línea contiene el número de una etiqueta seguido de su nombre</translation>
    </message>
    <message>
        <source>it has no table of labels, so it is no atlas</source>
        <translation>no tiene tabla de etiquetas, así que no es un atlas</translation>
    </message>
    <message>
        <source>it has no label %1. Did you mean &quot;%2&quot;?</source>
        <translation>no tiene la etiqueta %1. ¿Quiso decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>it holds no probabilities, so it takes no &quot;threshold&quot;</source>
        <translation>no contiene probabilidades, así que no admite &quot;threshold&quot;</translation>
    </message>
    <message>
        <source>the images are named after the stimuli in another order, and are joined by their names</source>
        <translation>las imágenes llevan los nombres de los estímulos en otro orden, y se asocian por sus nombres</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values is above zero</source>
        <translation>la máscara está vacía: ninguno de sus valores es mayor que cero</translation>
    </message>
    <message>
        <source>the mask misses the brain in %1. Check that both are in the same space</source>
        <translation>la máscara queda fuera del cerebro en %1. Compruebe que ambos estén en el mismo espacio</translation>
    </message>
    <message>
        <source>only %1 of the mask&apos;s %2 voxels overlap the data</source>
        <translation>solo %1 de los %2 vóxeles de la máscara se solapan con los datos</translation>
    </message>
    <message>
        <source>every trial is empty</source>
        <translation>todos los ensayos están vacíos</translation>
    </message>
    <message>
        <source>these trials are all zero or missing, and are left out: %1</source>
        <translation>estos ensayos son todo ceros o faltan, y se omiten: %1</translation>
    </message>
    <message>
        <source>the mask %1 misses the brain</source>
        <translation>la máscara %1 queda fuera del cerebro</translation>
    </message>
    <message>
        <source>its grid differs from that of %1. Resample all images to one grid</source>
        <translation>su rejilla difiere de la de %1. Remuestree todas las imágenes a una misma rejilla</translation>
    </message>
    <message>
        <source>the mask misses the brain. Check that it is in the same space as the data</source>
        <translation>la máscara queda fuera del cerebro. Compruebe que esté en el mismo espacio que los datos</translation>
    </message>
    <message>
        <source>the image&apos;s header says that it is in the scanner&apos;s space, and the atlas is in MNI space. Give the participant&apos;s &quot;space&quot;</source>
        <translation>la cabecera de la imagen dice que está en el espacio del escáner, y el atlas está en el espacio MNI. Indique el &quot;space&quot; del participante</translation>
    </message>
    <message>
        <source>it has no valid &quot;%1&quot;. A file of Mitchell et al. holds meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) and data</source>
        <translation>no tiene un &quot;%1&quot; válido. Un archivo de Mitchell et al. contiene meta (dimx, dimy, dimz, colToCoord), info (word, cond, epoch) y data</translation>
    </message>
    <message>
        <source>its grid is not Mitchell&apos;s 51 × 61 × 23, so its place in MNI space is unknown</source>
        <translation>su rejilla no es la de 51 × 61 × 23 de Mitchell, así que se desconoce su posición en el espacio MNI</translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged</source>
        <translation>no es un archivo de MATLAB, o está dañado</translation>
    </message>
    <message>
        <source>its data is not %1 trials of %2 voxels, as info and meta say</source>
        <translation>sus datos no son %1 ensayos de %2 vóxeles, como indican info y meta</translation>
    </message>
    <message>
        <source>Preparing %1</source>
        <translation>Preparando %1</translation>
    </message>
    <message>
        <source>nothing says which stimulus each trial shows. Give a &quot;trials&quot; table</source>
        <translation>nada indica qué estímulo muestra cada ensayo. Indique una tabla &quot;trials&quot;</translation>
    </message>
    <message numerus="yes">
        <source>it lists %1 trials, but %2 holds %3. Give one row for each</source>
        <translation>
            <numerusform>enumera %1 ensayo, pero %2 contiene %3. Ponga una fila por cada uno</numerusform>
            <numerusform>enumera %1 ensayos, pero %2 contiene %3. Ponga una fila por cada uno</numerusform>
        </translation>
    </message>
    <message>
        <source>the run is missing. Fill it in</source>
        <translation>falta la serie. Indíquela</translation>
    </message>
    <message>
        <source>%1 constant, %2 not finite in every trial</source>
        <translation>%1 constantes, %2 no finitos en algún ensayo</translation>
    </message>
    <message>
        <source>no voxel is usable (%1)</source>
        <translation>ningún vóxel es utilizable (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels are used; dropped: %2</source>
        <translation>
            <numerusform>se usa %1 vóxel; descartados: %2</numerusform>
            <numerusform>se usan %1 vóxeles; descartados: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>sin etiqueta</translation>
    </message>
    <message>
        <source>the data has no voxel positions, so only the whole brain can be analysed</source>
        <translation>los datos no tienen posiciones de vóxeles, así que solo puede analizarse el cerebro entero</translation>
    </message>
    <message>
        <source>the participant is in native space, and the region is in the template&apos;s. Give an anatomy or a transform</source>
        <translation>el participante está en espacio nativo y la región en el de la plantilla. Indique una anatomía o una transformación</translation>
    </message>
    <message>
        <source>the region lies on a surface, and the participant&apos;s data does not</source>
        <translation>la región está en una superficie, y los datos del participante no</translation>
    </message>
    <message>
        <source>it lies on a surface, and the data on show does not</source>
        <translation>está en una superficie, y los datos mostrados no</translation>
    </message>
    <message>
        <source>the patterns are beyond the limit of %1 GiB. Give a brain mask</source>
        <translation>los patrones superan el límite de %1 GiB. Indique una máscara cerebral</translation>
    </message>
    <message>
        <source>the sphere is in the own space of &quot;%1&quot;</source>
        <translation>la esfera está en el espacio propio de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the disc is on the own mesh of &quot;%1&quot;</source>
        <translation>el disco está en la malla propia de «%1»</translation>
    </message>
    <message>
        <source>there is no vertex %1: the hemisphere has %2, counted from 0</source>
        <translation>no existe el vértice %1: el hemisferio tiene %2, contados desde 0</translation>
    </message>
    <message>
        <source>the deformation holds no positions</source>
        <translation>la deformación no contiene posiciones</translation>
    </message>
    <message>
        <source>the model spreads each response over several basis functions, such as FIR bins, so no one beta is a trial&apos;s pattern. Estimate it with the canonical HRF</source>
        <translation>el modelo reparte cada respuesta entre varias funciones de base, como intervalos FIR, así que ninguna beta es el patrón de un ensayo. Estímelo con la HRF canónica</translation>
    </message>
    <message>
        <source>it has no SPM.xX.name, so it is not a first-level model</source>
        <translation>no tiene SPM.xX.name, así que no es un modelo de primer nivel</translation>
    </message>
    <message>
        <source>it lists &quot;%1&quot;, but %2 is not in its folder</source>
        <translation>menciona &quot;%1&quot;, pero %2 no está en su carpeta</translation>
    </message>
    <message>
        <source>its description is cut short. Put SPM.mat beside it</source>
        <translation>su descripción está cortada. Ponga SPM.mat a su lado</translation>
    </message>
    <message>
        <source>no beta here is named like Sn(1) dog*bf(1), in SPM.mat or in its header</source>
        <translation>ninguna beta tiene aquí un nombre como Sn(1) dog*bf(1), ni en SPM.mat ni en su cabecera</translation>
    </message>
    <message>
        <source>%1 of %2 betas are trials; the rest are constants, confounds, derivatives or modulators</source>
        <translation>%1 de %2 betas son ensayos; el resto son constantes, variables de confusión, derivadas o moduladores</translation>
    </message>
    <message>
        <source>only images can be given as a list. Join the tables into one</source>
        <translation>solo las imágenes pueden darse como lista. Una las tablas en una sola</translation>
    </message>
    <message>
        <source>a table has no geometry, so no mask can apply to it</source>
        <translation>una tabla no tiene geometría, así que no se le puede aplicar una máscara</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; holds small whole numbers, and seems to be no voxel. Choose it as the run column, or remove it</source>
        <translation>la columna «%1» contiene enteros pequeños y no parece un vóxel. Elíjala como columna de series, o quítela</translation>
    </message>
    <message>
        <source>a second participant begins here. Give each a file</source>
        <translation>aquí empieza un segundo participante. Ponga cada uno en su propio archivo</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot; in this place. List the trials in the same order</source>
        <translation>%1 tiene &quot;%2&quot; en este lugar. Enumere los ensayos en el mismo orden</translation>
    </message>
    <message>
        <source>these columns are not named as the voxels are, and are left out: %1</source>
        <translation>estas columnas no se llaman como los vóxeles, y se excluyen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>falta &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a shard&apos;s results are missing or damaged. Delete the files *-of-*.json there and run the shards again; what is whole is kept</source>
        <translation>los resultados de un fragmento faltan o están dañados. Borre allí los archivos *-of-*.json y vuelva a ejecutar los fragmentos; lo que está íntegro se conserva</translation>
    </message>
    <message>
        <source>shard %1 of %2 is finished already</source>
        <translation>el fragmento %1 de %2 ya está terminado</translation>
    </message>
    <message>
        <source>there are no finished shards here</source>
        <translation>aquí no hay fragmentos terminados</translation>
    </message>
    <message>
        <source>these shards come from other inputs, or from another version of Voxicon: %1. Run them again</source>
        <translation>estos fragmentos proceden de otras entradas o de otra versión de Voxicon: %1. Ejecútelos de nuevo</translation>
    </message>
    <message>
        <source>these shards are missing: %1. Run them, then merge again</source>
        <translation>faltan estos fragmentos: %1. Ejecútelos y vuelva a combinar</translation>
    </message>
    <message>
        <source>sbatch cannot be started. Submit from a machine of the cluster, or use --dry-run</source>
        <translation>no se puede iniciar sbatch. Envíe desde una máquina del clúster, o use --dry-run</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1</source>
        <translation>Slurm rechazó el trabajo: %1</translation>
    </message>
    <message>
        <source>sbatch gave no job id: %1</source>
        <translation>sbatch no dio ningún identificador de trabajo: %1</translation>
    </message>
    <message>
        <source>Layers, from back to front</source>
        <translation>Capas, de atrás hacia delante</translation>
    </message>
    <message>
        <source>Demo: 60 nouns (simulated)</source>
        <translation>Demo: 60 sustantivos (simulados)</translation>
    </message>
    <message>
        <source>Pure noise (simulated)</source>
        <translation>Ruido puro (simulado)</translation>
    </message>
    <message>
        <source>Pure noise in two orders (simulated)</source>
        <translation>Puro ruido en dos órdenes (simulado)</translation>
    </message>
    <message>
        <source>Four categories (simulated)</source>
        <translation>Cuatro categorías (simulado)</translation>
    </message>
    <message>
        <source>Simulating participants</source>
        <translation>Simulando participantes</translation>
    </message>
    <message>
        <source>for a file of Mitchell et al., use the key &quot;mitchell&quot;</source>
        <translation>para un archivo de Mitchell et al., use la clave &quot;mitchell&quot;</translation>
    </message>
    <message>
        <source>it holds no full matrix of real numbers. Save one as a variable of its own</source>
        <translation>no contiene ninguna matriz completa de números reales. Guarde una como variable propia</translation>
    </message>
    <message>
        <source>it holds the matrices %1. Name one of them as &quot;variable&quot;</source>
        <translation>contiene las matrices %1. Indique una de ellas como &quot;variable&quot;</translation>
    </message>
    <message>
        <source>nothing says which stimulus each row is. Give a list of them as &quot;labels&quot;</source>
        <translation>nada indica qué estímulo es cada fila. Indique una lista de ellos como &quot;labels&quot;</translation>
    </message>
    <message>
        <source>its own list &quot;%1&quot; has the labels in another order. Leave out &quot;labels&quot;, or give them in that order</source>
        <translation>su propia lista «%1» tiene las etiquetas en otro orden. Omita &quot;labels&quot; o indíquelas en ese orden</translation>
    </message>
    <message>
        <source>column %1 numbers the labels in another order than they stand in. Put them in the order of the matrix&apos;s rows, and remove that column</source>
        <translation>la columna %1 numera las etiquetas en un orden distinto del que tienen. Póngalas en el orden de las filas de la matriz y quite esa columna</translation>
    </message>
    <message>
        <source>its size is %1, which is neither one square matrix nor the cells above its diagonal</source>
        <translation>su tamaño es %1, que no es una matriz cuadrada ni las celdas sobre su diagonal</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>una matriz de NumPy</translation>
    </message>
    <message>
        <source>a MATLAB file</source>
        <translation>un archivo de MATLAB</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>un archivo HDF5</translation>
    </message>
    <message>
        <source>expected a matrix of real numbers, but its size is %1</source>
        <translation>se esperaba una matriz de números reales, pero su tamaño es %1</translation>
    </message>
    <message>
        <source>it holds several lists of strings. Save the labels alone</source>
        <translation>contiene varias listas de cadenas. Guarde solo las etiquetas</translation>
    </message>
    <message>
        <source>it holds no list of labels. In MATLAB, save strings with cellstr</source>
        <translation>no contiene ninguna lista de etiquetas. En MATLAB, guarde las cadenas con cellstr</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, but there are %3 labels. Give one for each row</source>
        <translation>la matriz es de %1 × %2, pero hay %3 etiquetas. Indique una por cada fila</translation>
    </message>
    <message>
        <source>expected a list of numbers</source>
        <translation>se esperaba una lista de números</translation>
    </message>
    <message>
        <source>expected a number, without quotes</source>
        <translation>se esperaba un número, sin comillas</translation>
    </message>
    <message>
        <source>%1, in the header</source>
        <translation>%1, en la cabecera</translation>
    </message>
    <message>
        <source>a stimulus&apos;s dissimilarity to itself must be 0. If these are similarities, set &quot;holds&quot; to &quot;similarities&quot;</source>
        <translation>la disimilitud de un estímulo consigo mismo debe ser 0. Si son similitudes, ponga &quot;holds&quot; en &quot;similarities&quot;</translation>
    </message>
    <message>
        <source>a number is missing or infinite. Fill it in</source>
        <translation>un número falta o es infinito. Complételo</translation>
    </message>
    <message>
        <source>the matrix is not symmetric: %1 here, %2 across the diagonal. Make them equal, or leave one triangle empty</source>
        <translation>la matriz no es simétrica: %1 aquí, %2 al otro lado de la diagonal. Iguálelos, o deje vacío un triángulo</translation>
    </message>
    <message>
        <source>its cells lie within ±1 and many are negative, so they look like correlations. Set &quot;holds&quot; to &quot;similarities&quot; or &quot;dissimilarities&quot;</source>
        <translation>sus celdas están entre ±1 y muchas son negativas, así que parecen correlaciones. Ponga &quot;holds&quot; en &quot;similarities&quot; o &quot;dissimilarities&quot;</translation>
    </message>
    <message>
        <source>there is no such file in %1</source>
        <translation>no existe ese archivo en %1</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file cannot be opened (%1)</source>
        <translation>no se puede abrir el archivo (%1)</translation>
    </message>
    <message>
        <source>the file is truncated: its compressed data ends early. Copy or download it again</source>
        <translation>el archivo está truncado: sus datos comprimidos terminan antes de tiempo. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>the file is damaged and cannot be read to its end. Copy or download it again</source>
        <translation>el archivo está dañado y no puede leerse hasta el final. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>line %1 is not UTF-8 text. Save the file as text in UTF-8</source>
        <translation>la línea %1 no es texto UTF-8. Guarde el archivo como texto en UTF-8</translation>
    </message>
    <message>
        <source>%1: the file cannot be written (%2)</source>
        <translation>%1: no se puede escribir el archivo (%2)</translation>
    </message>
    <message>
        <source>this is a link to a file that is not there. In a DataLad dataset, get it first</source>
        <translation>es un enlace a un archivo que no está. En un conjunto de DataLad, descárguelo primero</translation>
    </message>
    <message>
        <source>this is one of the inputs, and would be overwritten. Write somewhere else</source>
        <translation>es una de las entradas y se sobrescribiría. Escriba en otro lugar</translation>
    </message>
    <message>
        <source>there are more than %1 files here. Choose fewer</source>
        <translation>aquí hay más de %1 archivos. Elija menos</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>it has no labels, or the images that it names are not beside it</source>
        <translation>no tiene etiquetas, o las imágenes que nombra no están a su lado</translation>
    </message>
    <message>
        <source>Reading sentence pairs</source>
        <translation>Leyendo pares de oraciones</translation>
    </message>
    <message>
        <source>line %1 has the label %2, where two sentences and one of %3 are expected</source>
        <translation>la línea %1 tiene la etiqueta %2, donde se esperan dos oraciones y una de %3</translation>
    </message>
    <message>
        <source>this is not an HDF5 file, or it is damaged</source>
        <translation>no es un archivo HDF5, o está dañado</translation>
    </message>
    <message>
        <source>its arrays are beyond the limit of size</source>
        <translation>sus arreglos superan el límite de tamaño</translation>
    </message>
    <message>
        <source>the file is truncated or damaged (%1). Copy or download it again</source>
        <translation>el archivo está truncado o dañado (%1). Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>its voxels are complex, colours or of an unknown type (code %1). Save them as real numbers</source>
        <translation>sus vóxeles son complejos, colores o de tipo desconocido (código %1). Guárdelos como números reales</translation>
    </message>
    <message>
        <source>it is named like CIFTI, but is an ordinary image. Let its name end in .nii alone</source>
        <translation>tiene nombre de CIFTI, pero es una imagen corriente. Haga que su nombre acabe solo en .nii</translation>
    </message>
    <message>
        <source>surface data</source>
        <translation>datos de superficie</translation>
    </message>
    <message>
        <source>this is CIFTI. Let its name end as such files&apos; do, for example in .dscalar.nii</source>
        <translation>esto es CIFTI. Haga que su nombre acabe como el de esos archivos, por ejemplo en .dscalar.nii</translation>
    </message>
    <message>
        <source>the file is truncated: it holds less data than its header says. Copy or download it again</source>
        <translation>el archivo está truncado: contiene menos datos de los que indica su cabecera. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>this is no annotation with a table of labels</source>
        <translation>esto no es una anotación con tabla de etiquetas</translation>
    </message>
    <message>
        <source>this is no mesh. Give a .surf.gii, or one of FreeSurfer&apos;s such as lh.white</source>
        <translation>esto no es una malla. Indique un .surf.gii, o una de FreeSurfer como lh.white</translation>
    </message>
    <message>
        <source>it holds %1 volumes, where one is needed</source>
        <translation>contiene %1 volúmenes, donde se necesita uno</translation>
    </message>
    <message>
        <source>this is not a NIfTI image</source>
        <translation>no es una imagen NIfTI</translation>
    </message>
    <message>
        <source>the file is truncated within its header. Copy or download it again</source>
        <translation>el archivo está truncado dentro de su cabecera. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>its list of vertices and voxels is damaged. Copy or download it again</source>
        <translation>su lista de vértices y vóxeles está dañada. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>it has a surface of %1. Only the cortex&apos;s are read, so remove that one</source>
        <translation>tiene una superficie de %1. Solo se leen las de la corteza, así que quítela</translation>
    </message>
    <message>
        <source>this is CIFTI-1, an old format. Convert it with: wb_command -file-convert -cifti-version-convert OLD 2 NEW</source>
        <translation>esto es CIFTI-1, un formato antiguo. Conviértalo con: wb_command -file-convert -cifti-version-convert VIEJO 2 NUEVO</translation>
    </message>
    <message>
        <source>its rows are places in the brain, where maps or volumes are needed</source>
        <translation>sus filas son lugares del cerebro, y hacen falta mapas o volúmenes</translation>
    </message>
    <message>
        <source>the header&apos;s dimensions are damaged</source>
        <translation>las dimensiones de la cabecera están dañadas</translation>
    </message>
    <message>
        <source>the image is beyond the limit of %1 voxels in each of %2 volumes</source>
        <translation>la imagen supera el límite de %1 vóxeles en cada uno de %2 volúmenes</translation>
    </message>
    <message>
        <source>the header gives no orientation; the first axis is taken to run from right to left</source>
        <translation>la cabecera no indica la orientación; se supone que el primer eje va de derecha a izquierda</translation>
    </message>
    <message>
        <source>the sform and the qform disagree on left and right; the sform is used</source>
        <translation>sform y qform discrepan sobre izquierda y derecha; se usa sform</translation>
    </message>
    <message>
        <source>the header&apos;s data offset is damaged</source>
        <translation>el desplazamiento de los datos en la cabecera está dañado</translation>
    </message>
    <message>
        <source>this is not a NumPy .npy file</source>
        <translation>no es un archivo .npy de NumPy</translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which are never unpacked. Save the array alone, as in np.save(name, results[&apos;betasmd&apos;]), or convert it with astype(float) or astype(str)</source>
        <translation>contiene objetos de Python serializados con pickle, que nunca se desempaquetan. Guarde solo la matriz, como en np.save(name, results[&apos;betasmd&apos;]), o conviértala con astype(float) o astype(str)</translation>
    </message>
    <message>
        <source>the array holds neither real numbers nor strings. Convert it with astype(float) or astype(str)</source>
        <translation>el arreglo no contiene números reales ni cadenas. Conviértalo con astype(float) o astype(str)</translation>
    </message>
    <message>
        <source>this is not an ONNX model, or it is truncated</source>
        <translation>no es un modelo ONNX, o está truncado</translation>
    </message>
    <message>
        <source>it has no hidden layer before a classifier. Name one of %1 as &quot;layer&quot;</source>
        <translation>no tiene una capa oculta antes de un clasificador. Indique una de %1 como &quot;layer&quot;</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot;. Did you mean &quot;%2&quot;? Its last ones are %3</source>
        <translation>no tiene la capa &quot;%1&quot;. ¿Quiso decir &quot;%2&quot;? Las últimas son %3</translation>
    </message>
    <message>
        <source>the file is not a zip, or is truncated. Copy or download it again</source>
        <translation>el archivo no es un zip, o está truncado. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>it holds %1. Name one of them as &quot;entry&quot;</source>
        <translation>contiene %1. Indique uno de ellos como &quot;entry&quot;</translation>
    </message>
    <message>
        <source>it cannot be unpacked (%1)</source>
        <translation>no se puede descomprimir (%1)</translation>
    </message>
    <message>
        <source>the file is UTF-16. Save it as UTF-8</source>
        <translation>el archivo está en UTF-16. Guárdelo como UTF-8</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MiB</source>
        <translation>la línea %1 supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>several columns are called &quot;%1&quot;. Rename all but one, or give each table a file or a sheet of its own</source>
        <translation>varias columnas se llaman &quot;%1&quot;. Cambie el nombre de todas menos una, o ponga cada tabla en su propio archivo u hoja</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;; the header has %2</source>
        <translation>no existe la columna &quot;%1&quot;; la cabecera tiene %2</translation>
    </message>
    <message>
        <source>the label is empty</source>
        <translation>la etiqueta está vacía</translation>
    </message>
    <message>
        <source>an array does not hold as many numbers as its dimensions say. The file is damaged</source>
        <translation>una matriz no contiene tantos números como dicen sus dimensiones. El archivo está dañado</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>a GIFTI file</source>
        <translation>un archivo GIFTI</translation>
    </message>
    <message>
        <source>this is not a GIFTI file</source>
        <translation>esto no es un archivo GIFTI</translation>
    </message>
    <message>
        <source>array %1</source>
        <translation>matriz %1</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; may mark decimals or thousands. Write all numbers with a decimal point and without thousands separators</source>
        <translation>la coma de &quot;%1&quot; puede marcar decimales o miles. Escriba todos los números con punto decimal y sin separadores de miles</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: línea %2</translation>
    </message>
    <message>
        <source>line %1 opens a quote that is never closed</source>
        <translation>la línea %1 abre unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>one column cannot hold both the stimulus and the run. Choose two</source>
        <translation>una columna no puede contener a la vez el estímulo y la serie. Elija dos</translation>
    </message>
    <message>
        <source>the table has a header but no rows</source>
        <translation>la tabla tiene cabecera, pero no filas</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 cells, but the header has %3. Put quotes around text that holds the separator</source>
        <translation>
            <numerusform>la línea %1 tiene %2 celda, pero la cabecera tiene %3. Ponga entre comillas el texto que contenga el separador</numerusform>
            <numerusform>la línea %1 tiene %2 celdas, pero la cabecera tiene %3. Ponga entre comillas el texto que contenga el separador</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1 is a second header. Give each table a file or a sheet of its own</source>
        <translation>la línea %1 es un segundo encabezado. Ponga cada tabla en su propio archivo u hoja</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 numbers, where the others have %3. The file is ragged or cut off</source>
        <translation>
            <numerusform>la línea %1 tiene %2 número, mientras que las demás tienen %3. El archivo es irregular o está cortado</numerusform>
            <numerusform>la línea %1 tiene %2 números, mientras que las demás tienen %3. El archivo es irregular o está cortado</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: %2 is not a number</source>
        <translation>línea %1: %2 no es un número</translation>
    </message>
    <message>
        <source>vector %1 holds a value that is not a number</source>
        <translation>el vector %1 contiene un valor que no es un número</translation>
    </message>
    <message>
        <source>Reading word vectors</source>
        <translation>Leyendo vectores de palabras</translation>
    </message>
    <message>
        <source>line %1 is neither a word with 1 to %2 numbers nor a word2vec header</source>
        <translation>la línea %1 no es una palabra con entre 1 y %2 números ni una cabecera de word2vec</translation>
    </message>
    <message>
        <source>line 1 promises %1 words, but the file is cut off after %2. Copy or download it again</source>
        <translation>la línea 1 anuncia %1 palabras, pero el archivo se corta tras %2. Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>the time is missing. Give it in seconds; a brief event may last 0</source>
        <translation>falta el tiempo. Indíquelo en segundos; un evento breve puede durar 0</translation>
    </message>
    <message numerus="yes">
        <source>%1 events have no duration, and count as impulses</source>
        <translation>
            <numerusform>%1 evento no tiene duración y cuenta como impulso</numerusform>
            <numerusform>%1 eventos no tienen duración y cuentan como impulsos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 events name no stimulus, and give no pattern</source>
        <translation>
            <numerusform>%1 evento no nombra ningún estímulo y no da patrón</numerusform>
            <numerusform>%1 eventos no nombran ningún estímulo y no dan patrón</numerusform>
        </translation>
    </message>
    <message>
        <source>expected three numbers: onset, duration and weight</source>
        <translation>se esperaban tres números: inicio, duración y peso</translation>
    </message>
    <message>
        <source>a weight other than 1 makes a modulator, which is no trial. Leave this file out</source>
        <translation>un peso distinto de 1 define un modulador, que no es un ensayo. Excluya este archivo</translation>
    </message>
    <message numerus="yes">
        <source>it has %1 rows, but the run has %2 volumes. Give a header and one row for each</source>
        <translation>
            <numerusform>tiene %1 fila, pero la serie tiene %2 volúmenes. Ponga una cabecera y una fila por cada uno</numerusform>
            <numerusform>tiene %1 filas, pero la serie tiene %2 volúmenes. Ponga una cabecera y una fila por cada uno</numerusform>
        </translation>
    </message>
    <message>
        <source>the events end at %1, as if they counted the run&apos;s %2 volumes and not its %3 s. Give seconds or, if they are, add an event n/a for the rest at its end</source>
        <translation>los eventos terminan en %1, como si contaran los %2 volúmenes de la serie y no sus %3 s. Indique segundos o, si ya lo son, añada un evento n/a para el reposo del final</translation>
    </message>
    <message>
        <source>the duration is negative</source>
        <translation>la duración es negativa</translation>
    </message>
    <message>
        <source>the onset %1 is far beyond the run&apos;s %2 s, and seems to be in milliseconds. Give seconds</source>
        <translation>el inicio %1 excede con mucho los %2 s de la serie y parece estar en milisegundos. Indique segundos</translation>
    </message>
    <message>
        <source>the event begins at %1 s, past the end of the run (%2 volumes of %3 s). Remove it, or check the TR</source>
        <translation>el evento empieza a los %1 s, tras el final de la serie (%2 volúmenes de %3 s). Quítelo, o compruebe el TR</translation>
    </message>
    <message>
        <source>the duration %1 is longer than the run&apos;s %2 s. Give seconds</source>
        <translation>la duración %1 supera los %2 s de la serie. Indique segundos</translation>
    </message>
    <message>
        <source>its events follow each other too closely to be trials, as the words of a story do. Give the file as &quot;words&quot; in place of &quot;events&quot;</source>
        <translation>sus eventos están demasiado juntos para ser ensayos, como las palabras de una historia. Indique el archivo como &quot;words&quot; en lugar de &quot;events&quot;</translation>
    </message>
    <message numerus="yes">
        <source>from here on, %1 words begin past the end of the run (%2 volumes of %3 s). Check the TR, and that the words belong to this run; if the scan stopped early, remove them</source>
        <translation>
            <numerusform>a partir de aquí, %1 palabra empieza tras el final de la serie (%2 volúmenes de %3 s). Compruebe el TR y que las palabras sean de esta serie; si la adquisición acabó antes, quítela</numerusform>
            <numerusform>a partir de aquí, %1 palabras empiezan tras el final de la serie (%2 volúmenes de %3 s). Compruebe el TR y que las palabras sean de esta serie; si la adquisición acabó antes, quítelas</numerusform>
        </translation>
    </message>
    <message>
        <source>every word comes before the run. Check &quot;shift&quot;</source>
        <translation>todas las palabras son anteriores a la serie. Compruebe &quot;shift&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its words come before the run. Check &quot;shift&quot;</source>
        <translation>
            <numerusform>%1 de sus palabras va antes de la serie. Revise &quot;shift&quot;</numerusform>
            <numerusform>%1 de sus palabras van antes de la serie. Revise &quot;shift&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>the words end at %1 s, but the run lasts %2 s. Check the TR</source>
        <translation>las palabras acaban a los %1 s, pero la serie dura %2 s. Compruebe el TR</translation>
    </message>
    <message>
        <source>its sidecar&apos;s VolumeTiming must be %1 rising times, one for each volume</source>
        <translation>el VolumeTiming de su archivo adjunto debe tener %1 tiempos crecientes, uno por volumen</translation>
    </message>
    <message>
        <source>neither a sidecar nor the header gives a TR in seconds. Give it as &quot;tr&quot; under &quot;prepare&quot;</source>
        <translation>ni un archivo sidecar ni la cabecera dan un TR en segundos. Indíquelo como &quot;tr&quot; dentro de &quot;prepare&quot;</translation>
    </message>
    <message>
        <source>a story needs evenly spaced volumes, and its sidecar has VolumeTiming</source>
        <translation>una historia necesita volúmenes equiespaciados, y su archivo adjunto tiene VolumeTiming</translation>
    </message>
    <message>
        <source>the run has no trials. Give it &quot;events&quot; or &quot;timings&quot;</source>
        <translation>la serie no tiene ensayos. Asígnele &quot;events&quot; o &quot;timings&quot;</translation>
    </message>
    <message>
        <source>no participant has raw runs or SPM&apos;s betas, so there is nothing to prepare</source>
        <translation>ningún participante tiene series en bruto ni betas de SPM, así que no hay nada que preparar</translation>
    </message>
    <message>
        <source>stories have no patterns, so only the motion and the transform are written</source>
        <translation>las historias no tienen patrones, así que solo se escriben el movimiento y la transformación</translation>
    </message>
    <message>
        <source>the participants&apos; meshes differ, so a vertex is not one place in all. Give the disc&apos;s &quot;participant&quot;</source>
        <translation>las mallas de los participantes difieren, así que un vértice no es el mismo lugar en todos. Indique el &quot;participant&quot; del disco</translation>
    </message>
    <message>
        <source>Reading participants</source>
        <translation>Leyendo participantes</translation>
    </message>
    <message>
        <source>every run is left out. Take one back, or leave the participant out</source>
        <translation>todas las series están excluidas. Recupere una, o excluya al participante</translation>
    </message>
    <message>
        <source>it has %1 values in each volume, but %2 has %3</source>
        <translation>tiene %1 valores en cada volumen, pero %2 tiene %3</translation>
    </message>
    <message>
        <source>it lies on another grid than the first run, and is resliced to that</source>
        <translation>está en otra rejilla que la primera serie y se remuestrea a ella</translation>
    </message>
    <message>
        <source>it is of another format than %1</source>
        <translation>tiene un formato distinto del de %1</translation>
    </message>
    <message>
        <source>the matrix is square, and its rows are taken to be the volumes</source>
        <translation>la matriz es cuadrada, y sus filas se toman como los volúmenes</translation>
    </message>
    <message>
        <source>a run is limited to %1 volumes and %2 GiB</source>
        <translation>una serie está limitada a %1 volúmenes y %2 GiB</translation>
    </message>
    <message>
        <source>z-scores need at least three trials in a run. Set &quot;zscore&quot; to false</source>
        <translation>los valores z necesitan al menos tres ensayos por serie. Ponga &quot;zscore&quot; en false</translation>
    </message>
    <message>
        <source>only an image on a grid can be masked or smoothed</source>
        <translation>solo una imagen en una rejilla se puede enmascarar o suavizar</translation>
    </message>
    <message>
        <source>the automatic brain mask keeps %1 of %2 voxels</source>
        <translation>la máscara cerebral automática conserva %1 de %2 vóxeles</translation>
    </message>
    <message>
        <source>registration needs images between 30 mm and 1 m across. Check the header&apos;s voxel size</source>
        <translation>el registro necesita imágenes de entre 30 mm y 1 m de ancho. Compruebe el tamaño de vóxel de la cabecera</translation>
    </message>
    <message>
        <source>an image to register is blank</source>
        <translation>una imagen que debe registrarse está en blanco</translation>
    </message>
    <message>
        <source>the registration failed: the images do not look like one head. Check them, or give a &quot;transform&quot;</source>
        <translation>el registro falló: las imágenes no parecen de una misma cabeza. Compruébelas, o indique &quot;transform&quot;</translation>
    </message>
    <message>
        <source>Registering</source>
        <translation>Registrando</translation>
    </message>
    <message>
        <source>patterns show no anatomy, so they are taken to be in line with the anatomical image already</source>
        <translation>los patrones no muestran anatomía, así que se suponen ya alineados con la imagen anatómica</translation>
    </message>
    <message>
        <source>a deformation has three values at each voxel, and this image has not</source>
        <translation>una deformación tiene tres valores en cada vóxel, y esta imagen no</translation>
    </message>
    <message>
        <source>this is FNIRT&apos;s deformation, or one that does not say what it holds. Give FLIRT&apos;s matrix or ANTs&apos; or SPM&apos;s deformation, or normalise the data first</source>
        <translation>es una deformación de FNIRT, o una que no dice qué contiene. Indique la matriz de FLIRT o una deformación de ANTs o SPM, o normalice antes los datos</translation>
    </message>
    <message>
        <source>nothing says which way this deformation goes. Begin its name with y_ or iy_, as SPM does</source>
        <translation>nada indica el sentido de esta deformación. Empiece su nombre por y_ o iy_, como hace SPM</translation>
    </message>
    <message>
        <source>only the transforms of ITK and ANTs can be chained. Give this one alone</source>
        <translation>solo pueden encadenarse las transformaciones de ITK y ANTs. Indique esta sola</translation>
    </message>
    <message>
        <source>it has no vector for the anchors %1. Replace them with &quot;substitute&quot;</source>
        <translation>no tiene vector para las anclas %1. Reemplácelas con &quot;substitute&quot;</translation>
    </message>
    <message>
        <source>its vectors are shorter than those that the LSTM was trained on</source>
        <translation>sus vectores son más cortos que aquellos con los que se entrenó la LSTM</translation>
    </message>
    <message>
        <source>it has no vector for %1. Replace them with &quot;substitute&quot;, or leave these stimuli out with &quot;exclude&quot;: %2</source>
        <translation>no tiene vector para %1. Reemplácelas con &quot;substitute&quot;, o excluya estos estímulos con &quot;exclude&quot;: %2</translation>
    </message>
    <message>
        <source>these words have no vector, and are skipped: %1</source>
        <translation>estas palabras no tienen vector y se omiten: %1</translation>
    </message>
    <message>
        <source>tags and dependencies need a parsed corpus, in files that end in .conllu</source>
        <translation>las etiquetas y las dependencias necesitan un corpus analizado, en archivos que terminen en .conllu</translation>
    </message>
    <message>
        <source>Counting the corpus</source>
        <translation>Contando el corpus</translation>
    </message>
    <message>
        <source>Learning from the corpus</source>
        <translation>Aprendiendo del corpus</translation>
    </message>
    <message>
        <source>the corpus gives %1 words and %2 contexts, too few for %3 dimensions. Ask for fewer, or lower the least count</source>
        <translation>el corpus da %1 palabras y %2 contextos, insuficientes para %3 dimensiones. Pida menos, o baje la frecuencia mínima</translation>
    </message>
    <message>
        <source>%1 holds %2 words in %3 dimensions</source>
        <translation>%1 contiene %2 palabras en %3 dimensiones</translation>
    </message>
    <message>
        <source>in the sentence that ends at line %1, a word&apos;s head is not in the sentence</source>
        <translation>en la oración que termina en la línea %1, el núcleo de una palabra no está en la oración</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %2 fields, where CoNLL-U has 10 with tabs between them</source>
        <translation>
            <numerusform>la línea %1 tiene %2 campo, mientras que CoNLL-U tiene 10 separados por tabuladores</numerusform>
            <numerusform>la línea %1 tiene %2 campos, mientras que CoNLL-U tiene 10 separados por tabuladores</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the corpus</source>
        <translation>Leyendo el corpus</translation>
    </message>
    <message>
        <source>Reducing the dimensions</source>
        <translation>Reduciendo las dimensiones</translation>
    </message>
    <message>
        <source>this is not a folder that holds a folder of images for each word</source>
        <translation>no es una carpeta que contenga una carpeta de imágenes por palabra</translation>
    </message>
    <message>
        <source>Showing images to the network</source>
        <translation>Mostrando imágenes a la red</translation>
    </message>
    <message numerus="yes">
        <source>%1 images, seen by the layer &quot;%2&quot; with %3 features</source>
        <translation>
            <numerusform>%1 imagen, vista por la capa &quot;%2&quot; con %3 rasgos</numerusform>
            <numerusform>%1 imágenes, vistas por la capa &quot;%2&quot; con %3 rasgos</numerusform>
        </translation>
    </message>
    <message>
        <source>the network cannot be run: %1</source>
        <translation>no se puede ejecutar la red: %1</translation>
    </message>
    <message>
        <source>the network&apos;s input is not one batch of images as floats, with 1 or 3 channels. It has %1 input(s) of size %2</source>
        <translation>la entrada de la red no es un solo lote de imágenes en coma flotante, con 1 o 3 canales. Tiene %1 entrada(s) de tamaño %2</translation>
    </message>
    <message>
        <source>the image cannot be read (%1). Replace or remove it</source>
        <translation>no se puede leer la imagen (%1). Reemplácela o quítela</translation>
    </message>
    <message>
        <source>the layer does not hold real numbers for each image. Choose another</source>
        <translation>la capa no contiene números reales para cada imagen. Elija otra</translation>
    </message>
    <message>
        <source>this is not an LSTM that Voxicon saved, or it is truncated</source>
        <translation>no es una LSTM guardada por Voxicon, o está truncada</translation>
    </message>
    <message>
        <source>its format is that of a newer Voxicon. Update Voxicon to open it</source>
        <translation>su formato es el de un Voxicon más reciente. Actualice Voxicon para abrirlo</translation>
    </message>
    <message>
        <source>Training the LSTM</source>
        <translation>Entrenando la LSTM</translation>
    </message>
    <message>
        <source>the training has diverged. Lower the learning rate</source>
        <translation>el entrenamiento ha divergido. Baje la tasa de aprendizaje</translation>
    </message>
    <message>
        <source>%1 holds epoch %2, which gets %3% of the validation pairs right; the commonest label gets %4%</source>
        <translation>%1 contiene la época %2, que acierta el %3% de los pares de validación; la etiqueta más común logra el %4%</translation>
    </message>
    <message>
        <source>it holds too few labelled pairs</source>
        <translation>contiene muy pocos pares etiquetados</translation>
    </message>
    <message numerus="yes">
        <source>its vectors have %1 dimensions, but the LSTM takes %2</source>
        <translation>
            <numerusform>sus vectores tienen %1 dimensión, pero la LSTM admite %2</numerusform>
            <numerusform>sus vectores tienen %1 dimensiones, pero la LSTM admite %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its size is %1, but the stories have %2 words, without the marks for pauses and noises. Give a row for each</source>
        <translation>su tamaño es %1, pero las historias tienen %2 palabras, sin las marcas de pausas y ruidos. Dé una fila para cada una</translation>
    </message>
    <message>
        <source>its values are too large to compare. Scale them down</source>
        <translation>sus valores son demasiado grandes para compararlos. Reduzca su escala</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;</source>
        <translation>modelo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>model &quot;%1&quot;: %2</source>
        <translation>modelo &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the model does not know %1. Try other words</source>
        <translation>el modelo no conoce %1. Pruebe con otras palabras</translation>
    </message>
    <message>
        <source>the value is missing. Fill it in</source>
        <translation>falta el valor. Complételo</translation>
    </message>
    <message>
        <source>this is text, and no two stimuli have the same, so the model would be constant. Write numbers without units</source>
        <translation>es texto y no hay dos estímulos con el mismo, así que el modelo sería constante. Escriba los números sin unidades</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; seems to number categories, and is left out. To use it as a feature, rename it</source>
        <translation>la columna «%1» parece numerar categorías, y se omite. Para usarla como rasgo, cámbiele el nombre</translation>
    </message>
    <message>
        <source>there are labels but no features. Separate the columns with tabs, commas, semicolons or spaces</source>
        <translation>hay etiquetas, pero no rasgos. Separe las columnas con tabuladores, comas, puntos y coma o espacios</translation>
    </message>
    <message>
        <source>a feature of &quot;%1&quot; is missing or infinite. Fill it in</source>
        <translation>un rasgo de &quot;%1&quot; falta o es infinito. Complételo</translation>
    </message>
    <message>
        <source>it has the layers 1 to %1, and no layer &quot;%2&quot;</source>
        <translation>tiene las capas 1 a %1, y ninguna capa «%2»</translation>
    </message>
    <message>
        <source>values such as &quot;%1&quot; count as categories. For quantities, write numbers without units</source>
        <translation>los valores como «%1» cuentan como categorías. Para cantidades, escriba números sin unidades</translation>
    </message>
    <message numerus="yes">
        <source>the vectors have %1 dimensions, too few or too uneven to take %2 from each part</source>
        <translation>
            <numerusform>los vectores tienen %1 dimensión, muy poco para tomar %2 de cada parte</numerusform>
            <numerusform>los vectores tienen %1 dimensiones, muy pocas o muy desiguales para tomar %2 de cada parte</numerusform>
        </translation>
    </message>
    <message>
        <source>it asks for dimension %1, but the vectors have %2</source>
        <translation>pide la dimensión %1, pero los vectores tienen %2</translation>
    </message>
    <message>
        <source>Looking for neighbours</source>
        <translation>Buscando vecinos</translation>
    </message>
    <message>
        <source>it has no vector for %1</source>
        <translation>no tiene vector para %1</translation>
    </message>
    <message>
        <source>the scores have no factor &quot;%1&quot;, only %2</source>
        <translation>las puntuaciones no tienen el factor &quot;%1&quot;, solo %2</translation>
    </message>
    <message>
        <source>no score has &quot;%1&quot; as its %2, only %3</source>
        <translation>ninguna puntuación tiene &quot;%1&quot; como %2, solo %3</translation>
    </message>
    <message>
        <source>the scores cannot be paired, because several are like %1. Give them a factor that says which belong together</source>
        <translation>las puntuaciones no pueden parearse, porque hay varias como %1. Deles un factor que indique cuáles van juntas</translation>
    </message>
    <message>
        <source>the score of %1 has no partner. Leave it out with &quot;where&quot;</source>
        <translation>la puntuación de %1 no tiene pareja. Exclúyala con &quot;where&quot;</translation>
    </message>
    <message>
        <source>a contrast takes two levels of %1, which has %2</source>
        <translation>un contraste toma dos niveles de %1, que tiene %2</translation>
    </message>
    <message>
        <source>the score of %1 is missing. Leave it out with &quot;where&quot;</source>
        <translation>falta la puntuación de %1. Exclúyala con &quot;where&quot;</translation>
    </message>
    <message>
        <source>the cell %1 has %2 scores, and a two-way ANOVA takes one. Choose among %3 with &quot;where&quot;</source>
        <translation>la celda %1 tiene %2 puntuaciones, y un ANOVA de dos factores admite una. Elija entre %3 con &quot;where&quot;</translation>
    </message>
    <message>
        <source>the table is unbalanced: the cell %1, %2 has %3 of %4 scores. Leave it out with &quot;where&quot;</source>
        <translation>la tabla está desequilibrada: la celda %1, %2 tiene %3 de %4 puntuaciones. Exclúyala con &quot;where&quot;</translation>
    </message>
    <message>
        <source>both %1 and %2 divide the people into groups. Put one of them under &quot;each&quot;</source>
        <translation>tanto %1 como %2 dividen a las personas en grupos. Ponga uno de ellos en &quot;each&quot;</translation>
    </message>
    <message>
        <source>a test over participants needs at least two. One participant has the permutation p of each score</source>
        <translation>una prueba sobre participantes necesita al menos dos. Con uno solo se dispone del p por permutación de cada puntuación</translation>
    </message>
    <message>
        <source>an ANOVA takes one or two factors, a regression one, and a t test one or none</source>
        <translation>un ANOVA admite uno o dos factores; una regresión, uno; y una prueba t, uno o ninguno</translation>
    </message>
    <message>
        <source>the table is unbalanced: &quot;%1&quot; has %2 scores and &quot;%3&quot; has %4. Leave some out with &quot;where&quot;</source>
        <translation>la tabla está desequilibrada: &quot;%1&quot; tiene %2 puntuaciones y &quot;%3&quot; tiene %4. Excluya algunas con &quot;where&quot;</translation>
    </message>
    <message>
        <source>these scores have no chance level. Name a factor or a contrast</source>
        <translation>estas puntuaciones no tienen nivel de azar. Indique un factor o un contraste</translation>
    </message>
    <message>
        <source>the chance level of %1 is unknown: the analysis has no shuffles, or its design cannot tell the model from noise</source>
        <translation>se desconoce el nivel de azar de %1: el análisis no tiene permutaciones, o su diseño no distingue el modelo del ruido</translation>
    </message>
    <message>
        <source>above chance</source>
        <translation>por encima del azar</translation>
    </message>
    <message>
        <source>a t test needs two levels of %1, which has %2</source>
        <translation>una prueba t necesita dos niveles de %1, que tiene %2</translation>
    </message>
    <message>
        <source>a regression needs numbers, and %1 has &quot;%2&quot;</source>
        <translation>una regresión necesita números, y %1 tiene &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the rows &quot;mean&quot; and &quot;group&quot; are left out; &quot;where&quot; can choose one of them instead</source>
        <translation>se excluyen las filas &quot;mean&quot; y &quot;group&quot;; con &quot;where&quot; puede elegirse una de ellas</translation>
    </message>
    <message>
        <source>these participants have no %1, and are left out: %2</source>
        <translation>estos participantes no tienen %1 y se omiten: %2</translation>
    </message>
    <message>
        <source>these models have no %1, and are left out: %2</source>
        <translation>estos modelos no tienen %1 y se excluyen: %2</translation>
    </message>
    <message>
        <source>the scores of several analyses would be averaged. Choose among them with &quot;where&quot;, or keep them apart with &quot;each&quot;</source>
        <translation>se promediarían las puntuaciones de varios análisis. Elija entre ellos con &quot;where&quot; o sepárelos con &quot;each&quot;</translation>
    </message>
    <message>
        <source>there are no scores to test</source>
        <translation>no hay puntuaciones que contrastar</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores, by %2</source>
        <translation>
            <numerusform>%1 puntuación, por %2</numerusform>
            <numerusform>%1 puntuaciones, por %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 participants</source>
        <translation>
            <numerusform>%1 participante</numerusform>
            <numerusform>%1 participantes</numerusform>
        </translation>
    </message>
    <message>
        <source>scores are averaged over %1</source>
        <translation>las puntuaciones se promedian sobre %1</translation>
    </message>
    <message>
        <source>the design resembles a model here, so its chance level is an estimate</source>
        <translation>aquí el diseño se parece a un modelo, así que su nivel de azar es una estimación</translation>
    </message>
    <message>
        <source>a mean is n/a where one of its scores is missing</source>
        <translation>una media es n/d cuando falta una de sus puntuaciones</translation>
    </message>
    <message>
        <source>the units of this test are scores, not participants. They come from the same brains, so its p does not carry over to other people</source>
        <translation>las unidades de esta prueba son puntuaciones, no participantes. Proceden de los mismos cerebros, así que su p no se generaliza a otras personas</translation>
    </message>
    <message>
        <source>the result holds for these stimuli. A p that allows for other stimuli needs the analysis&apos;s shuffles, in a test of the study</source>
        <translation>el resultado vale para estos estímulos. Un p que tenga en cuenta otros estímulos necesita las permutaciones del análisis, en una prueba del estudio</translation>
    </message>
    <message>
        <source>there are too few observations to estimate an error</source>
        <translation>hay muy pocas observaciones para estimar un error</translation>
    </message>
    <message>
        <source>the scores do not vary, so there is no error to test against</source>
        <translation>las puntuaciones no varían, así que no hay error con el que contrastar</translation>
    </message>
    <message>
        <source>an ANOVA needs at least two levels of each factor</source>
        <translation>un ANOVA necesita al menos dos niveles de cada factor</translation>
    </message>
    <message>
        <source>a regression needs at least two levels of its factor</source>
        <translation>una regresión necesita al menos dos niveles de su factor</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>A BIDS dataset, or fMRIPrep&apos;s derivatives.</source>
        <translation>Un conjunto de datos BIDS, o los derivados de fMRIPrep.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Stimulus column</source>
        <translation>Col. de estímulo</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus.</source>
        <translation>La columna de los eventos que nombra el estímulo.</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>By default all.</source>
        <translation>Por defecto, todos.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Which of fMRIPrep&apos;s outputs to take; by default an MNI one.</source>
        <translation>Qué salida de fMRIPrep se toma; por defecto, una en MNI.</translation>
    </message>
    <message>
        <source>Raw dataset</source>
        <translation>Datos en bruto</translation>
    </message>
    <message>
        <source>Where the events are, if the derivatives do not lie within it.</source>
        <translation>Dónde están los eventos, si los derivados no están dentro de ese conjunto.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>The study file to write.</source>
        <translation>El archivo de estudio que se escribirá.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 no es uno de %2</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>For outputs on the cortex, if fMRIPrep&apos;s folder lacks their midthickness.</source>
        <translation>Para salidas en la corteza, si la carpeta de fMRIPrep no tiene su midthickness.</translation>
    </message>
    <message>
        <source>it has no sidecar, and the raw runs differ in their TR. Copy their sidecars here</source>
        <translation>no tiene archivo de metadatos, y las series sin procesar difieren en su TR. Copie aquí sus archivos de metadatos</translation>
    </message>
    <message>
        <source>no events file belongs to this run</source>
        <translation>ningún archivo de eventos corresponde a esta serie</translation>
    </message>
    <message>
        <source>this is one of several echoes. Combine them first, as fMRIPrep does</source>
        <translation>es uno de varios ecos. Combínelos antes, como hace fMRIPrep</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s folder lacks the mesh of this space. Give both hemispheres&apos; midthickness as &quot;surface&quot;</source>
        <translation>la carpeta de fMRIPrep no tiene la malla de este espacio. Indique la midthickness de ambos hemisferios como &quot;surface&quot;</translation>
    </message>
    <message>
        <source>its session has an anatomy of its own, so the runs do not share a space. Choose an MNI space</source>
        <translation>su sesión tiene anatomía propia, así que las series no comparten espacio. Elija un espacio MNI</translation>
    </message>
    <message>
        <source>this is the same run as %1. Move one of them out of the dataset</source>
        <translation>esta es la misma serie que %1. Saque uno de los archivos del conjunto de datos</translation>
    </message>
    <message>
        <source>this run has no confounds file, but others have</source>
        <translation>esta serie no tiene archivo de variables de confusión, pero otras sí</translation>
    </message>
    <message>
        <source>there are no runs here, such as sub-01/func/sub-01_task-words_bold.nii.gz</source>
        <translation>aquí no hay series, como sub-01/func/sub-01_task-words_bold.nii.gz</translation>
    </message>
    <message>
        <source>this run is not there in the space %1. Choose another space, or leave the participant out</source>
        <translation>esta serie no existe en el espacio %1. Elija otro espacio o excluya al participante</translation>
    </message>
    <message>
        <source>choose a task: %1</source>
        <translation>elija una tarea: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs of stories, with %3 words, %4 of them different</source>
        <translation>
            <numerusform>%1: %2 serie de una historia, con %3 palabras, %4 de ellas distintas</numerusform>
            <numerusform>%1: %2 series de historias, con %3 palabras, %4 de ellas distintas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 runs, %3 trials, %4 stimuli</source>
        <translation>
            <numerusform>%1: %2 serie, %3 ensayos, %4 estímulos</numerusform>
            <numerusform>%1: %2 series, %3 ensayos, %4 estímulos</numerusform>
        </translation>
    </message>
    <message>
        <source>these have no runs of the task: %1</source>
        <translation>estos no tienen series de la tarea: %1</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>se esperaba texto entre comillas</translation>
    </message>
    <message>
        <source>expected one file, or one for each hemisphere</source>
        <translation>se esperaba un archivo, o uno por hemisferio</translation>
    </message>
    <message>
        <source>expected a file name in quotes</source>
        <translation>se esperaba un nombre de archivo entre comillas</translation>
    </message>
    <message>
        <source>the file name is empty</source>
        <translation>el nombre del archivo está vacío</translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation>se esperaba true o false, sin comillas</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>se esperaba un número entero</translation>
    </message>
    <message>
        <source>its XML is damaged (%1). Copy or download it again</source>
        <translation>su XML está dañado (%1). Cópielo o descárguelo de nuevo</translation>
    </message>
    <message>
        <source>this is no workbook of Excel&apos;s. Save it as .xlsx or as CSV</source>
        <translation>esto no es un libro de Excel. Guárdelo como .xlsx o como CSV</translation>
    </message>
    <message>
        <source>a workbook without a password</source>
        <translation>un libro sin contraseña</translation>
    </message>
    <message>
        <source>row %1 has a formula that was never calculated. Open the workbook in a spreadsheet program, and save it</source>
        <translation>la fila %1 tiene una fórmula que nunca se calculó. Abra el libro en una hoja de cálculo y guárdelo</translation>
    </message>
    <message>
        <source>it has the sheets %1. Name one after the file, as in %2</source>
        <translation>tiene las hojas %1. Nombre una tras el archivo, como en %2</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 no está entre %2 y %3</translation>
    </message>
    <message>
        <source>expected keys and values in braces</source>
        <translation>se esperaban claves y valores entre llaves</translation>
    </message>
    <message>
        <source>expected three numbers in brackets: [x, y, z]</source>
        <translation>se esperaban tres números entre corchetes: [x, y, z]</translation>
    </message>
    <message>
        <source>expected ranges of a first and a last dimension, such as [[1, 300], [1001, 1300]]</source>
        <translation>se esperaban intervalos con una primera y una última dimensión, como [[1, 300], [1001, 1300]]</translation>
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
        <translation>Correlación</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euclídea</translation>
    </message>
    <message>
        <source>Crossnobis</source>
        <translation>Crossnobis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Extra columns</source>
        <translation>Más columnas</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as hemisphere=left.</source>
        <translation>Columnas adicionales de los resultados, como hemisphere=left.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Stimuli to leave out for all participants and models.</source>
        <translation>Estímulos que se excluyen para todos los participantes y modelos.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>In millimetres: right, anterior, superior.</source>
        <translation>En milímetros: derecha, anterior, superior.</translation>
    </message>
    <message>
        <source>Given in</source>
        <translation>Dado en</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Move the centre to the nearest voxel&apos;s.</source>
        <translation>Mueve el centro al del vóxel más cercano.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>A list with the stimulus of each row. A .mat file may hold it itself.</source>
        <translation>Una lista con el estímulo de cada fila. Un archivo .mat puede incluirla.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>The matrix to take, if a .mat file holds several.</source>
        <translation>La matriz que se toma, si un archivo .mat contiene varias.</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>A table with a row per volume: a stimulus column, and optionally a run column.</source>
        <translation>Una tabla con una fila por volumen: una columna stimulus y, opcionalmente, una columna run.</translation>
    </message>
    <message>
        <source>Mitchell file</source>
        <translation>Arch. Mitchell</translation>
    </message>
    <message>
        <source>A data-science-P*.mat of Mitchell et al. (2008).</source>
        <translation>Un data-science-P*.mat de Mitchell et al. (2008).</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Snap to a voxel</source>
        <translation>Ajustar a un vóxel</translation>
    </message>
    <message>
        <source>Found by looking around</source>
        <translation>Hallada explorando</translation>
    </message>
    <message>
        <source>The column of the table that names the stimulus.</source>
        <translation>La columna de la tabla que nombra el estímulo.</translation>
    </message>
    <message>
        <source>A square table of similarities, labelled on both axes.</source>
        <translation>Una tabla cuadrada de similitudes, con etiquetas en ambos ejes.</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Needed where the matrix looks like one of correlations.</source>
        <translation>Hace falta cuando la matriz parece de correlaciones.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Dissimilarities</source>
        <translation>Disimilitudes</translation>
    </message>
    <message>
        <source>Similarities</source>
        <translation>Similitudes</translation>
    </message>
    <message>
        <source>A 4-D image, a list of 3-D images, CIFTI or GIFTI files, or a table with a row per trial.</source>
        <translation>Una imagen 4-D, una lista de imágenes 3-D, archivos CIFTI o GIFTI, o una tabla con una fila por ensayo.</translation>
    </message>
    <message>
        <source>Run column</source>
        <translation>Columna de series</translation>
    </message>
    <message>
        <source>The column of the table that numbers the runs.</source>
        <translation>La columna de la tabla que numera las series.</translation>
    </message>
    <message>
        <source>A square table of dissimilarities, labelled on both axes.</source>
        <translation>Una tabla cuadrada de disimilitudes, etiquetada en ambos ejes.</translation>
    </message>
    <message>
        <source>Brain mask</source>
        <translation>Másc. cerebral</translation>
    </message>
    <message>
        <source>Only voxels where this image is above zero are used.</source>
        <translation>Solo se usan los vóxeles en los que esta imagen es mayor que cero.</translation>
    </message>
    <message>
        <source>For data on the cortex: fsaverage5, or each hemisphere&apos;s midthickness, with any inflated and flat meshes.</source>
        <translation>Para datos en la corteza: fsaverage5, o la midthickness de cada hemisferio, con las mallas infladas y planas que haya.</translation>
    </message>
    <message>
        <source>Anatomy</source>
        <translation>Anatomía</translation>
    </message>
    <message>
        <source>A T1 image. Through it, a participant in native space is registered to the template.</source>
        <translation>Una imagen T1. Con ella, un participante en espacio nativo se registra a la plantilla.</translation>
    </message>
    <message>
        <source>In native space, regions in MNI space need an anatomy or a transform. Raw runs are native unless this says otherwise.</source>
        <translation>En espacio nativo, las regiones en espacio MNI necesitan una anatomía o una transformación. Las series en bruto son nativas salvo que aquí se indique otra cosa.</translation>
    </message>
    <message>
        <source>The image&apos;s own</source>
        <translation>El de la imagen</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>Nativo</translation>
    </message>
    <message>
        <source>SPM folder</source>
        <translation>Carpeta SPM</translation>
    </message>
    <message>
        <source>A first-level model with its betas.</source>
        <translation>Un modelo de primer nivel con sus betas.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>To the template, from ITK, ANTs, FLIRT or SPM. It replaces Voxicon&apos;s registration.</source>
        <translation>A la plantilla, de ITK, ANTs, FLIRT o SPM. Sustituye al registro de Voxicon.</translation>
    </message>
    <message>
        <source>It is from</source>
        <translation>Parte de</translation>
    </message>
    <message>
        <source>The image that the transform was made for.</source>
        <translation>La imagen para la que se hizo la transformación.</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Los datos</translation>
    </message>
    <message>
        <source>The anatomy</source>
        <translation>La anatomía</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Extra columns of the results, such as group=patient or age=34.</source>
        <translation>Columnas adicionales de los resultados, como group=patient o age=34.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>A table with a row per stimulus, labelled in the first column.</source>
        <translation>Una tabla con una fila por estímulo, etiquetada en la primera columna.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>A column of the stimuli table: same or different for text, the difference for numbers.</source>
        <translation>Una columna de la tabla de estímulos: igual o distinto para texto, la diferencia para números.</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vectores</translation>
    </message>
    <message>
        <source>A GloVe, word2vec or fastText file: plain, gzipped or in a zip.</source>
        <translation>Un archivo de GloVe, word2vec o fastText: sin comprimir, en gzip o en un zip.</translation>
    </message>
    <message>
        <source>In the zip</source>
        <translation>En el zip</translation>
    </message>
    <message>
        <source>The file to take, if a zip holds several.</source>
        <translation>El archivo que se toma, si un zip contiene varios.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>A folder with a folder of images for each word or phrase.</source>
        <translation>Una carpeta con una carpeta de imágenes por cada palabra o frase.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>An image network as an ONNX file.</source>
        <translation>Una red de imágenes como archivo ONNX.</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>A language model as a GGUF file. Each of its layers becomes a model.</source>
        <translation>Un modelo de lenguaje como archivo GGUF. Cada una de sus capas se convierte en un modelo.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>A model without meaning, which others have to beat.</source>
        <translation>Un modelo sin significado, que los demás deben superar.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Word rate</source>
        <translation>Tasa de palabras</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>The form of pixels that the network was trained on.</source>
        <translation>El formato de píxeles con el que se entrenó la red.</translation>
    </message>
    <message>
        <source>ImageNet z-scores</source>
        <translation>Valores z de ImageNet</translation>
    </message>
    <message>
        <source>Caffe BGR</source>
        <translation>Caffe BGR</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 a 1</translation>
    </message>
    <message>
        <source>−1 to 1</source>
        <translation>−1 a 1</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0 a 255</translation>
    </message>
    <message>
        <source>For a layer that is a map: average each channel over it, or keep every place.</source>
        <translation>Para una capa que es un mapa: promediar cada canal sobre él, o conservar cada posición.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>Conservar todas</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Predefinido</translation>
    </message>
    <message>
        <source>Expands into the models of a published study.</source>
        <translation>Se expande en los modelos de un estudio publicado.</translation>
    </message>
    <message>
        <source>Likeliest label</source>
        <translation>La más probable</translation>
    </message>
    <message>
        <source>Each label apart</source>
        <translation>Cada etiqueta aparte</translation>
    </message>
    <message>
        <source>From the same data</source>
        <translation>De los mismos datos</translation>
    </message>
    <message>
        <source>Table of participants</source>
        <translation>Tabla de participantes</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A mesh of %1 vertices</source>
        <translation>Una malla de %1 vértices</translation>
    </message>
    <message>
        <source>Surface: %1 × %2</source>
        <translation>Superficie: %1 × %2</translation>
    </message>
    <message>
        <source>Left vertices</source>
        <translation>Vértices izquierdos</translation>
    </message>
    <message>
        <source>Right vertices</source>
        <translation>Vértices derechos</translation>
    </message>
    <message>
        <source>Parcels</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Both hemispheres. %1</source>
        <translation>Ambos hemisferios. %1</translation>
    </message>
    <message>
        <source>An atlas whose labels, in rising order, are the columns of the data.</source>
        <translation>Un atlas cuyas etiquetas, en orden creciente, son las columnas de los datos.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>A table with the x, y and z, in millimetres, of each column of the data.</source>
        <translation>Una tabla con x, y y z, en milímetros, de cada columna de los datos.</translation>
    </message>
    <message>
        <source>Only this layer. An image network gives its last hidden one by default.</source>
        <translation>Solo esta capa. Una red de imágenes da por defecto su última capa oculta.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>A model for each of these layers, or for &quot;all&quot;. A transformer&apos;s are numbers, from 1.</source>
        <translation>Un modelo por cada una de estas capas, o por &quot;all&quot;. Las de un transformer son números, desde 1.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value are read in the table&apos;s order, each after those before it.</source>
        <translation>Una columna de la tabla de estímulos, como el pasaje. Los estímulos con un mismo valor se leen en el orden de la tabla, cada uno tras los anteriores.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Which of a stimulus&apos;s tokens make its vector.</source>
        <translation>Qué tokens de un estímulo forman su vector.</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>Su media</translation>
    </message>
    <message>
        <source>The last</source>
        <translation>El último</translation>
    </message>
    <message>
        <source>Surprisal</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Add a model of how unexpected each stimulus is, in bits.</source>
        <translation>Añadir un modelo de lo inesperado que es cada estímulo, en bits.</translation>
    </message>
    <message>
        <source>Image positions</source>
        <translation>Lugares de la imagen</translation>
    </message>
    <message>
        <source>36 of nouns</source>
        <translation>36 de sustantivos</translation>
    </message>
    <message>
        <source>5 of sentences</source>
        <translation>5 de oraciones</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>The columns of the stimuli table that hold the text; by default the label itself.</source>
        <translation>Las columnas de la tabla de estímulos que contienen el texto; por defecto, la propia etiqueta.</translation>
    </message>
    <message>
        <source>How the vectors of several words become one.</source>
        <translation>Cómo se convierten en uno los vectores de varias palabras.</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>Concatenar</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Whole phrase</source>
        <translation>Frase entera</translation>
    </message>
    <message>
        <source>A network that Voxicon has trained.</source>
        <translation>Una red entrenada por Voxicon.</translation>
    </message>
    <message>
        <source>Replace each vector by its cosines to these words.</source>
        <translation>Reemplaza cada vector por sus cosenos con estas palabras.</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Words to look up in place of others, such as igloo=hut.</source>
        <translation>Palabras que se buscan en lugar de otras, como igloo=hut.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Si falta</translation>
    </message>
    <message>
        <source>What a word without a vector leads to.</source>
        <translation>Qué ocurre con una palabra sin vector.</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Skip the word</source>
        <translation>Omitir la palabra</translation>
    </message>
    <message>
        <source>For a file with rows such as bear/NN: which rows of a word are averaged.</source>
        <translation>Para un archivo con filas como bear/NN: qué filas de una palabra se promedian.</translation>
    </message>
    <message>
        <source>Untagged file</source>
        <translation>Archivo sin etiquetas</translation>
    </message>
    <message>
        <source>With phrases</source>
        <translation>Con frases</translation>
    </message>
    <message>
        <source>Every tag</source>
        <translation>Toda etiqueta</translation>
    </message>
    <message>
        <source>Nouns; verb anchors</source>
        <translation>Sustantivos; anclas verbales</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensiones</translation>
    </message>
    <message>
        <source>The ranges to keep, such as [[1, 300]].</source>
        <translation>Los intervalos que se conservan, como [[1, 300]].</translation>
    </message>
    <message>
        <source>For a file whose vectors are a document half and a dependency half.</source>
        <translation>Para un archivo cuyos vectores tienen una mitad de documentos y otra de dependencias.</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Documento</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Dependencia</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Keep only this many dimensions, from the start of each half that is used.</source>
        <translation>Conserva solo este número de dimensiones, desde el principio de cada mitad usada.</translation>
    </message>
    <message>
        <source>Whether the document half comes first. In it, the neighbours of dog are vet and leash, not cat.</source>
        <translation>Si la mitad de documentos va primero. En ella, los vecinos de perro son veterinario y correa, no gato.</translation>
    </message>
    <message>
        <source>Whether each feature is standardised. By default for a transformer, and if there are fewer than three.</source>
        <translation>Si se estandariza cada rasgo. Por defecto, en un transformer y si hay menos de tres.</translation>
    </message>
    <message>
        <source>An image or surface file whose values are labels, or one of FSL&apos;s XML files.</source>
        <translation>Una imagen o un archivo de superficie cuyos valores son etiquetas, o un archivo XML de FSL.</translation>
    </message>
    <message>
        <source>The value that a voxel must reach. A mask of fractions is by default cut at 0.5.</source>
        <translation>El valor que debe alcanzar un vóxel. Una máscara de fracciones se corta por defecto en 0,5.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>By default correlation, or Euclidean for fewer than three features.</source>
        <translation>Por defecto, correlación, o euclídea con menos de tres rasgos.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Z-score</source>
        <translation>Valor z</translation>
    </message>
    <message>
        <source>Makes a model for each combination, such as {&quot;size&quot;: [50, 100]}.</source>
        <translation>Crea un modelo por cada combinación, como {&quot;size&quot;: [50, 100]}.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation>En milímetros.</translation>
    </message>
    <message>
        <source>It was found by looking around, so its plain p value is too small.</source>
        <translation>Se encontró explorando, así que su valor p sin corregir es demasiado pequeño.</translation>
    </message>
    <message>
        <source>Text is in</source>
        <translation>El texto está en</translation>
    </message>
    <message>
        <source>The label</source>
        <translation>La etiqueta</translation>
    </message>
    <message>
        <source>Combine words by</source>
        <translation>Combinar palabras</translation>
    </message>
    <message>
        <source>Anchor words</source>
        <translation>Palabras ancla</translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation>Palabras ausentes</translation>
    </message>
    <message>
        <source>Word senses</source>
        <translation>Acepciones</translation>
    </message>
    <message>
        <source>Sign before a tag</source>
        <translation>Signo ante la etiqueta</translation>
    </message>
    <message>
        <source>Sign within a phrase</source>
        <translation>Signo en las frases</translation>
    </message>
    <message>
        <source>Half of the vector</source>
        <translation>Mitad del vector</translation>
    </message>
    <message>
        <source>First dimensions</source>
        <translation>Primeras dimensiones</translation>
    </message>
    <message>
        <source>Document half first</source>
        <translation>Documentos primero</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Solo para</translation>
    </message>
    <message>
        <source>A participant in whose own space the centre is given. The sphere then applies to nobody else.</source>
        <translation>Un participante en cuyo espacio propio se da el centro. La esfera no se aplica entonces a nadie más.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Hemisphere</source>
        <translation>Hemisferio</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>The centre&apos;s number within its hemisphere, from 0.</source>
        <translation>El número del centro dentro de su hemisferio, desde 0.</translation>
    </message>
    <message>
        <source>In millimetres along the mesh.</source>
        <translation>En milímetros a lo largo de la malla.</translation>
    </message>
    <message>
        <source>A participant of whose own mesh the vertex is. The disc then applies to nobody else.</source>
        <translation>Un participante a cuya malla propia pertenece el vértice. El disco no se aplica entonces a nadie más.</translation>
    </message>
    <message>
        <source>Its full width along x, y and z, in millimetres.</source>
        <translation>Su anchura total en x, y, z, en milímetros.</translation>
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
        <translation>Lóbulos</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>A table of each label&apos;s number and name.</source>
        <translation>Una tabla con el número y el nombre de cada etiqueta.</translation>
    </message>
    <message>
        <source>The names or numbers that make up the region.</source>
        <translation>Los nombres o números que forman la región.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The percentage that any one of the labels must reach.</source>
        <translation>El porcentaje que debe alcanzar alguna de las etiquetas.</translation>
    </message>
    <message>
        <source>Analyse every label as a region of its own.</source>
        <translation>Analiza cada etiqueta como una región propia.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>The voxels above zero. {id} in the path stands for each participant&apos;s name.</source>
        <translation>Los vóxeles mayores que cero. En la ruta, {id} representa el nombre de cada participante.</translation>
    </message>
    <message>
        <source>Above 0, or 0.5</source>
        <translation>Más de 0, o 0,5</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersección</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Swap left and right.</source>
        <translation>Intercambia izquierda y derecha.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Keep only one hemisphere, after mirroring.</source>
        <translation>Conserva un solo hemisferio, después de reflejar.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierdo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecho</translation>
    </message>
    <message>
        <source>It was made from a map of the same data, so its scores flatter.</source>
        <translation>Se creó a partir de un mapa de los mismos datos, así que sus puntuaciones son optimistas.</translation>
    </message>
    <message>
        <source>Keep this many voxels: those that respond most alike across repetitions.</source>
        <translation>Conserva este número de vóxeles: los que responden de forma más parecida entre repeticiones.</translation>
    </message>
    <message>
        <source>All voxels</source>
        <translation>Todos los vóxeles</translation>
    </message>
    <message>
        <source>Select once</source>
        <translation>Elegir una vez</translation>
    </message>
    <message>
        <source>In regression, judge stability on all stimuli and not anew in each fold. That is circular.</source>
        <translation>En la regresión, evalúa la estabilidad con todos los estímulos y no de nuevo en cada pliegue. Eso es circular.</translation>
    </message>
    <message>
        <source>Keep the voxels that differ most between the values of this column of the stimuli.</source>
        <translation>Conserva los vóxeles que más difieren entre los valores de esta columna de los estímulos.</translation>
    </message>
    <message>
        <source>The share of the voxels that the ANOVA keeps; by default 0.35.</source>
        <translation>La proporción de vóxeles que conserva el ANOVA; por defecto, 0.35.</translation>
    </message>
    <message>
        <source>Allow peeking</source>
        <translation>Permitir espiar</translation>
    </message>
    <message>
        <source>Allow an ANOVA on a column that varies among the analysed stimuli. Even noise then decodes.</source>
        <translation>Permite un ANOVA sobre una columna que varía entre los estímulos analizados. Entonces hasta el ruido se decodifica.</translation>
    </message>
    <message>
        <source>Select in</source>
        <translation>Elegir en</translation>
    </message>
    <message>
        <source>Select among the region&apos;s voxels, or in the whole brain and then keep the region&apos;s.</source>
        <translation>Selecciona entre los vóxeles de la región, o en todo el cerebro y conserva luego los de la región.</translation>
    </message>
    <message>
        <source>The region</source>
        <translation>La región</translation>
    </message>
    <message>
        <source>The brain</source>
        <translation>El cerebro</translation>
    </message>
    <message>
        <source>Searchlight (mm)</source>
        <translation>Searchlight (mm)</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Subtract models</source>
        <translation>Restar modelos</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>Comparar grupos</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Chosen in each fold</source>
        <translation>Elegida por pliegue</translation>
    </message>
    <message>
        <source>Each pair</source>
        <translation>Cada par</translation>
    </message>
    <message>
        <source>Mix the folds</source>
        <translation>Mezclar pliegues</translation>
    </message>
    <message>
        <source>Delays (s)</source>
        <translation>Retardos (s)</translation>
    </message>
    <message>
        <source>Trim the ends (s)</source>
        <translation>Recortar extremos (s)</translation>
    </message>
    <message>
        <source>Score by</source>
        <translation>Puntuar por</translation>
    </message>
    <message>
        <source>Compare by</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Part of the matrix</source>
        <translation>Parte de la matriz</translation>
    </message>
    <message>
        <source>Noise model</source>
        <translation>Modelo de ruido</translation>
    </message>
    <message>
        <source>Control for</source>
        <translation>Controlar por</translation>
    </message>
    <message>
        <source>Split variance among</source>
        <translation>Repartir la varianza</translation>
    </message>
    <message>
        <source>Each voxel</source>
        <translation>Cada vóxel</translation>
    </message>
    <message>
        <source>Pool as z values</source>
        <translation>Combinar como z</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>Searchlight</translation>
    </message>
    <message>
        <source>Only stimuli with</source>
        <translation>Solo estímulos con</translation>
    </message>
    <message>
        <source>A radius in millimetres. Running the study then maps a sphere around every voxel, in place of the regions.</source>
        <translation>Un radio en milímetros. Al ejecutar el estudio se evalúa entonces una esfera en torno a cada vóxel, en lugar de las regiones.</translation>
    </message>
    <message>
        <source>Most stable voxels</source>
        <translation>Vóxeles más estables</translation>
    </message>
    <message>
        <source>Select voxels by</source>
        <translation>Elegir vóxeles por</translation>
    </message>
    <message>
        <source>Share to keep</source>
        <translation>Parte que se conserva</translation>
    </message>
    <message>
        <source>Two models. The first minus the second is also mapped, and tested over participants.</source>
        <translation>Dos modelos. También se cartografía el primero menos el segundo, y se contrasta sobre los participantes.</translation>
    </message>
    <message>
        <source>A factor that divides the participants into two groups, whose difference is also mapped.</source>
        <translation>Un factor que divide a los participantes en dos grupos, cuya diferencia también se cartografía.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>The column of the stimuli table whose values are told apart. By default each stimulus is a class.</source>
        <translation>La columna de la tabla de estímulos cuyos valores se distinguen. Por defecto, cada estímulo es una clase.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>What learns the classes from the training trials.</source>
        <translation>Lo que aprende las clases de los ensayos de entrenamiento.</translation>
    </message>
    <message>
        <source>Shrinkage LDA</source>
        <translation>LDA con contracción</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM lineal</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to learn from, such as condition=literal.</source>
        <translation>Para la decodificación cruzada: los estímulos de los que se aprende, como condition=literal.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Evaluar con</translation>
    </message>
    <message>
        <source>For cross-decoding: the stimuli to test on, such as condition=metaphor. The reverse is scored too.</source>
        <translation>Para la decodificación cruzada: los estímulos con los que se evalúa, como condition=metaphor. También se puntúa el sentido inverso.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Decoding predicts features from voxels; encoding predicts voxels from features.</source>
        <translation>La decodificación predice rasgos a partir de vóxeles; la codificación, vóxeles a partir de rasgos.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decodificar</translation>
    </message>
    <message>
        <source>Encode</source>
        <translation>Codificar</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>One number, or several that are fitted in one pass.</source>
        <translation>Un número, o varios que se ajustan en una sola pasada.</translation>
    </message>
    <message>
        <source>The ridge penalty. By default it is chosen in each fold by leave-one-out error.</source>
        <translation>La penalización ridge. Por defecto se elige en cada pliegue según el error al dejar uno fuera.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Hold out this many stretches of the stimuli in turn. By default 5 for encoding; regression holds out each pair.</source>
        <translation>Reservar por turno este número de tramos de los estímulos. Por defecto, 5 en la codificación; la regresión reserva cada par.</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Mantener juntos</translation>
    </message>
    <message>
        <source>A column of the stimuli table, such as the passage. Stimuli with one value stay in one fold.</source>
        <translation>Una columna de la tabla de estímulos, como el pasaje. Los estímulos con un mismo valor quedan en un pliegue.</translation>
    </message>
    <message>
        <source>Deal the stimuli into the folds in turn. Only if their order was random: otherwise noise scores well.</source>
        <translation>Repartir los estímulos por turno entre los pliegues. Solo si su orden fue aleatorio: si no, el ruido puntúa bien.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Retardos</translation>
    </message>
    <message>
        <source>For stories: the seconds after a word at which the brain may respond to it.</source>
        <translation>Para historias: los segundos tras una palabra en los que el cerebro puede responder a ella.</translation>
    </message>
    <message>
        <source>For stories: the seconds to drop at both ends of each, and after each cut between folds.</source>
        <translation>Para historias: los segundos que se descartan en ambos extremos y tras cada corte entre pliegues.</translation>
    </message>
    <message>
        <source>Whether the two held-out stimuli are told apart, or how high each ranks among all.</source>
        <translation>Si se distinguen los dos estímulos reservados, o qué puesto ocupa cada uno entre todos.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>How the two matrices are compared.</source>
        <translation>Cómo se comparan las dos matrices.</translation>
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
        <translation>Tau-a de Kendall</translation>
    </message>
    <message>
        <source>With all cells, the shared diagonal makes even noise correlate.</source>
        <translation>Con todas las celdas, la diagonal común hace que hasta el ruido correlacione.</translation>
    </message>
    <message>
        <source>Above the diagonal</source>
        <translation>Sobre la diagonal</translation>
    </message>
    <message>
        <source>All (inflated)</source>
        <translation>Todas (inflado)</translation>
    </message>
    <message>
        <source>Between two patterns of the brain.</source>
        <translation>Entre dos patrones del cerebro.</translation>
    </message>
    <message>
        <source>What crossnobis knows of the noise: each voxel&apos;s variance, or also how voxels covary.</source>
        <translation>Lo que crossnobis sabe del ruido: la varianza de cada vóxel, o también cómo covarían los vóxeles.</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>Varianzas</translation>
    </message>
    <message>
        <source>Shrunk covariance</source>
        <translation>Covarianza contraída</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Models to control for. Each score is then what a model explains beyond these.</source>
        <translation>Modelos que se controlan. Cada puntuación es entonces lo que un modelo explica más allá de estos.</translation>
    </message>
    <message>
        <source>Two or three models, whose explained variance is split into unique and shared parts.</source>
        <translation>Dos o tres modelos, cuya varianza explicada se divide en partes únicas y compartidas.</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Vóxeles</translation>
    </message>
    <message>
        <source>What is done to each voxel over the stimuli.</source>
        <translation>Qué se hace con cada vóxel a lo largo de los estímulos.</translation>
    </message>
    <message>
        <source>Centre them</source>
        <translation>Centrarlos</translation>
    </message>
    <message>
        <source>Leave as they are</source>
        <translation>Dejar como están</translation>
    </message>
    <message>
        <source>Pool the participants&apos; similarities as z values.</source>
        <translation>Combina las similitudes de los participantes como valores z.</translation>
    </message>
    <message>
        <source>Voxel selection</source>
        <translation>Selección de vóxeles</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>How many shuffles of the labels make the null distribution.</source>
        <translation>Cuántas permutaciones de las etiquetas forman la distribución nula.</translation>
    </message>
    <message>
        <source>Bootstraps</source>
        <translation>Bootstraps</translation>
    </message>
    <message>
        <source>How many resamples of participants and stimuli give intervals and compare the models in the results.</source>
        <translation>Cuántos remuestreos de participantes y estímulos dan los intervalos y comparan los modelos en los resultados.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>Add each region&apos;s split-half reliability to the results.</source>
        <translation>Añade a los resultados la fiabilidad por mitades de cada región.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles.</source>
        <translation>La misma semilla da las mismas permutaciones.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Stimuli that share a run look alike, so they are shuffled only among themselves.</source>
        <translation>Los estímulos que comparten una serie se parecen, así que solo se permutan entre sí.</translation>
    </message>
    <message>
        <source>Shuffle within</source>
        <translation>Permutar dentro</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>p allows for</source>
        <translation>p considera</translation>
    </message>
    <message>
        <source>By default p allows for the stimuli, the design and the participants. Many published studies allowed only for the stimuli.</source>
        <translation>Por defecto, p tiene en cuenta los estímulos, el diseño y los participantes. Muchos estudios publicados solo tuvieron en cuenta los estímulos.</translation>
    </message>
    <message>
        <source>Every source of chance</source>
        <translation>Todo azar</translation>
    </message>
    <message>
        <source>Only the stimuli</source>
        <translation>Solo los estímulos</translation>
    </message>
    <message>
        <source>Only stimuli with these values in the stimuli table, such as condition=literal.</source>
        <translation>Solo los estímulos con estos valores en la tabla de estímulos, como condition=literal.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>The models to run; by default all.</source>
        <translation>Los modelos que se ejecutan; por defecto, todos.</translation>
    </message>
    <message>
        <source>Models not to run.</source>
        <translation>Modelos que no se ejecutan.</translation>
    </message>
    <message>
        <source>Skip models</source>
        <translation>Omitir modelos</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>The regions to run; by default all.</source>
        <translation>Las regiones que se analizan; por defecto, todas.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Marks the data as simulated, in the window and in the results.</source>
        <translation>Marca los datos como simulados, en la ventana y en los resultados.</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>Estímulos</translation>
    </message>
    <message>
        <source>A table with a stimulus column and any others. Trials of other stimuli are dropped.</source>
        <translation>Una tabla con una columna stimulus y otras cualesquiera. Los ensayos de otros estímulos se descartan.</translation>
    </message>
    <message>
        <source>A table with a row for each participant, such as BIDS&apos;s participants.tsv. Its columns become factors.</source>
        <translation>Una tabla con una fila por participante, como participants.tsv de BIDS. Sus columnas se convierten en factores.</translation>
    </message>
    <message>
        <source>Participants who are left out</source>
        <translation>Participantes excluidos</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; runs on nothing else. Change or remove that first</source>
        <translation>el análisis &quot;%1&quot; no se ejecuta sobre nada más. Cámbielo o quítelo primero</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; controls for this model. Change that first</source>
        <translation>el análisis &quot;%1&quot; controla este modelo. Cámbielo primero</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; is in this participant&apos;s own space. Remove that first</source>
        <translation>la región &quot;%1&quot; está en el espacio propio de este participante. Quítela primero</translation>
    </message>
    <message>
        <source>no run takes this file. Name both alike, such as run1.nii and run1_events.tsv</source>
        <translation>ninguna serie toma este archivo. Deles nombres parecidos, como run1.nii y run1_events.tsv</translation>
    </message>
    <message>
        <source>no participant takes this file. Give it the name of one, or another role</source>
        <translation>ningún participante toma este archivo. Dele el nombre de uno, u otra función</translation>
    </message>
    <message>
        <source>no run takes these words. Name both alike, such as tunnel.nii and tunnel.TextGrid</source>
        <translation>ninguna serie toma estas palabras. Nombre ambos igual, como tunnel.nii y tunnel.TextGrid</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are, or tick that it is</source>
        <translation>no está ordenada por «%1», así que los patrones pueden seguir otro orden que sus filas. Ordénela como ellos, o marque que ya lo está</translation>
    </message>
    <message>
        <source>Participant: patterns</source>
        <translation>Participante: patrones</translation>
    </message>
    <message>
        <source>Participant: Mitchell&apos;s file</source>
        <translation>Participante: archivo de Mitchell</translation>
    </message>
    <message>
        <source>Participant: trials</source>
        <translation>Participante: ensayos</translation>
    </message>
    <message>
        <source>Participant: brain mask</source>
        <translation>Participante: máscara cerebral</translation>
    </message>
    <message>
        <source>Participant: anatomy</source>
        <translation>Participante: anatomía</translation>
    </message>
    <message>
        <source>Model: features</source>
        <translation>Modelo: rasgos</translation>
    </message>
    <message>
        <source>Model: word vectors</source>
        <translation>Modelo: vectores de palabras</translation>
    </message>
    <message>
        <source>both %1 and %2 fit it as labels. Give one of them its name</source>
        <translation>tanto %1 como %2 le sirven de etiquetas. Dé su nombre a uno de ellos</translation>
    </message>
    <message>
        <source>nothing says whether it holds similarities or dissimilarities. Select it and choose</source>
        <translation>nada indica si contiene similitudes o disimilitudes. Selecciónela y elija</translation>
    </message>
    <message>
        <source>it serves a participant, and no file is a participant&apos;s data. Add patterns or runs</source>
        <translation>sirve a un participante, y ningún archivo contiene datos de un participante. Añada patrones o series</translation>
    </message>
    <message>
        <source>no matrix has a row for each of these labels. Give them the name of one, or another role</source>
        <translation>ninguna matriz tiene una fila por cada una de estas etiquetas. Deles el nombre de una, u otro papel</translation>
    </message>
    <message>
        <source>Participant: square matrix</source>
        <translation>Participante: matriz cuadrada</translation>
    </message>
    <message>
        <source>Labels of a matrix</source>
        <translation>Etiquetas de una matriz</translation>
    </message>
    <message>
        <source>Model: square matrix</source>
        <translation>Modelo: matriz cuadrada</translation>
    </message>
    <message>
        <source>Region: mask</source>
        <translation>Región: máscara</translation>
    </message>
    <message>
        <source>Regions: atlas</source>
        <translation>Regiones: atlas</translation>
    </message>
    <message>
        <source>Participant: SPM&apos;s betas</source>
        <translation>Participante: betas de SPM</translation>
    </message>
    <message>
        <source>Participant: raw run</source>
        <translation>Participante: serie en bruto</translation>
    </message>
    <message>
        <source>Participant: events</source>
        <translation>Participante: eventos</translation>
    </message>
    <message>
        <source>Participant: FSL timing file</source>
        <translation>Participante: tiempos de FSL</translation>
    </message>
    <message>
        <source>Participant: transform</source>
        <translation>Participante: transformación</translation>
    </message>
    <message>
        <source>Model: transformer</source>
        <translation>Modelo: transformer</translation>
    </message>
    <message>
        <source>Participant: words of a story</source>
        <translation>Participante: palabras de una historia</translation>
    </message>
    <message>
        <source>Participant: parcels</source>
        <translation>Participante: parcelas</translation>
    </message>
    <message>
        <source>Participant: positions</source>
        <translation>Participante: posiciones</translation>
    </message>
    <message>
        <source>Participant: mesh</source>
        <translation>Participante: malla</translation>
    </message>
    <message>
        <source>%1 names the rows of %2</source>
        <translation>%1 nombra las filas de %2</translation>
    </message>
    <message>
        <source>a study has one stimuli table. Give the others another role</source>
        <translation>un estudio tiene una sola tabla de estímulos. Dé otra función a las demás</translation>
    </message>
    <message>
        <source>Image: %1 × %2</source>
        <translation>Imagen: %1 × %2</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Valor leído</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volúmenes</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>Tamaño de vóxel</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm</source>
        <translation>%1 × %2 × %3 mm</translation>
    </message>
    <message>
        <source>%1 to %2 mm</source>
        <translation>%1 a %2 mm</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>a single slice is not realigned</source>
        <translation>un solo corte no se realinea</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation>Regresor</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Estímulo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(omitido)</translation>
    </message>
    <message>
        <source>SPM: %1 of %2 betas are trials</source>
        <translation>SPM: %1 de %2 betas son ensayos</translation>
    </message>
    <message>
        <source>A transform</source>
        <translation>Una transformación</translation>
    </message>
    <message>
        <source>Onsets, durations and weights</source>
        <translation>Inicios, duraciones y pesos</translation>
    </message>
    <message>
        <source>Raw data beside patterns. %1</source>
        <translation>Datos en bruto junto a patrones. %1</translation>
    </message>
    <message>
        <source>the betas of this model are not beside it. Put them into its folder</source>
        <translation>las betas de este modelo no están a su lado. Póngalas en su carpeta</translation>
    </message>
    <message numerus="yes">
        <source>A list of %1 entries</source>
        <translation>
            <numerusform>Una lista de %1 entrada</numerusform>
            <numerusform>Una lista de %1 entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>tabuladores</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>comas</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>puntos y coma</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>espacios</translation>
    </message>
    <message>
        <source>Sheet: %1 × %2</source>
        <translation>Hoja: %1 × %2</translation>
    </message>
    <message>
        <source>Table: %1 × %2, with %3</source>
        <translation>Tabla: %1 × %2, con %3</translation>
    </message>
    <message>
        <source>A list of the pairs of %1 stimuli</source>
        <translation>Una lista de los pares de %1 estímulos</translation>
    </message>
    <message>
        <source>Seems to be the participants&apos; mean. %1</source>
        <translation>Parece la media de los participantes. %1</translation>
    </message>
    <message>
        <source>its columns seem to be the stimuli. If so, call the first column &quot;voxel&quot;</source>
        <translation>sus columnas parecen ser los estímulos. Si es así, llame «voxel» a la primera columna</translation>
    </message>
    <message>
        <source>Similarities, since its diagonal is 1. %1</source>
        <translation>Similitudes, pues su diagonal es 1. %1</translation>
    </message>
    <message>
        <source>Similarities, by its name. %1</source>
        <translation>Similitudes, según su nombre. %1</translation>
    </message>
    <message>
        <source>Dissimilarities. %1</source>
        <translation>Disimilitudes. %1</translation>
    </message>
    <message>
        <source>Its rows are also those of the matrices. %1</source>
        <translation>Sus filas son también las de las matrices. %1</translation>
    </message>
    <message>
        <source>A row for each pattern. %1</source>
        <translation>Una fila por cada patrón. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials each: %2</source>
        <translation>
            <numerusform>%1 ensayo cada uno: %2</numerusform>
            <numerusform>%1 ensayos cada uno: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A second matrix of %1. %2</source>
        <translation>Una segunda matriz de %1. %2</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s layout</source>
        <translation>Formato de Mitchell et al.</translation>
    </message>
    <message>
        <source>Array: %1</source>
        <translation>Arreglo: %1</translation>
    </message>
    <message>
        <source>A second file of %1. %2</source>
        <translation>Un segundo archivo de %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>A transformer of %1 layers</source>
        <translation>
            <numerusform>Un transformer de %1 capa</numerusform>
            <numerusform>Un transformer de %1 capas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 numbered files, each: %2</source>
        <translation>%1 archivos numerados, cada uno: %2</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Vectores de palabras</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Examinando los archivos</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>One that the study does not list, if no other is named.</source>
        <translation>Una que el estudio no incluye, si no se nombra otra.</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Score by region</source>
        <translation>Puntuación por región</translation>
    </message>
    <message>
        <source>A map from a file</source>
        <translation>Un mapa de un archivo</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Confusions between classes</source>
        <translation>Confusiones entre clases</translation>
    </message>
    <message>
        <source>In place of its own.</source>
        <translation>En lugar del propio.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>In points.</source>
        <translation>En puntos.</translation>
    </message>
    <message>
        <source>Map of</source>
        <translation>Mapa de</translation>
    </message>
    <message>
        <source>Family-wise, for these stimuli</source>
        <translation>Por familia, para estos estímulos</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>The map&apos;s own</source>
        <translation>Los del mapa</translation>
    </message>
    <message>
        <source>Blue to red</source>
        <translation>De azul a rojo</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>Frío y cálido</translation>
    </message>
    <message>
        <source>Purple to yellow</source>
        <translation>De morado a amarillo</translation>
    </message>
    <message>
        <source>Red to yellow</source>
        <translation>De rojo a amarillo</translation>
    </message>
    <message>
        <source>Bar from</source>
        <translation>Barra desde</translation>
    </message>
    <message>
        <source>The value at the bottom of the colour bar.</source>
        <translation>El valor al pie de la barra de color.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Bar to</source>
        <translation>Barra hasta</translation>
    </message>
    <message>
        <source>The value at the top of the colour bar.</source>
        <translation>El valor en lo alto de la barra de color.</translation>
    </message>
    <message>
        <source>Hide values that are nearer to chance than this one. That is no test of significance.</source>
        <translation>Oculta los valores más cercanos al azar que este. No es una prueba de significación.</translation>
    </message>
    <message>
        <source>Least cluster</source>
        <translation>Clúster mínimo</translation>
    </message>
    <message>
        <source>Hide clusters of fewer voxels or vertices than this.</source>
        <translation>Oculta los clústeres con menos vóxeles o vértices.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>De 0 a 1.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Flat map</source>
        <translation>Mapa plano</translation>
    </message>
    <message>
        <source>Glass brain</source>
        <translation>Cerebro de cristal</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Slices at</source>
        <translation>Cortes en</translation>
    </message>
    <message>
        <source>In millimetres. By default, through the map&apos;s peaks.</source>
        <translation>En milímetros. Por defecto, por los picos del mapa.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>In degrees: 0 is from the front, and −90 from the left.</source>
        <translation>En grados: 0 es de frente, y −90 desde la izquierda.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>In degrees: 90 is from above.</source>
        <translation>En grados: 90 es desde arriba.</translation>
    </message>
    <message>
        <source>Outline and name the atlas&apos;s regions.</source>
        <translation>Perfila y nombra las regiones del atlas.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Range across</source>
        <translation>Rango horizontal</translation>
    </message>
    <message>
        <source>The two ends of an axis of numbers, such as 0, 0.5.</source>
        <translation>Los dos extremos de un eje numérico, como 0; 0,5.</translation>
    </message>
    <message>
        <source>Range upward</source>
        <translation>Rango vertical</translation>
    </message>
    <message>
        <source>The bars or columns that are to come first, by name.</source>
        <translation>Las barras o columnas que deben ir primero, por nombre.</translation>
    </message>
    <message>
        <source>For bars and lines by name, such as category=teal or category=#008080.</source>
        <translation>Para barras y líneas por nombre, como category=teal o category=#008080.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>By default the group.</source>
        <translation>Por defecto, el grupo.</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>Por categoría</translation>
    </message>
    <message>
        <source>Clustered by the model</source>
        <translation>Agrupados según el modelo</translation>
    </message>
    <message>
        <source>Clustered by the brain</source>
        <translation>Agrupados según el cerebro</translation>
    </message>
    <message>
        <source>Columns wide</source>
        <translation>Columnas de ancho</translation>
    </message>
    <message>
        <source>By default as the panels need.</source>
        <translation>Por defecto, lo que necesiten los paneles.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Work area</source>
        <translation>Área de trabajo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Go to the best sphere</source>
        <translation>Ir a la mejor esfera</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>entrada %1</translation>
    </message>
    <message>
        <source>expected a list of values, or named sets of settings</source>
        <translation>se esperaba una lista de valores, o conjuntos de ajustes con nombre</translation>
    </message>
    <message>
        <source>a grid cannot vary &quot;%1&quot;. Write a model for each</source>
        <translation>una rejilla no puede variar &quot;%1&quot;. Escriba un modelo para cada valor</translation>
    </message>
    <message>
        <source>the grid is beyond the limit of %1 models</source>
        <translation>la rejilla supera el límite de %1 modelos</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Text or CoNLL-U (.conllu) files, plain or gzipped, or folders of them.</source>
        <translation>Archivos de texto o CoNLL-U (.conllu), sin comprimir o en gzip, o carpetas con ellos.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>What a word is counted with. Dependencies need CoNLL-U.</source>
        <translation>Con qué se cuenta cada palabra. Las dependencias necesitan CoNLL-U.</translation>
    </message>
    <message>
        <source>Documents (LSA)</source>
        <translation>Documentos (LSA)</translation>
    </message>
    <message>
        <source>Nearby words (HAL)</source>
        <translation>Palabras cercanas (HAL)</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Dependencias</translation>
    </message>
    <message>
        <source>Documents, then dependencies</source>
        <translation>Documentos, luego dependencias</translation>
    </message>
    <message>
        <source>A document is</source>
        <translation>Documento es</translation>
    </message>
    <message>
        <source>In CoNLL-U, a line is a sentence and a paragraph begins at # newdoc.</source>
        <translation>En CoNLL-U, una línea es una oración y un párrafo empieza en # newdoc.</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>A paragraph</source>
        <translation>Un párrafo</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un archivo</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>How many words to either side count, the nearer ones more.</source>
        <translation>Cuántas palabras cuentan a cada lado; las más cercanas cuentan más.</translation>
    </message>
    <message>
        <source>Tagged rows</source>
        <translation>Con etiquetas</translation>
    </message>
    <message>
        <source>From CoNLL-U, make rows such as bear/NN and polar/JJ_bear/NN.</source>
        <translation>A partir de CoNLL-U, crea filas como bear/NN y polar/JJ_bear/NN.</translation>
    </message>
    <message>
        <source>Stop list</source>
        <translation>Palabras vacías</translation>
    </message>
    <message>
        <source>A file of words to ignore.</source>
        <translation>Un archivo de palabras que se ignoran.</translation>
    </message>
    <message>
        <source>Least count</source>
        <translation>Frec. mínima</translation>
    </message>
    <message>
        <source>Rarer words are ignored.</source>
        <translation>Las palabras más raras se ignoran.</translation>
    </message>
    <message>
        <source>Most words</source>
        <translation>Máx. palabras</translation>
    </message>
    <message>
        <source>Only this many of the commonest words are kept.</source>
        <translation>Solo se conserva este número de las palabras más comunes.</translation>
    </message>
    <message>
        <source>Of each kind of count, after the SVD.</source>
        <translation>De cada tipo de recuento, tras la SVD.</translation>
    </message>
    <message>
        <source>The vector file to write.</source>
        <translation>El archivo de vectores que se escribirá.</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>A table with the columns x, y and z, and optionally label.</source>
        <translation>Una tabla con las columnas x, y, z y, opcionalmente, label.</translation>
    </message>
    <message>
        <source>Of each sphere, in millimetres.</source>
        <translation>De cada esfera, en milímetros.</translation>
    </message>
    <message>
        <source>Box size</source>
        <translation>Tamaño de caja</translation>
    </message>
    <message>
        <source>Such as 9, 9, 15, for boxes in place of spheres.</source>
        <translation>Por ejemplo 9, 9, 15, para usar cajas en lugar de esferas.</translation>
    </message>
    <message>
        <source>Group by label</source>
        <translation>Por etiqueta</translation>
    </message>
    <message>
        <source>Average the similarities over the peaks that share a label.</source>
        <translation>Promedia las similitudes de los picos que comparten etiqueta.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Sentence pairs to learn from: SNLI (.jsonl or .txt) or SICK.</source>
        <translation>Pares de oraciones de los que aprender: SNLI (.jsonl o .txt) o SICK.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Pairs to test on. By default, a tenth of the premises is held out.</source>
        <translation>Pares con los que evaluar. Por defecto se reserva una décima parte de las premisas.</translation>
    </message>
    <message>
        <source>Where the words start from. Without them, from random vectors of 100.</source>
        <translation>De dónde parten las palabras. Sin ellos, de vectores aleatorios de 100 dimensiones.</translation>
    </message>
    <message>
        <source>Go on from</source>
        <translation>Seguir desde</translation>
    </message>
    <message>
        <source>A saved LSTM to train further.</source>
        <translation>Una LSTM guardada que se seguirá entrenando.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>The size of the hidden state.</source>
        <translation>El tamaño del estado oculto.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Passes over the pairs. The one that validates best is kept.</source>
        <translation>Pasadas por los pares. Se conserva la de mejor validación.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Pairs for each step.</source>
        <translation>Pares en cada paso.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprend.</translation>
    </message>
    <message>
        <source>Of Adam.</source>
        <translation>De Adam.</translation>
    </message>
    <message>
        <source>The same seed gives the same network.</source>
        <translation>La misma semilla da la misma red.</translation>
    </message>
    <message>
        <source>The file to write, after each epoch that improves it.</source>
        <translation>El archivo que se escribe tras cada época que mejora la red.</translation>
    </message>
    <message>
        <source>this could be either of two files of the study. Choose the folder above</source>
        <translation>podría ser cualquiera de dos archivos del estudio. Elija la carpeta superior</translation>
    </message>
    <message>
        <source>none of the missing files is in this folder</source>
        <translation>ninguno de los archivos que faltan está en esta carpeta</translation>
    </message>
    <message>
        <source>A 4-D image, a CIFTI series, a GIFTI file for each hemisphere, or a matrix of volumes by voxels or parcels.</source>
        <translation>Una imagen 4-D, una serie CIFTI, un archivo GIFTI por hemisferio, o una matriz de volúmenes por vóxeles o parcelas.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>A table of onset, duration and stimulus, in seconds.</source>
        <translation>Una tabla con onset, duration y stimulus, en segundos.</translation>
    </message>
    <message>
        <source>For a story: a TextGrid, or a table with each word&apos;s onset, in seconds.</source>
        <translation>Para una historia: un TextGrid, o una tabla con el inicio de cada palabra, en segundos.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>For each stimulus, one of FSL&apos;s three-column files.</source>
        <translation>Por cada estímulo, un archivo de tres columnas de FSL.</translation>
    </message>
    <message>
        <source>Confounds</source>
        <translation>Confusores</translation>
    </message>
    <message>
        <source>A table with a row for each volume.</source>
        <translation>Una tabla con una fila por volumen.</translation>
    </message>
    <message>
        <source>Realign</source>
        <translation>Realinear</translation>
    </message>
    <message>
        <source>Align every volume to the first. Turn it off for runs that are corrected already.</source>
        <translation>Alinea cada volumen con el primero. Desactívelo para series ya corregidas.</translation>
    </message>
    <message>
        <source>Smooth (mm)</source>
        <translation>Suavizar (mm)</translation>
    </message>
    <message>
        <source>Shift onsets (s)</source>
        <translation>Desplazar inicios (s)</translation>
    </message>
    <message>
        <source>High-pass (s)</source>
        <translation>Paso alto (s)</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s full width at half maximum, in millimetres.</source>
        <translation>La anchura de la gaussiana a media altura, en milímetros.</translation>
    </message>
    <message>
        <source>Find brain</source>
        <translation>Hallar cerebro</translation>
    </message>
    <message>
        <source>Without a brain mask, leave out the dark voxels around the head.</source>
        <translation>Sin máscara cerebral, excluye los vóxeles oscuros en torno a la cabeza.</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>TR</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next; by default the sidecar&apos;s or the header&apos;s.</source>
        <translation>Segundos entre un volumen y el siguiente; por defecto, los del sidecar o la cabecera.</translation>
    </message>
    <message>
        <source>From the files</source>
        <translation>De los archivos</translation>
    </message>
    <message>
        <source>The column of the events that names the stimulus. For a story, the column or tier of the words.</source>
        <translation>La columna de los eventos que nombra el estímulo. En una historia, la columna o el nivel de las palabras.</translation>
    </message>
    <message>
        <source>Seconds to add to every onset. The HRF has the usual lag already.</source>
        <translation>Segundos que se suman a cada inicio. La HRF ya incluye el retardo habitual.</translation>
    </message>
    <message>
        <source>The shape of the response to an event.</source>
        <translation>La forma de la respuesta a un evento.</translation>
    </message>
    <message>
        <source>Response shape</source>
        <translation>Forma de la respuesta</translation>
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
        <translation>Se eliminan las derivas de periodo mayor que este, en segundos; con 0, solo la tendencia.</translation>
    </message>
    <message>
        <source>The columns to take, where * stands for any letters. By default all, or of fMRIPrep&apos;s the motion.</source>
        <translation>Las columnas que se toman, donde * representa letras cualesquiera. Por defecto todas o, con fMRIPrep, las de movimiento.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Fit all trials at once, or each against the sum of the others, which is steadier if they are close.</source>
        <translation>Ajusta todos los ensayos a la vez, o cada uno frente a la suma de los demás, lo que es más estable si están próximos.</translation>
    </message>
    <message>
        <source>All at once (LSA)</source>
        <translation>Todos a la vez (LSA)</translation>
    </message>
    <message>
        <source>One by one (LSS)</source>
        <translation>Uno a uno (LSS)</translation>
    </message>
    <message>
        <source>Standardise each voxel&apos;s estimates within a run.</source>
        <translation>Estandariza las estimaciones de cada vóxel dentro de una serie.</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; belongs inside &quot;%2&quot;</source>
        <translation>la clave &quot;%1&quot; va dentro de &quot;%2&quot;</translation>
    </message>
    <message>
        <source>unknown key %1. Did you mean &quot;%2&quot;?</source>
        <translation>clave desconocida %1. ¿Quiso decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>study &quot;%1&quot;</source>
        <translation>estudio &quot;%1&quot;</translation>
    </message>
    <message>
        <source>participant &quot;%1&quot;</source>
        <translation>participante &quot;%1&quot;</translation>
    </message>
    <message>
        <source>region &quot;%1&quot;</source>
        <translation>región &quot;%1&quot;</translation>
    </message>
    <message>
        <source>analysis &quot;%1&quot;</source>
        <translation>análisis &quot;%1&quot;</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;</source>
        <translation>prueba &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is a comma after the last entry. Remove it</source>
        <translation>hay una coma tras la última entrada. Quítela</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one</source>
        <translation>JSON no admite comentarios. Quite este</translation>
    </message>
    <message>
        <source>write a path with / and not with a backslash</source>
        <translation>escriba las rutas con / y no con barra invertida</translation>
    </message>
    <message>
        <source>text needs straight double quotes</source>
        <translation>el texto necesita comillas dobles rectas</translation>
    </message>
    <message>
        <source>the file ends before its last bracket</source>
        <translation>el archivo termina antes de su último cierre</translation>
    </message>
    <message>
        <source>look for a missing comma, quote or bracket here or just before</source>
        <translation>busque aquí o justo antes una coma, comilla o corchete que falte</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>la línea %1 no es JSON válido: %2</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation>su anidamiento supera el límite de %1 niveles</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice. Keep one</source>
        <translation>la clave &quot;%1&quot; aparece dos veces. Deje una</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>no es JSON válido: %1</translation>
    </message>
    <message>
        <source>the study that was there is kept as %1</source>
        <translation>el estudio que había se conserva como %1</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>A column, such as hemisphere, whose levels are subtracted.</source>
        <translation>Una columna, como hemisphere, cuyos niveles se restan.</translation>
    </message>
    <message>
        <source>Subtract within</source>
        <translation>Restar dentro de</translation>
    </message>
    <message>
        <source>First, second</source>
        <translation>Primero, segundo</translation>
    </message>
    <message>
        <source>Two of its levels, such as right and left: the first minus the second.</source>
        <translation>Dos de sus niveles, como right y left: el primero menos el segundo.</translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation>Tabla de medias</translation>
    </message>
    <message>
        <source>t test</source>
        <translation>Prueba t</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regresión</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>One or two columns of the scores. Without any, a t test is against chance.</source>
        <translation>Una o dos columnas de las puntuaciones. Sin ninguna, la prueba t es frente al azar.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Those of the last factor that are compared; by default all. A table&apos;s plot picks them out.</source>
        <translation>Los del último factor que se comparan; por defecto, todos. El gráfico de una tabla los destaca.</translation>
    </message>
    <message>
        <source>Only scores with</source>
        <translation>Solo valores con</translation>
    </message>
    <message>
        <source>Only scores with these values, such as analysis=rsa.</source>
        <translation>Solo las puntuaciones con estos valores, como analysis=rsa.</translation>
    </message>
    <message>
        <source>Repeat for each</source>
        <translation>Repetir por cada</translation>
    </message>
    <message>
        <source>Compare all pairs</source>
        <translation>Comparar cada par</translation>
    </message>
    <message>
        <source>Correct together as</source>
        <translation>Corregir juntas como</translation>
    </message>
    <message>
        <source>Name of the line</source>
        <translation>Nombre de la línea</translation>
    </message>
    <message>
        <source>Columns for whose every level the test is repeated.</source>
        <translation>Columnas para cada uno de cuyos niveles se repite la prueba.</translation>
    </message>
    <message>
        <source>One observation</source>
        <translation>Una observación</translation>
    </message>
    <message>
        <source>What counts as one observation. Only a test over participants says something about other people.</source>
        <translation>Qué cuenta como una observación. Solo una prueba sobre participantes dice algo de otras personas.</translation>
    </message>
    <message>
        <source>Each score</source>
        <translation>Cada puntuación</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Pareada</translation>
    </message>
    <message>
        <source>Match the scores of the two levels by their other columns.</source>
        <translation>Empareja las puntuaciones de los dos niveles según sus otras columnas.</translation>
    </message>
    <message>
        <source>The direction that was predicted, if any.</source>
        <translation>La dirección que se predijo, si la hubo.</translation>
    </message>
    <message>
        <source>Predicted direction</source>
        <translation>Dirección prevista</translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation>Bilateral</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Also compare every two levels of the first factor.</source>
        <translation>Compara además cada par de niveles del primer factor.</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>For the number of tests in this entry, or in its family.</source>
        <translation>Por el número de pruebas de esta entrada, o de su familia.</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Tasa de falsos descubr.</translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation>Bonferroni</translation>
    </message>
    <message>
        <source>Tests with the same family are corrected together.</source>
        <translation>Las pruebas de la misma familia se corrigen juntas.</translation>
    </message>
    <message>
        <source>Line at</source>
        <translation>Línea en</translation>
    </message>
    <message>
        <source>A score to mark in the plot.</source>
        <translation>Una puntuación que se marca en el gráfico.</translation>
    </message>
    <message>
        <source>it refers to &quot;%1&quot;, but the study has only %2</source>
        <translation>se refiere a &quot;%1&quot;, pero el estudio solo tiene %2</translation>
    </message>
    <message>
        <source>select voxels by &quot;stability&quot; or by &quot;anova&quot;, not both</source>
        <translation>seleccione los vóxeles por &quot;stability&quot; o por &quot;anova&quot;, no por ambos</translation>
    </message>
    <message>
        <source>&quot;anova&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;anova&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>&quot;fraction&quot; goes with &quot;anova&quot;; &quot;stability&quot; takes a number of voxels</source>
        <translation>&quot;fraction&quot; va con &quot;anova&quot;; &quot;stability&quot; admite un número de vóxeles</translation>
    </message>
    <message>
        <source>a factor cannot be called &quot;%1&quot;. Choose another name</source>
        <translation>un factor no puede llamarse &quot;%1&quot;. Elija otro nombre</translation>
    </message>
    <message>
        <source>a study has stories or trials, not both: either every run has &quot;words&quot; and no events, or none has &quot;words&quot;</source>
        <translation>un estudio tiene historias o ensayos, no ambos: o todas las series tienen &quot;words&quot; y ningún evento, o ninguna tiene &quot;words&quot;</translation>
    </message>
    <message>
        <source>stories take no &quot;stimuli&quot; table. Put what is known of each word into the table of the words</source>
        <translation>las historias no admiten una tabla &quot;stimuli&quot;. Ponga lo que se sabe de cada palabra en la tabla de las palabras</translation>
    </message>
    <message>
        <source>&quot;parcels&quot; and &quot;positions&quot; are for the columns of a table or a matrix</source>
        <translation>&quot;parcels&quot; y &quot;positions&quot; son para las columnas de una tabla o una matriz</translation>
    </message>
    <message>
        <source>only GIFTI comes as a file for each hemisphere. Give each run an entry of its own</source>
        <translation>solo GIFTI viene en un archivo por hemisferio. Dé a cada serie su propia entrada</translation>
    </message>
    <message>
        <source>&quot;surface&quot; is the mesh of data on the cortex. A volume is shown on the cortex without one</source>
        <translation>&quot;surface&quot; es la malla de datos en la corteza. Un volumen se muestra en la corteza sin ella</translation>
    </message>
    <message>
        <source>data on a surface takes none of %1</source>
        <translation>los datos en una superficie no admiten ninguno de %1</translation>
    </message>
    <message>
        <source>&quot;select&quot;, &quot;where&quot;, &quot;together&quot; and &quot;reliability&quot; need trials, and a story has none</source>
        <translation>&quot;select&quot;, &quot;where&quot;, &quot;together&quot; y &quot;reliability&quot; necesitan ensayos, y una historia no los tiene</translation>
    </message>
    <message>
        <source>&quot;delays&quot; takes 1 to %1 different numbers of seconds</source>
        <translation>&quot;delays&quot; admite de 1 a %1 números de segundos distintos</translation>
    </message>
    <message>
        <source>the results use this name for all participants together. Choose another</source>
        <translation>los resultados usan este nombre para el conjunto de los participantes. Elija otro</translation>
    </message>
    <message>
        <source>a participant in MNI space takes no &quot;transform&quot;</source>
        <translation>un participante en espacio MNI no admite &quot;transform&quot;</translation>
    </message>
    <message>
        <source>&quot;layer&quot; makes a single model. To have &quot;surprisal&quot; too, use &quot;layers&quot;</source>
        <translation>&quot;layer&quot; crea un solo modelo. Para tener también &quot;surprisal&quot;, use &quot;layers&quot;</translation>
    </message>
    <message>
        <source>composing with an LSTM needs its file as &quot;lstm&quot;</source>
        <translation>para componer con una LSTM hace falta su archivo como &quot;lstm&quot;</translation>
    </message>
    <message>
        <source>an LSTM takes whole word vectors, so it cannot go with anchors or with chosen dimensions</source>
        <translation>una LSTM toma vectores de palabras enteros, así que no puede ir con anclas ni con dimensiones elegidas</translation>
    </message>
    <message>
        <source>without &quot;vectors&quot;, &quot;compose&quot; must be &quot;lstm&quot;</source>
        <translation>sin &quot;vectors&quot;, &quot;compose&quot; debe ser &quot;lstm&quot;</translation>
    </message>
    <message>
        <source>give either &quot;dimensions&quot;, or &quot;type&quot; and &quot;size&quot;</source>
        <translation>indique &quot;dimensions&quot;, o bien &quot;type&quot; y &quot;size&quot;</translation>
    </message>
    <message>
        <source>in a story, each word is read after those before it. Leave out &quot;context&quot;</source>
        <translation>en una historia, cada palabra se lee tras las anteriores. Omita &quot;context&quot;</translation>
    </message>
    <message>
        <source>&quot;words&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;words&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>&quot;context&quot; and &quot;position&quot; need the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;context&quot; y &quot;position&quot; necesitan la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>a &quot;column&quot; model needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>un modelo &quot;column&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>only files of a surface come as one for each hemisphere. Join others by &quot;union&quot;</source>
        <translation>solo los archivos de superficie vienen uno por hemisferio. Una los demás con &quot;union&quot;</translation>
    </message>
    <message>
        <source>&quot;threshold&quot; goes with a mask, or inside &quot;atlas&quot;</source>
        <translation>&quot;threshold&quot; va con una máscara, o dentro de &quot;atlas&quot;</translation>
    </message>
    <message>
        <source>&quot;average&quot; and &quot;each&quot; cannot be inside another region</source>
        <translation>&quot;average&quot; y &quot;each&quot; no pueden estar dentro de otra región</translation>
    </message>
    <message>
        <source>&quot;components&quot; is empty</source>
        <translation>&quot;components&quot; está vacío</translation>
    </message>
    <message>
        <source>&quot;where&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;where&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>&quot;together&quot; needs the study&apos;s &quot;stimuli&quot; table</source>
        <translation>&quot;together&quot; necesita la tabla &quot;stimuli&quot; del estudio</translation>
    </message>
    <message>
        <source>&quot;fisher&quot; averages correlations, so it cannot go with Euclidean or crossnobis distance</source>
        <translation>&quot;fisher&quot; promedia correlaciones, así que no puede ir con la distancia euclídea ni con crossnobis</translation>
    </message>
    <message>
        <source>&quot;difference&quot; takes two models</source>
        <translation>&quot;difference&quot; admite dos modelos</translation>
    </message>
    <message>
        <source>&quot;partial&quot; and &quot;partition&quot; need RSA by Spearman&apos;s or Pearson&apos;s correlation, above the diagonal. Encoding takes &quot;partial&quot; too</source>
        <translation>&quot;partial&quot; y &quot;partition&quot; necesitan RSA con la correlación de Spearman o de Pearson, sobre la diagonal. La codificación también admite &quot;partial&quot;</translation>
    </message>
    <message>
        <source>a test takes at most two factors. Repeat it for others with &quot;each&quot;</source>
        <translation>una prueba admite como máximo dos factores. Repítala para otros con &quot;each&quot;</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;</source>
        <translation>figura «%1»</translation>
    </message>
    <message>
        <source>the name is empty</source>
        <translation>el nombre está vacío</translation>
    </message>
    <message>
        <source>this name is used twice. Give each its own</source>
        <translation>este nombre se usa dos veces. Dé uno distinto a cada uno</translation>
    </message>
    <message>
        <source>a figure is limited to %1 panels</source>
        <translation>una figura se limita a %1 paneles</translation>
    </message>
    <message>
        <source>a grid gives the name &quot;%1&quot; to a second model. Give each its own</source>
        <translation>una rejilla da el nombre &quot;%1&quot; a un segundo modelo. Dé uno distinto a cada uno</translation>
    </message>
    <message>
        <source>by components</source>
        <translation>por componentes</translation>
    </message>
    <message>
        <source>by size and type</source>
        <translation>por tamaño y tipo</translation>
    </message>
    <message>
        <source>by size and senses</source>
        <translation>por tamaño y acepciones</translation>
    </message>
    <message>
        <source>Mitchell et al.&apos;s threshold, 62%</source>
        <translation>Umbral de Mitchell et al., 62 %</translation>
    </message>
    <message>
        <source>no peak lies in the %1. Add one, or name it so in a label column</source>
        <translation>no hay ningún pico en %1. Añada uno, o nómbrelo así en una columna label</translation>
    </message>
    <message>
        <source>peaks outside the three gyri are left out: %1</source>
        <translation>se excluyen los picos fuera de los tres giros: %1</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>senses</source>
        <translation>acepciones</translation>
    </message>
    <message>
        <source>correlations</source>
        <translation>correlaciones</translation>
    </message>
    <message>
        <source>regions of the bundled atlases stand in for the atlases and masks that were not given</source>
        <translation>las regiones de los atlas incluidos sustituyen a los atlas y máscaras que no se indicaron</translation>
    </message>
    <message>
        <source>accuracies</source>
        <translation>exactitudes</translation>
    </message>
    <message>
        <source>model and region</source>
        <translation>modelo y región</translation>
    </message>
    <message>
        <source>between models</source>
        <translation>entre modelos</translation>
    </message>
    <message>
        <source>literal against metaphor</source>
        <translation>literal frente a metáfora</translation>
    </message>
    <message>
        <source>between families</source>
        <translation>entre familias</translation>
    </message>
    <message>
        <source>from literal to metaphor</source>
        <translation>de literal a metáfora</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Como se publicó</translation>
    </message>
    <message>
        <source>Make the paper&apos;s choices even where they flatter the result. Otherwise Voxicon&apos;s defaults apply.</source>
        <translation>Sigue las decisiones del artículo aunque favorezcan el resultado. Si no, se aplican los valores por defecto de Voxicon.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Datos simulados</translation>
    </message>
    <message>
        <source>Needs no files: the data has the paper&apos;s shape and a planted effect.</source>
        <translation>No necesita archivos: los datos tienen la forma de los del artículo y un efecto implantado.</translation>
    </message>
    <message>
        <source>From raw runs</source>
        <translation>Series en bruto</translation>
    </message>
    <message>
        <source>Simulate a small BIDS dataset, of 2 participants and 2 runs, in place of patterns.</source>
        <translation>Simula un pequeño conjunto de datos BIDS, de 2 participantes y 2 series, en lugar de patrones.</translation>
    </message>
    <message>
        <source>The folder with the participants&apos; files, or a BIDS dataset.</source>
        <translation>La carpeta con los archivos de los participantes, o un conjunto de datos BIDS.</translation>
    </message>
    <message>
        <source>If a BIDS dataset has several.</source>
        <translation>Si un conjunto de datos BIDS tiene varias.</translation>
    </message>
    <message>
        <source>That of the patterns.</source>
        <translation>El de los patrones.</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Oraciones</translation>
    </message>
    <message>
        <source>A table of stimulus, verb, object and condition (literal or metaphor).</source>
        <translation>Una tabla con stimulus, verb, object y condition (literal o metaphor).</translation>
    </message>
    <message>
        <source>Fyshe&apos;s for the nouns, GloVe for the sentences.</source>
        <translation>Los de Fyshe para los sustantivos, GloVe para las oraciones.</translation>
    </message>
    <message>
        <source>Mitchell&apos;s features</source>
        <translation>Rasgos de Mitchell</translation>
    </message>
    <message>
        <source>Optional: a table of the 25 verb features of each noun.</source>
        <translation>Opcional: una tabla con los 25 rasgos verbales de cada sustantivo.</translation>
    </message>
    <message>
        <source>A table of x, y and z in Talairach space.</source>
        <translation>Una tabla de x, y, z en el espacio de Talairach.</translation>
    </message>
    <message>
        <source>Optional: a network that Voxicon has trained.</source>
        <translation>Opcional: una red entrenada por Voxicon.</translation>
    </message>
    <message>
        <source>Visual vectors</source>
        <translation>Vectores visuales</translation>
    </message>
    <message>
        <source>Optional: vectors made from images of the words and phrases.</source>
        <translation>Opcional: vectores creados a partir de imágenes de las palabras y frases.</translation>
    </message>
    <message>
        <source>FSL&apos;s atlases</source>
        <translation>Atlas de FSL</translation>
    </message>
    <message>
        <source>Optional: the folder data/atlases of FSL. Without it, the bundled atlases stand in.</source>
        <translation>Opcional: la carpeta data/atlases de FSL. Sin ella se usan los atlas incluidos.</translation>
    </message>
    <message>
        <source>LLOCT mask</source>
        <translation>Máscara LLOCT</translation>
    </message>
    <message>
        <source>Optional: left lateral occipito-temporal cortex.</source>
        <translation>Opcional: corteza occipitotemporal lateral izquierda.</translation>
    </message>
    <message>
        <source>LVT mask</source>
        <translation>Máscara LVT</translation>
    </message>
    <message>
        <source>Optional: left ventral temporal cortex.</source>
        <translation>Opcional: corteza temporal ventral izquierda.</translation>
    </message>
    <message>
        <source>there are no participants in this folder</source>
        <translation>no hay participantes en esta carpeta</translation>
    </message>
    <message>
        <source>Nouns, Study 1</source>
        <translation>Sustantivos, estudio 1</translation>
    </message>
    <message>
        <source>Nouns, Study 2</source>
        <translation>Sustantivos, estudio 2</translation>
    </message>
    <message>
        <source>Djokic, Maillard, Bulat and Shutova (2020): linguistic and visual models decode literal and metaphoric sentences in 11 regions.

Ask the authors for the scans. GloVe is at nlp.stanford.edu/projects/glove, and FSL&apos;s atlases at fsl.fmrib.ox.ac.uk.</source>
        <translation>Djokic, Maillard, Bulat y Shutova (2020): modelos lingüísticos y visuales decodifican oraciones literales y metafóricas en 11 regiones.

Pida las imágenes a los autores. GloVe está en nlp.stanford.edu/projects/glove, y los atlas de FSL en fsl.fmrib.ox.ac.uk.</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models of word meaning are compared by PLS decoding.</source>
        <translation>Schloss y Li (2016): se comparan 36 modelos del significado de las palabras mediante decodificación PLS.</translation>
    </message>
    <message>
        <source>Schloss and Li (2016): 36 models are compared by RSA in left and right language regions. The peaks are in the paper&apos;s appendix.</source>
        <translation>Schloss y Li (2016): se comparan 36 modelos mediante RSA en regiones del lenguaje izquierdas y derechas. Los picos están en el apéndice del artículo.</translation>
    </message>
    <message>
        <source>Mitchell&apos;s nine files are at www.cs.cmu.edu/~tom/science2008, and Fyshe&apos;s vectors at www.cs.cmu.edu/~afyshe/papers/conll2013.</source>
        <translation>Los nueve archivos de Mitchell están en www.cs.cmu.edu/~tom/science2008, y los vectores de Fyshe en www.cs.cmu.edu/~afyshe/papers/conll2013.</translation>
    </message>
    <message>
        <source>%1, as published</source>
        <translation>%1, como se publicó</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulado)</translation>
    </message>
    <message>
        <source>the picture would be too large. Choose a lower resolution, SVG or PDF</source>
        <translation>la imagen sería demasiado grande. Elija una resolución menor, SVG o PDF</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Ancho (mm)</translation>
    </message>
    <message>
        <source>Most journals have 85 for one column, and 180 for two.</source>
        <translation>La mayoría de las revistas usan 85 para una columna y 180 para dos.</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Alto (mm)</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Puntos por pulg.</translation>
    </message>
    <message>
        <source>there is no current result here yet</source>
        <translation>aquí aún no hay un resultado actual</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>name; name</source>
        <translation>nombre; nombre</translation>
    </message>
    <message>
        <source>name=value</source>
        <translation>nombre=valor</translation>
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
        <translation>%1 horas</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel the running job</source>
        <translation>Cancelar la tarea en curso</translation>
    </message>
    <message>
        <source>%1: about %2 left</source>
        <translation>%1: faltan aprox. %2</translation>
    </message>
    <message>
        <source>%1 = %2 mm</source>
        <translation>%1 = %2 mm</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Menos ajustes</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (por defecto)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elija un archivo</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Elegir de una lista</translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation>Sagital</translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation>Coronal</translation>
    </message>
    <message>
        <source>Axial</source>
        <translation>Axial</translation>
    </message>
    <message>
        <source>L R P A</source>
        <extracomment>Single letters for left, right, posterior and anterior</extracomment>
        <translation>I D P A</translation>
    </message>
    <message>
        <source>Participants (%1)</source>
        <translation>Participantes (%1)</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelos (%1)</translation>
    </message>
    <message>
        <source>Regions (%1)</source>
        <translation>Regiones (%1)</translation>
    </message>
    <message>
        <source>Analyses (%1)</source>
        <translation>Análisis (%1)</translation>
    </message>
    <message>
        <source>Tests (%1)</source>
        <translation>Pruebas (%1)</translation>
    </message>
    <message>
        <source>expected I/N, such as 2/8, with I from 1 to N and N up to %1</source>
        <translation>se esperaba I/N, como 2/8, con I de 1 a N y N hasta %1</translation>
    </message>
    <message>
        <source>Do only one of N independent parts</source>
        <translation>Hacer solo una de N partes independientes</translation>
    </message>
    <message>
        <source>Run a study as a Slurm job array</source>
        <translation>Ejecutar un estudio como arreglo de trabajos de Slurm</translation>
    </message>
    <message>
        <source>How many parts</source>
        <translation>Cuántas partes</translation>
    </message>
    <message>
        <source>Cores for each part</source>
        <translation>Núcleos para cada parte</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=60; repeat it for more</source>
        <translation>Una opción para sbatch, como en --sbatch=--time=60; repítala para dar más</translation>
    </message>
    <message>
        <source>Write the scripts and print the commands, but submit nothing</source>
        <translation>Escribir los scripts y mostrar los comandos, sin enviar nada</translation>
    </message>
    <message>
        <source>Run every analysis of a study</source>
        <translation>Ejecutar todos los análisis de un estudio</translation>
    </message>
    <message>
        <source>Write the patterns that raw runs give</source>
        <translation>Escribir los patrones que dan las series en bruto</translation>
    </message>
    <message>
        <source>Join the shards of a study into its results</source>
        <translation>Combinar los fragmentos de un estudio en sus resultados</translation>
    </message>
    <message>
        <source>The folder that the shards wrote into</source>
        <translation>La carpeta en la que escribieron los fragmentos</translation>
    </message>
    <message>
        <source>Only test one of N parts of the group&apos;s maps, for the merge that follows</source>
        <translation>Solo contrastar una de N partes de los mapas del grupo, para la fusión posterior</translation>
    </message>
    <message>
        <source>List the words that are most like one</source>
        <translation>Listar las palabras más parecidas a una dada</translation>
    </message>
    <message>
        <source>List the layers of an ONNX network</source>
        <translation>Listar las capas de una red ONNX</translation>
    </message>
    <message>
        <source>the last hidden layer is &quot;%1&quot;</source>
        <translation>la última capa oculta es &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Make word vectors from folders of images</source>
        <translation>Crear vectores de palabras a partir de carpetas de imágenes</translation>
    </message>
    <message>
        <source>Learn word vectors from a corpus</source>
        <translation>Aprender vectores de palabras de un corpus</translation>
    </message>
    <message>
        <source>Train an LSTM on sentence pairs</source>
        <translation>Entrenar una LSTM con pares de oraciones</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>How many threads to use; by default one for each core</source>
        <translation>Cuántos hilos usar; por defecto, uno por núcleo</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>Voxicon: which model of meaning explains which part of the brain</source>
        <translation>Voxicon: qué modelo del significado explica qué parte del cerebro</translation>
    </message>
    <message>
        <source>standard output cannot be written (%1)</source>
        <translation>no se puede escribir en la salida estándar (%1)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>The .voxicon file</source>
        <translation>El archivo .voxicon</translation>
    </message>
    <message>
        <source>Test maps over participants, by TFCE and sign flips</source>
        <translation>Contrastar mapas sobre los participantes, con TFCE y cambios de signo</translation>
    </message>
    <message>
        <source>One image for each participant, all on one grid</source>
        <translation>Una imagen por participante, todas en una misma rejilla</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>Dónde escribir</translation>
    </message>
    <message>
        <source>What the maps would hold on noise, such as 0.5; by default 0</source>
        <translation>Lo que contendrían los mapas con ruido, como 0.5; por defecto 0</translation>
    </message>
    <message>
        <source>How many sign flips or regroupings; by default 1000</source>
        <translation>Cuántos cambios de signo o reagrupaciones; por defecto 1000</translation>
    </message>
    <message>
        <source>The maps of a second group, to test the difference from it</source>
        <translation>Los mapas de un segundo grupo, para contrastar la diferencia con él</translation>
    </message>
    <message>
        <source>Also find what is below chance</source>
        <translation>Buscar también lo que está por debajo del azar</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE</source>
        <translation>se esperaba COLUMNA=VALOR</translation>
    </message>
    <message>
        <source>the same participants are at several levels of &quot;%1&quot;, and so are paired. If they are different people, give them different names</source>
        <translation>los mismos participantes están en varios niveles de «%1», y por eso están emparejados. Si son personas distintas, deles nombres distintos</translation>
    </message>
    <message>
        <source>Test the score column of a table</source>
        <translation>Contrastar la columna score de una tabla</translation>
    </message>
    <message>
        <source>Such as a scores.tsv</source>
        <translation>Por ejemplo, un scores.tsv</translation>
    </message>
    <message>
        <source>A one- or two-way ANOVA</source>
        <translation>Un ANOVA de uno o dos factores</translation>
    </message>
    <message>
        <source>t tests between the levels of a factor; without one, against chance</source>
        <translation>Pruebas t entre los niveles de un factor; sin él, frente al azar</translation>
    </message>
    <message>
        <source>A regression on a factor of numbers</source>
        <translation>Una regresión sobre un factor numérico</translation>
    </message>
    <message>
        <source>A table of mean scores</source>
        <translation>Una tabla de puntuaciones medias</translation>
    </message>
    <message>
        <source>Only the rows with this value; repeat it for more</source>
        <translation>Solo las filas con este valor; repita la opción para dar más</translation>
    </message>
    <message>
        <source>A factor and two of its levels: the first minus the second</source>
        <translation>Un factor y dos de sus niveles: el primero menos el segundo</translation>
    </message>
    <message>
        <source>Do not pair the scores of a t test</source>
        <translation>No parear las puntuaciones de una prueba t</translation>
    </message>
    <message>
        <source>Give an ANOVA&apos;s effect sizes too</source>
        <translation>Dar también los tamaños del efecto de un ANOVA</translation>
    </message>
    <message>
        <source>Write a study&apos;s figures, tables and methods as one HTML file</source>
        <translation>Escribir las figuras, tablas y métodos de un estudio en un solo archivo HTML</translation>
    </message>
    <message>
        <source>Write the simulated demo as an ordinary study</source>
        <translation>Escribir la demo simulada como un estudio normal</translation>
    </message>
    <message>
        <source>The folder for demo.voxicon and its files</source>
        <translation>La carpeta para demo.voxicon y sus archivos</translation>
    </message>
    <message>
        <source>Another seed gives other noise</source>
        <translation>Otra semilla da otro ruido</translation>
    </message>
    <message>
        <source>Write the demo of a story, as story.voxicon</source>
        <translation>Escribir la demo de una historia, como story.voxicon</translation>
    </message>
    <message>
        <source>Write each model of a study as a table</source>
        <translation>Escribir cada modelo de un estudio como tabla</translation>
    </message>
    <message>
        <source>Write one of the published studies</source>
        <translation>Escribir uno de los estudios publicados</translation>
    </message>
    <message>
        <source>Print the JSON Schema of the study file</source>
        <translation>Mostrar el JSON Schema del archivo de estudio</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>media de %1</translation>
    </message>
    <message>
        <source>a ceiling needs a story that was heard twice</source>
        <translation>un techo necesita una historia que se haya oído dos veces</translation>
    </message>
    <message>
        <source>that needs two or more listeners in one space</source>
        <translation>eso necesita dos o más oyentes en un mismo espacio</translation>
    </message>
    <message>
        <source>Ceiling (r)</source>
        <translation>Techo (r)</translation>
    </message>
    <message>
        <source>Between listeners (r)</source>
        <translation>Entre oyentes (r)</translation>
    </message>
    <message>
        <source>this analysis selects no voxels by ANOVA. Name a column in its properties</source>
        <translation>este análisis no selecciona vóxeles por ANOVA. Indique una columna en sus propiedades</translation>
    </message>
    <message>
        <source>this analysis selects its voxels anew in each fold, so there is no one map of F</source>
        <translation>este análisis elige sus vóxeles de nuevo en cada pliegue, así que no hay un único mapa de F</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Stability (r)</source>
        <translation>Estabilidad (r)</translation>
    </message>
    <message>
        <source>where the score is clearly above chance</source>
        <translation>donde la puntuación supera claramente el azar</translation>
    </message>
    <message>
        <source>it has no value but zero</source>
        <translation>no tiene más valor que cero</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>a story has no trials, so it has no such map</source>
        <translation>una historia no tiene ensayos, así que no tiene ese mapa</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has nothing of this kind to show</source>
        <translation>el análisis «%1» no tiene nada de este tipo que mostrar</translation>
    </message>
    <message>
        <source>Best layer</source>
        <translation>Mejor capa</translation>
    </message>
    <message>
        <source>Best size</source>
        <translation>Mejor tamaño</translation>
    </message>
    <message>
        <source>Choose an encoding analysis, without models to control for, to see what it predicts for a text.</source>
        <translation>Elija un análisis de codificación, sin modelos que controlar, para ver qué predice para un texto.</translation>
    </message>
    <message>
        <source>Choose a model that can read new text: a layer of a transformer, or word vectors.</source>
        <translation>Elija un modelo que pueda leer texto nuevo: una capa de un transformer o vectores de palabras.</translation>
    </message>
    <message>
        <source>Predicting images</source>
        <translation>Prediciendo imágenes</translation>
    </message>
    <message>
        <source>Predicted, not measured</source>
        <translation>Predicho, no medido</translation>
    </message>
    <message>
        <source>Predicted (SD)</source>
        <translation>Predicho (DE)</translation>
    </message>
    <message>
        <source>this model predicts no voxel clearly better than chance, so there is nothing to show</source>
        <translation>este modelo no predice ningún vóxel claramente mejor que el azar, así que no hay nada que mostrar</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Predicho: %1</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>Observado: %1</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Pesos: %1</translation>
    </message>
    <message>
        <source>Response per SD</source>
        <translation>Respuesta por DE</translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation>Predicción fuera de muestra</translation>
    </message>
    <message>
        <source>participant</source>
        <translation>participante</translation>
    </message>
    <message>
        <source>no two models differ at q ≤ 0.05</source>
        <translation>ningún par de modelos difiere con q ≤ 0.05</translation>
    </message>
    <message>
        <source>beats those that it points at, q ≤ 0.05</source>
        <translation>supera a los que señala, q ≤ 0.05</translation>
    </message>
    <message>
        <source>Which models differ</source>
        <translation>Qué modelos difieren</translation>
    </message>
    <message>
        <source>%1 resamples of participants, for these stimuli</source>
        <translation>%1 remuestreos de participantes, para estos estímulos</translation>
    </message>
    <message>
        <source>%1 resamples of participants and stimuli</source>
        <translation>%1 remuestreos de participantes y estímulos</translation>
    </message>
    <message>
        <source>%1 resamples of stimuli</source>
        <translation>%1 remuestreos de estímulos</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalo del 95%</translation>
    </message>
    <message>
        <source>noise ceiling</source>
        <translation>techo de ruido</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>azar</translation>
    </message>
    <message>
        <source>not compared: chance is unknown</source>
        <translation>sin comparar: azar desconocido</translation>
    </message>
    <message>
        <source>Share of the variance</source>
        <translation>Proporción de la varianza</translation>
    </message>
    <message>
        <source>Unique and shared variance</source>
        <translation>Varianza única y compartida</translation>
    </message>
    <message>
        <source>of the best models; choose others under Partition</source>
        <translation>de los mejores modelos; elija otros en Partición</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>mitades</translation>
    </message>
    <message>
        <source>Split-half reliability</source>
        <translation>Fiabilidad por mitades</translation>
    </message>
    <message>
        <source>odd against even repetitions</source>
        <translation>repeticiones impares frente a pares</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Similarity − mean</source>
        <translation>Similitud − media</translation>
    </message>
    <message>
        <source>this fold has only one class to learn from</source>
        <translation>este pliegue solo tiene una clase de la que aprender</translation>
    </message>
    <message>
        <source>Mean of &quot;%1&quot;</source>
        <translation>Media de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Held-out trial</source>
        <translation>Ensayo reservado</translation>
    </message>
    <message>
        <source>The trial is like the mean of</source>
        <translation>El ensayo se parece a la media de</translation>
    </message>
    <message>
        <source>guessing needs at least five stimuli</source>
        <translation>para adivinar hacen falta al menos cinco estímulos</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Similarity to the other stimuli</source>
        <translation>Similitud con los demás estímulos</translation>
    </message>
    <message>
        <source>Image %1 is like</source>
        <translation>La imagen %1 se parece a</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is like</source>
        <translation>&quot;%1&quot; se parece a</translation>
    </message>
    <message>
        <source>How well each pairing matches</source>
        <translation>Cuánto encaja cada opción</translation>
    </message>
    <message>
        <source>A&apos;s match + B&apos;s match</source>
        <translation>Encaje de A + de B</translation>
    </message>
    <message>
        <source>Stimuli, by name</source>
        <translation>Estímulos, por nombre</translation>
    </message>
    <message>
        <source>Stimuli, by category</source>
        <translation>Estímulos, por categoría</translation>
    </message>
    <message>
        <source>Crossnobis distance</source>
        <translation>Distancia crossnobis</translation>
    </message>
    <message>
        <source>Brain: %1</source>
        <translation>Cerebro: %1</translation>
    </message>
    <message>
        <source>how alike the patterns are</source>
        <translation>cuánto se parecen los patrones</translation>
    </message>
    <message>
        <source>how far apart the patterns are</source>
        <translation>cuánto distan los patrones</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
    <message>
        <source>the mean of its members</source>
        <translation>la media de sus miembros</translation>
    </message>
    <message>
        <source>how alike the meanings are</source>
        <translation>cuánto se parecen los significados</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are near each other in the brain, and the cloud falls.</source>
        <translation>Si el modelo explica la región, los pares que se parecen en él están cerca en el cerebro, y la nube desciende.</translation>
    </message>
    <message>
        <source>Brain against model</source>
        <translation>Cerebro frente a modelo</translation>
    </message>
    <message>
        <source>a sample of %1 pairs</source>
        <translation>una muestra de %1 pares</translation>
    </message>
    <message>
        <source>a point for each pair</source>
        <translation>un punto por cada par</translation>
    </message>
    <message>
        <source>Similarity in %1, jittered</source>
        <translation>Similitud en %1, con dispersión</translation>
    </message>
    <message>
        <source>Similarity in %1</source>
        <translation>Similitud en %1</translation>
    </message>
    <message>
        <source>Similarity in the brain</source>
        <translation>Similitud en el cerebro</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>MDS %1 (%2%)</source>
        <translation>MDS %1 (%2%)</translation>
    </message>
    <message>
        <source>the nearer, the more alike in this region</source>
        <translation>más cerca, más parecidos en esta región</translation>
    </message>
    <message>
        <source>the nearer, the more alike in meaning</source>
        <translation>más cerca, más parecidos en significado</translation>
    </message>
    <message>
        <source>With two models or more, this shows how alike they are.</source>
        <translation>Con dos modelos o más, aquí se ve cuánto se parecen.</translation>
    </message>
    <message>
        <source>How alike the models are</source>
        <translation>Cuánto se parecen los modelos</translation>
    </message>
    <message>
        <source>over all pairs of stimuli</source>
        <translation>sobre todos los pares de estímulos</translation>
    </message>
    <message>
        <source>Models, in the same order</source>
        <translation>Modelos, en el mismo orden</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>Pairs that it has not seen</source>
        <translation>Pares que no ha visto</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Exactitud (%)</translation>
    </message>
    <message>
        <source>the commonest label</source>
        <translation>la etiqueta más común</translation>
    </message>
    <message>
        <source>Trials (%)</source>
        <translation>Ensayos (%)</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3%</source>
        <translation>%1 tomado por %2: %3 %</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Answer, in the same order</source>
        <translation>Respuesta, en el mismo orden</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Clase real</translation>
    </message>
    <message>
        <source>Accuracy by run</source>
        <translation>Acierto por serie</translation>
    </message>
    <message>
        <source>Accuracy by repetition</source>
        <translation>Acierto por repetición</translation>
    </message>
    <message>
        <source>Held-out run</source>
        <translation>Serie reservada</translation>
    </message>
    <message>
        <source>Held-out repetition</source>
        <translation>Repetición reservada</translation>
    </message>
    <message>
        <source>Told apart (%)</source>
        <translation>Distinguidos (%)</translation>
    </message>
    <message>
        <source>%1 against %2: %3%</source>
        <translation>%1 frente a %2: %3 %</translation>
    </message>
    <message>
        <source>Each pair of classes</source>
        <translation>Cada par de clases</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Held-out trials on the discriminants</source>
        <translation>Ensayos reservados sobre los discriminantes</translation>
    </message>
    <message>
        <source>First discriminant (z)</source>
        <translation>Primer discriminante (z)</translation>
    </message>
    <message>
        <source>Second (z)</source>
        <translation>Segundo (z)</translation>
    </message>
    <message>
        <source>Pattern of %1</source>
        <translation>Patrón de %1</translation>
    </message>
    <message>
        <source>The model does not tell some pairs apart, such as %1. They count 50% whatever the brain does.</source>
        <translation>El modelo no distingue algunos pares, como %1. Cuentan un 50 % haga lo que haga el cerebro.</translation>
    </message>
    <message>
        <source>Each pair is judged only by its likeness to %1 other stimuli. 50% does not mean that the brain confuses the two.</source>
        <translation>Cada par se juzga solo por su parecido con otros %1 estímulos. Un 50 % no significa que el cerebro los confunda.</translation>
    </message>
    <message>
        <source>Which stimuli get confused</source>
        <translation>Qué estímulos se confunden</translation>
    </message>
    <message>
        <source>Give the stimuli table a category column to compare pairs within and between categories.</source>
        <translation>Añada una columna category a la tabla de estímulos para comparar pares dentro de las categorías y entre ellas.</translation>
    </message>
    <message>
        <source>Within and between categories</source>
        <translation>Dentro de y entre categorías</translation>
    </message>
    <message>
        <source>within</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>between</source>
        <translation>entre</translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs</source>
        <translation>
            <numerusform>%1 par</numerusform>
            <numerusform>%1 pares</numerusform>
        </translation>
    </message>
    <message>
        <source>expected on noise; no threshold</source>
        <translation>esperado con ruido; no es un umbral</translation>
    </message>
    <message>
        <source>Point at a cell to see the features that are decoded for its two stimuli.</source>
        <translation>Señale una celda para ver los rasgos decodificados de sus dos estímulos.</translation>
    </message>
    <message>
        <source>Features of %1</source>
        <translation>Rasgos de %1</translation>
    </message>
    <message>
        <source>decoded by a fit that saw neither</source>
        <translation>decodificados por un ajuste que no vio ninguno de los dos</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor real</translation>
    </message>
    <message>
        <source>Decoded value</source>
        <translation>Valor decodificado</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>iguales</translation>
    </message>
    <message>
        <source>Accuracy by number of components</source>
        <translation>Exactitud por número de componentes</translation>
    </message>
    <message>
        <source>Add a transformer, or features with several layers, to see the score layer by layer.</source>
        <translation>Añada un transformer, o rasgos con varias capas, para ver la puntuación capa por capa.</translation>
    </message>
    <message>
        <source>Score by layer</source>
        <translation>Puntuación por capa</translation>
    </message>
    <message>
        <source>Score by size</source>
        <translation>Puntuación por tamaño</translation>
    </message>
    <message>
        <source>taking the best of these flatters the score</source>
        <translation>tomar el mejor de estos infla la puntuación</translation>
    </message>
    <message>
        <source>best, chosen within the folds</source>
        <translation>mejor, elegida en los pliegues</translation>
    </message>
    <message>
        <source>the number that the bars use</source>
        <translation>el número que usan las barras</translation>
    </message>
    <message>
        <source>Motion is not estimated for this participant.</source>
        <translation>No se estima el movimiento de este participante.</translation>
    </message>
    <message>
        <source>Framewise displacement</source>
        <translation>Desplazamiento entre volúmenes</translation>
    </message>
    <message>
        <source>Motion since the first volume</source>
        <translation>Movimiento desde el primer volumen</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>cabeceo</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>alabeo</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>guiñada</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>mean %1 mm, %2 above 0.5 mm</source>
        <translation>media %1 mm, %2 por encima de 0.5 mm</translation>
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
        <translation>mm, grados</translation>
    </message>
    <message>
        <source>next run</source>
        <translation>serie siguiente</translation>
    </message>
    <message>
        <source>A story has no trials, and so no design.</source>
        <translation>Una historia no tiene ensayos, ni por tanto diseño.</translation>
    </message>
    <message>
        <source>Design of run %1</source>
        <translation>Diseño de la serie %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 trials, TR %2 s</source>
        <translation>
            <numerusform>%1 ensayo, TR %2 s</numerusform>
            <numerusform>%1 ensayos, TR %2 s</numerusform>
        </translation>
    </message>
    <message>
        <source>Trials, then drifts and confounds</source>
        <translation>Ensayos, luego derivas y confusores</translation>
    </message>
    <message>
        <source>Share of its peak</source>
        <translation>Proporción de su pico</translation>
    </message>
    <message>
        <source>Template&apos;s edges</source>
        <translation>Bordes de la plantilla</translation>
    </message>
    <message>
        <source>Mean over deviation</source>
        <translation>Media entre desviación</translation>
    </message>
    <message>
        <source>Temporal SNR</source>
        <translation>SNR temporal</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 de los %2</translation>
    </message>
    <message>
        <source>%1 pooled</source>
        <translation>%1 en conjunto</translation>
    </message>
    <message>
        <source>circular region</source>
        <translation>región circular</translation>
    </message>
    <message>
        <source>MNI atlas, but the data&apos;s space is not stated</source>
        <translation>atlas MNI, pero no se indica el espacio de los datos</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n/d</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>indecidible</translation>
    </message>
    <message>
        <source>Other stimuli</source>
        <translation>Otros estímulos</translation>
    </message>
    <message>
        <source>The design&apos;s noise</source>
        <translation>Ruido del diseño</translation>
    </message>
    <message>
        <source>Other participants</source>
        <translation>Otros participantes</translation>
    </message>
    <message>
        <source>No score, because %1.</source>
        <translation>No hay puntuación, porque %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shuffles</source>
        <translation>
            <numerusform>%1 permutación</numerusform>
            <numerusform>%1 permutaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 shuffles</source>
        <translation>%1 de %2 permutaciones</translation>
    </message>
    <message>
        <source>p over stimuli only</source>
        <translation>p solo sobre estímulos</translation>
    </message>
    <message>
        <source>in these participants</source>
        <translation>en estos participantes</translation>
    </message>
    <message>
        <source>In this design, 95% of the scores on noise are at most %1</source>
        <translation>En este diseño, el 95 % de las puntuaciones con ruido son como mucho %1</translation>
    </message>
    <message>
        <source>95% of the shuffles score at most %1</source>
        <translation>El 95% de las permutaciones puntúa como máximo %1</translation>
    </message>
    <message>
        <source>noise ceiling: %1 to %2</source>
        <translation>techo de ruido: de %1 a %2</translation>
    </message>
    <message>
        <source>estimate from %1 of %2 pairs</source>
        <translation>estimación con %1 de %2 pares</translation>
    </message>
    <message numerus="yes">
        <source>%1 components</source>
        <translation>
            <numerusform>%1 componente</numerusform>
            <numerusform>%1 componentes</numerusform>
        </translation>
    </message>
    <message>
        <source>RSA measures how well the model and the brain agree on which stimuli are alike.</source>
        <translation>El RSA mide cuánto coinciden el modelo y el cerebro en qué estímulos se parecen.</translation>
    </message>
    <message>
        <source>Rank accuracy is the share of the other stimuli that fit a prediction worse than the true one.</source>
        <translation>La exactitud de rango es la proporción de los demás estímulos que se ajustan a una predicción peor que el verdadero.</translation>
    </message>
    <message>
        <source>Accuracy is the share of held-out pairs that are matched to the right stimuli.</source>
        <translation>La exactitud es la proporción de pares reservados que se asignan a los estímulos correctos.</translation>
    </message>
    <message>
        <source>the design&apos;s noise, scaled to fit</source>
        <translation>ruido del diseño, a escala</translation>
    </message>
    <message>
        <source>chance, to the 95th percentile</source>
        <translation>azar, hasta el percentil 95</translation>
    </message>
    <message>
        <source>Noise ceiling: %1 to %2. Given the noise, even the true model would score in this range.</source>
        <translation>Techo de ruido: de %1 a %2. Dado el ruido, incluso el modelo verdadero puntuaría en este intervalo.</translation>
    </message>
    <message>
        <source>Point at a p to see which sources of chance it allows for.</source>
        <translation>Señale un p para ver qué fuentes de azar tiene en cuenta.</translation>
    </message>
    <message>
        <source>pooled</source>
        <translation>en conjunto</translation>
    </message>
    <message>
        <source>The labels are shuffled while the region rests.</source>
        <translation>Las etiquetas se permutan mientras la región está quieta.</translation>
    </message>
    <message>
        <source>This analysis has no shuffles. Set their number in its properties.</source>
        <translation>Este análisis no tiene permutaciones. Fije su número en sus propiedades.</translation>
    </message>
    <message>
        <source>%1 with shifted predictions</source>
        <translation>%1 con predicciones desplazadas</translation>
    </message>
    <message>
        <source>%1 with shuffled labels</source>
        <translation>%1 con etiquetas permutadas</translation>
    </message>
    <message>
        <source>in what the covariates leave</source>
        <translation>en lo que dejan las covariables</translation>
    </message>
    <message>
        <source>true labels: %1</source>
        <translation>etiquetas reales: %1</translation>
    </message>
    <message>
        <source>95th percentile: %1</source>
        <translation>percentil 95: %1</translation>
    </message>
    <message>
        <source>Best model</source>
        <translation>Mejor modelo</translation>
    </message>
    <message>
        <source>chance subtracted</source>
        <translation>azar restado</translation>
    </message>
    <message>
        <source>inflated by the design</source>
        <translation>inflado por el diseño</translation>
    </message>
    <message numerus="yes">
        <source>From %1 shuffles.</source>
        <translation>
            <numerusform>A partir de %1 permutación.</numerusform>
            <numerusform>A partir de %1 permutaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pooled map holds only in these participants.</source>
        <translation>Un mapa conjunto solo vale en estos participantes.</translation>
    </message>
    <message>
        <source>It holds only in these participants.</source>
        <translation>Solo vale en estos participantes.</translation>
    </message>
    <message>
        <source>By TFCE over participants, and by shuffles over stimuli.</source>
        <translation>Con TFCE sobre los participantes y con permutaciones sobre los estímulos.</translation>
    </message>
    <message>
        <source>By TFCE over participants, for these stimuli.</source>
        <translation>Con TFCE sobre los participantes, para estos estímulos.</translation>
    </message>
    <message>
        <source>With fewer than %1 participants, nothing can pass.</source>
        <translation>Con menos de %1 participantes, nada puede superarlo.</translation>
    </message>
    <message>
        <source>Peak (mm)</source>
        <translation>Pico (mm)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corregido</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>pooled, fixed effects</source>
        <translation>conjunto, efectos fijos</translation>
    </message>
    <message>
        <source>false discovery q ≤ 0.05</source>
        <translation>falsos descubrimientos q ≤ 0,05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05</source>
        <translation>p por familia ≤ 0,05</translation>
    </message>
    <message>
        <source>family-wise p ≤ 0.05 for these stimuli</source>
        <translation>p por familia ≤ 0,05 para estos estímulos</translation>
    </message>
    <message>
        <source>nothing passes %1, which a small cluster cannot reach with few shuffles</source>
        <translation>nada supera %1, que un clúster pequeño no puede alcanzar con pocas permutaciones</translation>
    </message>
    <message>
        <source>nothing passes %1</source>
        <translation>nada supera %1</translation>
    </message>
    <message>
        <source>a mean of participants has a family-wise threshold, and no false discovery rate</source>
        <translation>una media de participantes tiene un umbral por familia, y no una tasa de falsos descubrimientos</translation>
    </message>
    <message>
        <source>that needs the mean of several participants</source>
        <translation>eso necesita la media de varios participantes</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>t(%1) = %2 over participants, two-sided. It is not corrected for the number of models, nor for having looked around.</source>
        <translation>t(%1) = %2 sobre los participantes, bilateral. No está corregido por el número de modelos ni por haber explorado.</translation>
    </message>
    <message>
        <source>This needs voxels both in the region and in its mirror image.</source>
        <translation>Hacen falta vóxeles tanto en la región como en su reflejo.</translation>
    </message>
    <message>
        <source>Left against right</source>
        <translation>Izquierda frente a derecha</translation>
    </message>
    <message>
        <source>the region and its mirror image</source>
        <translation>la región y su reflejo</translation>
    </message>
    <message>
        <source>the region&apos;s two halves</source>
        <translation>las dos mitades de la región</translation>
    </message>
    <message>
        <source>paired t test, for these stimuli</source>
        <translation>prueba t pareada, para estos estímulos</translation>
    </message>
    <message>
        <source>a test needs two participants</source>
        <translation>una prueba necesita dos participantes</translation>
    </message>
    <message>
        <source>%1, left minus right</source>
        <translation>%1, izquierda menos derecha</translation>
    </message>
    <message>
        <source>false discovery rate: * 0.05, ** 0.01, *** 0.001</source>
        <translation>tasa de falsos descubrimientos: * 0.05, ** 0.01, *** 0.001</translation>
    </message>
    <message>
        <source>highest peak: %1</source>
        <translation>pico más alto: %1</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Aún no hay puntuaciones.</translation>
    </message>
    <message>
        <source>standard error over participants</source>
        <translation>error estándar entre participantes</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>diferencia</translation>
    </message>
    <message>
        <source>difference, with its 95% interval</source>
        <translation>diferencia, con su intervalo del 95 %</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>corrected p</source>
        <translation>p corregido</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>The level that this row is about.</source>
        <translation>El nivel al que se refiere esta fila.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The factor or the difference that is tested.</source>
        <translation>El factor o la diferencia que se contrasta.</translation>
    </message>
    <message>
        <source>What counts as one observation.</source>
        <translation>Qué cuenta como una observación.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadístico</translation>
    </message>
    <message>
        <source>The size of the effect against its error, with the degrees of freedom.</source>
        <translation>El tamaño del efecto frente a su error, con los grados de libertad.</translation>
    </message>
    <message>
        <source>How often an effect this large would arise if there were none.</source>
        <translation>Con qué frecuencia surgiría un efecto así de grande si no hubiera ninguno.</translation>
    </message>
    <message>
        <source>Over units</source>
        <translation>Sobre unidades</translation>
    </message>
    <message>
        <source>The p of the classical test, which holds for these stimuli.</source>
        <translation>El p de la prueba clásica, que vale para estos estímulos.</translation>
    </message>
    <message>
        <source>Over stimuli</source>
        <translation>Sobre estímulos</translation>
    </message>
    <message>
        <source>How often shuffled labels give an effect this large. p is the larger of the two.</source>
        <translation>Con qué frecuencia las etiquetas permutadas dan un efecto tan grande. p es el mayor de los dos.</translation>
    </message>
    <message>
        <source>The p value after allowing for the number of tests.</source>
        <translation>El valor p tras tener en cuenta el número de pruebas.</translation>
    </message>
    <message>
        <source>Sign flips</source>
        <translation>Cambios de signo</translation>
    </message>
    <message>
        <source>The p value from flipping each participant&apos;s sign, which assumes no normal distribution.</source>
        <translation>El valor p obtenido al cambiar el signo de cada participante, que no supone una distribución normal.</translation>
    </message>
    <message>
        <source>Estimate [95%]</source>
        <translation>Estimación [95%]</translation>
    </message>
    <message>
        <source>The mean difference or the slope, with its confidence interval.</source>
        <translation>La diferencia media o la pendiente, con su intervalo de confianza.</translation>
    </message>
    <message>
        <source>Effect size</source>
        <translation>Tam. del efecto</translation>
    </message>
    <message>
        <source>d and dz are in standard deviations; ηp² and R² are shares of the variance.</source>
        <translation>d y dz se miden en desviaciones estándar; ηp² y R² son proporciones de la varianza.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>%1 (circular)</source>
        <translation>%1 (circular)</translation>
    </message>
    <message>
        <source>mean of the participants</source>
        <translation>media de los participantes</translation>
    </message>
    <message>
        <source>Predicted (z)</source>
        <translation>Predicho (z)</translation>
    </message>
    <message>
        <source>Observed (z)</source>
        <translation>Observado (z)</translation>
    </message>
    <message>
        <source>Passages that drive the region</source>
        <translation>Pasajes que activan la región</translation>
    </message>
    <message>
        <source>Scores by region and model</source>
        <translation>Puntuaciones por región y modelo</translation>
    </message>
    <message>
        <source>Only the first %1 regions are plotted.</source>
        <translation>Solo se representan las primeras %1 regiones.</translation>
    </message>
    <message>
        <source>Nothing passes the threshold.</source>
        <translation>Nada supera el umbral.</translation>
    </message>
    <message>
        <source>Clusters at a family-wise p of 0.05</source>
        <translation>Clústeres con p por familia de 0.05</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Voxicon report</source>
        <translation>Informe de Voxicon</translation>
    </message>
    <message>
        <source>Simulated data: these are not real brains</source>
        <translation>Datos simulados: no son cerebros reales</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Archivos de entrada</translation>
    </message>
    <message>
        <source>The study, with every default filled in</source>
        <translation>El estudio, con todos los valores por defecto</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Nuevo estudio</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>cancelado</translation>
    </message>
    <message>
        <source>Add regions</source>
        <translation>Añadir regiones</translation>
    </message>
    <message>
        <source>save the study first, so that the region&apos;s file has a place</source>
        <translation>guarde antes el estudio, para que el archivo de la región tenga un lugar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>se canceló la carga</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Model from a &amp;Transformer…</source>
        <translation>Modelo a partir de un &amp;transformer…</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>Elegir un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Model from Word &amp;Vectors…</source>
        <translation>Modelo de &amp;vectores de palabras…</translation>
    </message>
    <message>
        <source>Choose a file of word vectors</source>
        <translation>Elija un archivo de vectores de palabras</translation>
    </message>
    <message>
        <source>Model from a C&amp;orpus…</source>
        <translation>Modelo de un c&amp;orpus…</translation>
    </message>
    <message>
        <source>Model from an &amp;LSTM…</source>
        <translation>Modelo de una &amp;LSTM…</translation>
    </message>
    <message>
        <source>Model from I&amp;mages…</source>
        <translation>Modelo de i&amp;mágenes…</translation>
    </message>
    <message>
        <source>Model from a &amp;Column of the Stimuli</source>
        <translation>Modelo de una &amp;columna de los estímulos</translation>
    </message>
    <message>
        <source>Baseline: Length</source>
        <translation>Línea base: longitud</translation>
    </message>
    <message>
        <source>Baseline: Position</source>
        <translation>Línea base: posición</translation>
    </message>
    <message>
        <source>Baseline: Word Rate</source>
        <translation>Línea base: tasa de palabras</translation>
    </message>
    <message>
        <source>&amp;Keep the Region on Show</source>
        <translation>Con&amp;servar la región mostrada</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>esfera</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Analysis: Which Model Fits?</source>
        <translation>Análisis: ¿qué modelo encaja?</translation>
    </message>
    <message>
        <source>Analysis: Can It Tell These Apart?</source>
        <translation>Análisis: ¿puede distinguirlos?</translation>
    </message>
    <message>
        <source>Analysis: Where in the Brain?</source>
        <translation>Análisis: ¿dónde en el cerebro?</translation>
    </message>
    <message>
        <source>Searchlight: %1</source>
        <translation>Searchlight: %1</translation>
    </message>
    <message>
        <source>Choose the folder that has a folder of images for each word</source>
        <translation>Elija la carpeta que tiene una carpeta de imágenes por palabra</translation>
    </message>
    <message>
        <source>Choose the image network</source>
        <translation>Elija la red de imágenes</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>What matched</source>
        <translation>Qué coincidió</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Way to the template</source>
        <translation>Paso a la plantilla</translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation>Añadir al estudio</translation>
    </message>
    <message>
        <source>in MNI space already</source>
        <translation>ya en espacio MNI</translation>
    </message>
    <message>
        <source>on a mesh of the cortex</source>
        <translation>en una malla de la corteza</translation>
    </message>
    <message>
        <source>fMRIPrep&apos;s transform</source>
        <translation>transformación de fMRIPrep</translation>
    </message>
    <message>
        <source>registration through the anatomy</source>
        <translation>registro mediante la anatomía</translation>
    </message>
    <message>
        <source>none: there is no anatomy</source>
        <translation>ninguno: no hay anatomía</translation>
    </message>
    <message>
        <source>Different words</source>
        <translation>Palabras distintas</translation>
    </message>
    <message numerus="yes">
        <source>%1 participants will be prepared in the background. Nothing is written into their folder.</source>
        <translation>
            <numerusform>Se preparará %1 participante en segundo plano. No se escribe nada en su carpeta.</numerusform>
            <numerusform>Se prepararán %1 participantes en segundo plano. No se escribe nada en su carpeta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The events are too dense to be trials, so they are taken as the words of stories.</source>
        <translation>Los eventos son demasiado densos para ser ensayos, así que se toman como palabras de historias.</translation>
    </message>
    <message>
        <source>Find the meshes…</source>
        <translation>Buscar las mallas…</translation>
    </message>
    <message>
        <source>Find the raw dataset…</source>
        <translation>Buscar los datos en bruto…</translation>
    </message>
    <message>
        <source>Background image</source>
        <translation>Imagen de fondo</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Keep this sphere as a region of the study (K)</source>
        <translation>Conservar esta esfera como región del estudio (K)</translation>
    </message>
    <message>
        <source>How the brain is shown</source>
        <translation>Cómo se muestra el cerebro</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Fit the whole brain</source>
        <translation>Encuadrar todo el cerebro</translation>
    </message>
    <message>
        <source>Show the whole brain. Zoom with Ctrl and the wheel; pan with the right button.</source>
        <translation>Muestra todo el cerebro. Amplíe con Ctrl y la rueda; desplace con el botón derecho.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>The background, and the map&apos;s colours, range and threshold</source>
        <translation>El fondo, y los colores, el rango y el umbral del mapa</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Cerebro</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>Sin mapa</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>a brain in a figure shows a map. Choose one above the brain, or run a searchlight</source>
        <translation>un cerebro en una figura muestra un mapa. Elija uno encima del cerebro, o ejecute un searchlight</translation>
    </message>
    <message>
        <source>Choose a map: NIfTI, CIFTI, or both hemispheres&apos; GIFTI</source>
        <translation>Elija un mapa: NIfTI, CIFTI o el GIFTI de ambos hemisferios</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>ANOVA F</source>
        <translation>F del ANOVA</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>pintada</translation>
    </message>
    <message>
        <source>Outline the atlas</source>
        <translation>Perfilar el atlas</translation>
    </message>
    <message>
        <source>Save the map…</source>
        <translation>Guardar el mapa…</translation>
    </message>
    <message>
        <source>Own anatomy</source>
        <translation>Anatomía propia</translation>
    </message>
    <message>
        <source>Mean of the data</source>
        <translation>Media de los datos</translation>
    </message>
    <message>
        <source>MNI template</source>
        <translation>Plantilla MNI</translation>
    </message>
    <message>
        <source>Score by voxel</source>
        <translation>Puntuación por vóxel</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>green: selected in %1</source>
        <translation>verde: seleccionados en %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Progress of the training</source>
        <translation>Progreso del entrenamiento</translation>
    </message>
    <message>
        <source>The loss shows here during training.</source>
        <translation>La pérdida aparece aquí durante el entrenamiento.</translation>
    </message>
    <message>
        <source>The accuracy shows here after each epoch.</source>
        <translation>La exactitud aparece aquí tras cada época.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>cancelled. The best epoch so far is saved</source>
        <translation>cancelado. Se guardó la mejor época hasta ahora</translation>
    </message>
    <message>
        <source>Stop the work that is running?</source>
        <translation>¿Detener el trabajo en curso?</translation>
    </message>
    <message>
        <source>Counts the company that each word keeps, weights it by positive mutual information and reduces it by SVD.</source>
        <translation>Cuenta en qué compañía aparece cada palabra, lo pondera por información mutua positiva y lo reduce por SVD.</translation>
    </message>
    <message>
        <source>Train an LSTM</source>
        <translation>Entrenar una LSTM</translation>
    </message>
    <message>
        <source>The network learns whether one sentence follows from another. Its last hidden state then serves as the meaning of a phrase.</source>
        <translation>La red aprende si una oración se sigue de otra. Su último estado oculto sirve luego como significado de una frase.</translation>
    </message>
    <message>
        <source>Similarity in the model</source>
        <translation>Similitud en el modelo</translation>
    </message>
    <message>
        <source>Null distribution</source>
        <translation>Distribución nula</translation>
    </message>
    <message>
        <source>Null distribution of the pooled score</source>
        <translation>Distribución nula de la puntuación conjunta</translation>
    </message>
    <message>
        <source>Decoded features</source>
        <translation>Rasgos decodificados</translation>
    </message>
    <message>
        <source>Choose a decoding or regression analysis to see which stimuli are told apart.</source>
        <translation>Elija un análisis de decodificación o de regresión para ver qué estímulos se distinguen.</translation>
    </message>
    <message>
        <source>Map of the stimuli in this region</source>
        <translation>Mapa de los estímulos en esta región</translation>
    </message>
    <message>
        <source>Map of the stimuli in the model</source>
        <translation>Mapa de los estímulos en el modelo</translation>
    </message>
    <message>
        <source>Choose a PLS analysis to see how its accuracy depends on the number of components.</source>
        <translation>Elija un análisis PLS para ver cómo depende su exactitud del número de componentes.</translation>
    </message>
    <message>
        <source>Choose an encoding analysis to see what it predicts for this region.</source>
        <translation>Elija un análisis de codificación para ver qué predice para esta región.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>What is alike?</source>
        <translation>¿Qué se parece?</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>What does it follow?</source>
        <translation>¿A qué sigue?</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Map of meaning</source>
        <translation>Mapa del significado</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>¿Es azar?</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Map of words</source>
        <translation>Mapa léxico</translation>
    </message>
    <message>
        <source>Which model?</source>
        <translation>¿Qué modelo?</translation>
    </message>
    <message>
        <source>What is predicted?</source>
        <translation>¿Qué se predice?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>Texto nuevo</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>¿Dónde?</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Each image is predicted by a fit that never saw that stimulus.</source>
        <translation>Cada imagen se predice con un ajuste que nunca vio ese estímulo.</translation>
    </message>
    <message>
        <source>Choose an analysis with PLS, ridge or least squares to see what a model predicts of the brain.</source>
        <translation>Elija un análisis con PLS, ridge o mínimos cuadrados para ver qué predice un modelo del cerebro.</translation>
    </message>
    <message>
        <source>Each cell says how alike the region&apos;s patterns are for two stimuli.</source>
        <translation>Cada celda indica cuánto se parecen los patrones de la región para dos estímulos.</translation>
    </message>
    <message>
        <source>Each cell says how alike two stimuli are in the model.</source>
        <translation>Cada celda indica cuánto se parecen dos estímulos en el modelo.</translation>
    </message>
    <message>
        <source>If the model explains the region, pairs that are alike in it are alike in the brain too, and the cloud rises.</source>
        <translation>Si el modelo explica la región, los pares parecidos en él también lo son en el cerebro, y la nube asciende.</translation>
    </message>
    <message>
        <source>These are the scores that come by chance; p is at least the share of them that reach the true score.</source>
        <translation>Estas son las puntuaciones que salen por azar; p es al menos la proporción que alcanza la puntuación real.</translation>
    </message>
    <message>
        <source>Trials that are close in time, share a run, or are alike in number or length have like noise. If that pattern resembles the model, noise alone scores well.</source>
        <translation>Los ensayos cercanos en el tiempo, de una misma serie o parecidos en número o duración tienen un ruido parecido. Si ese patrón se parece al modelo, el ruido por sí solo puntúa bien.</translation>
    </message>
    <message>
        <source>A 95% interval shows how far a score would vary with other participants and stimuli; q is the false discovery rate of a difference.</source>
        <translation>Un intervalo del 95% muestra cuánto variaría una puntuación con otros participantes y estímulos; q es la tasa de falsos descubrimientos de una diferencia.</translation>
    </message>
    <message>
        <source>The variance that a model explains is split into what only it explains and what others explain too.</source>
        <translation>La varianza que explica un modelo se divide en lo que solo él explica y lo que también explican otros.</translation>
    </message>
    <message>
        <source>How well two halves of the repetitions agree on which stimuli are alike; near 0, the region holds little but noise.</source>
        <translation>Cuánto coinciden dos mitades de las repeticiones en qué estímulos se parecen; cerca de 0, la región contiene poco más que ruido.</translation>
    </message>
    <message>
        <source>Stimuli are placed so that those which are alike lie near each other.</source>
        <translation>Los estímulos se colocan de modo que los parecidos queden cerca.</translation>
    </message>
    <message>
        <source>The share of cases in which two stimuli are told apart; a coin would reach 50%.</source>
        <translation>La proporción de casos en que se distinguen dos estímulos; una moneda lograría el 50%.</translation>
    </message>
    <message>
        <source>Features that are read from the brain rightly lie on the dashed line.</source>
        <translation>Los rasgos que se leen bien del cerebro caen sobre la línea discontinua.</translation>
    </message>
    <message>
        <source>More components fit more detail, and at last the noise.</source>
        <translation>Más componentes ajustan más detalle y, al final, el ruido.</translation>
    </message>
    <message>
        <source>The score of the region on the left minus that of its mirror image on the right.</source>
        <translation>La puntuación de la región a la izquierda menos la de su reflejo a la derecha.</translation>
    </message>
    <message>
        <source>The mean scores that the test is about; a standard error shows how far a mean would vary with other participants.</source>
        <translation>Las puntuaciones medias de las que trata la prueba; el error estándar muestra cuánto variaría una media con otros participantes.</translation>
    </message>
    <message>
        <source>How far the head has shifted and turned since the first volume.</source>
        <translation>Cuánto se ha desplazado y girado la cabeza desde el primer volumen.</translation>
    </message>
    <message>
        <source>How far the head moves from one volume to the next; above 0.5 mm, a volume is often spoiled.</source>
        <translation>Cuánto se mueve la cabeza de un volumen al siguiente; por encima de 0.5 mm, el volumen suele estropearse.</translation>
    </message>
    <message>
        <source>Each column is a time course whose size is estimated in every voxel.</source>
        <translation>Cada columna es un curso temporal cuya magnitud se estima en cada vóxel.</translation>
    </message>
    <message>
        <source>Voxicon studies</source>
        <translation>Estudios de Voxicon</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rchivo</translation>
    </message>
    <message>
        <source>&amp;New Study</source>
        <translation>&amp;Nuevo estudio</translation>
    </message>
    <message>
        <source>New from a &amp;Template</source>
        <translation>Nuevo desde &amp;plantilla</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>&amp;Abrir estudio…</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Abrir un estudio</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Abrir la &amp;demo</translation>
    </message>
    <message>
        <source>Open the Stor&amp;y Demo</source>
        <translation>Abrir la demo de una &amp;historia</translation>
    </message>
    <message>
        <source>Open &amp;Merged Results…</source>
        <translation>Abrir resultados co&amp;mbinados…</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Carpeta para los resultados</translation>
    </message>
    <message>
        <source>Add &amp;Images and Tables…</source>
        <translation>Añadir &amp;imágenes y tablas…</translation>
    </message>
    <message>
        <source>Add images and tables</source>
        <translation>Añadir imágenes y tablas</translation>
    </message>
    <message>
        <source>Add a &amp;BIDS or SPM Folder…</source>
        <translation>Añadir carpeta &amp;BIDS o SPM…</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Re&amp;load the Files</source>
        <translation>Recargar &amp;los archivos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Run All and &amp;Export…</source>
        <translation>Ejecutar todo y &amp;exportar…</translation>
    </message>
    <message>
        <source>&amp;Write a Report…</source>
        <translation>Escribir &amp;un informe…</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Escribir un informe</translation>
    </message>
    <message>
        <source>Export a &amp;Figure or Table</source>
        <translation>Exportar una &amp;figura o tabla</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Sus datos</translation>
    </message>
    <message>
        <source>Drop files or a folder on this window, or choose them.</source>
        <translation>Suelte archivos o una carpeta en esta ventana, o elíjalos.</translation>
    </message>
    <message>
        <source>Unfinished export</source>
        <translation>Exportación sin terminar</translation>
    </message>
    <message>
        <source>Quit When Written</source>
        <translation>Salir al terminar</translation>
    </message>
    <message>
        <source>Quit Now</source>
        <translation>Salir ahora</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>no table has a column &quot;%1&quot;. They have %2</source>
        <translation>ninguna tabla tiene una columna &quot;%1&quot;. Tienen %2</translation>
    </message>
    <message>
        <source>--role takes FILE=ROLE, where the role is one of %1</source>
        <translation>--role espera ARCHIVO=PAPEL, donde el papel es uno de estos: %1</translation>
    </message>
    <message>
        <source>it cannot take the role &quot;%1&quot;. %2</source>
        <translation>no puede tomar el papel «%1». %2</translation>
    </message>
    <message>
        <source>no file is called &quot;%1&quot;</source>
        <translation>ningún archivo se llama «%1»</translation>
    </message>
    <message>
        <source>--holds takes FILE=similarities or FILE=dissimilarities</source>
        <translation>--holds espera ARCHIVO=similarities o ARCHIVO=dissimilarities</translation>
    </message>
    <message>
        <source>it is not sorted by &quot;%1&quot;, so the patterns may be in another order than its rows. Sort it as they are or, if it is, give --keep-order</source>
        <translation>no está ordenada por «%1», así que los patrones pueden seguir otro orden que sus filas. Ordénela como ellos o, si ya lo está, indique --keep-order</translation>
    </message>
    <message>
        <source>nothing says what these hold: %1</source>
        <translation>nada indica qué contienen estas: %1</translation>
    </message>
    <message>
        <source>there are no images or tables here</source>
        <translation>aquí no hay imágenes ni tablas</translation>
    </message>
    <message>
        <source>say which space the images are in: --space mni, or --space native</source>
        <translation>indique en qué espacio están las imágenes: --space mni, o --space native</translation>
    </message>
    <message>
        <source>a matrix does not say what its TR is. Give --tr, in seconds</source>
        <translation>una matriz no dice cuál es su TR. Indique --tr, en segundos</translation>
    </message>
    <message>
        <source>the study cannot run yet: %1</source>
        <translation>el estudio aún no se puede ejecutar: %1</translation>
    </message>
    <message>
        <source>give either files and folders, or --bids</source>
        <translation>indique archivos y carpetas, o bien --bids</translation>
    </message>
    <message>
        <source>Make a study of files, or of a BIDS folder</source>
        <translation>Crear un estudio con archivos, o con una carpeta BIDS</translation>
    </message>
    <message>
        <source>Images, tables and folders, whose roles are guessed as in the window</source>
        <translation>Imágenes, tablas y carpetas, cuyo papel se deduce como en la ventana</translation>
    </message>
    <message>
        <source>For files, mni or native. For fMRIPrep&apos;s outputs, the one to take</source>
        <translation>Para archivos, mni o native. Para salidas de fMRIPrep, el que se toma</translation>
    </message>
    <message>
        <source>What square matrices hold, as in &apos;S*.npy=dissimilarities&apos;; repeat it for more</source>
        <translation>Qué contienen las matrices cuadradas, como &apos;S*.npy=dissimilarities&apos;; repítalo para más</translation>
    </message>
    <message>
        <source>Another role than the guessed one, as in &apos;rater*.csv=model-matrix&apos;; repeat it for more</source>
        <translation>Otro papel distinto del supuesto, como &apos;rater*.csv=model-matrix&apos;; repítalo para más</translation>
    </message>
    <message>
        <source>The patterns are in the order of the trials table&apos;s rows, whatever its times say</source>
        <translation>Los patrones siguen el orden de las filas de la tabla de ensayos, digan lo que digan sus tiempos</translation>
    </message>
    <message>
        <source>Seconds from one volume to the next, for runs that are matrices</source>
        <translation>Segundos entre un volumen y el siguiente, para series que son matrices</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Guardar el estudio</translation>
    </message>
    <message>
        <source>The study&apos;s file has been changed since. Saving will keep a copy of it.</source>
        <translation>El archivo del estudio ha cambiado desde entonces. Al guardar se conservará una copia.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>another program had changed the file; %1</source>
        <translation>otro programa había cambiado el archivo; %1</translation>
    </message>
    <message>
        <source>Wrote scores.tsv and provenance.json to %1</source>
        <translation>Se escribieron scores.tsv y provenance.json en %1</translation>
    </message>
    <message>
        <source>Results are still being exported. Quit when they are written?</source>
        <translation>Aún se están exportando resultados. ¿Salir cuando estén escritos?</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Estudios recientes</translation>
    </message>
    <message>
        <source>Go on where you left off.</source>
        <translation>Continúe donde lo dejó.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>A few minutes each, on live results.</source>
        <translation>Unos minutos cada una, con resultados en vivo.</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson…</source>
        <translation>&amp;Abrir una lección…</translation>
    </message>
    <message>
        <source>Voxicon ended before the changes to &quot;%1&quot; were saved. Bring them back?</source>
        <translation>Voxicon se cerró antes de guardar los cambios de &quot;%1&quot;. ¿Recuperarlos?</translation>
    </message>
    <message>
        <source>Where are the files now?</source>
        <translation>¿Dónde están ahora los archivos?</translation>
    </message>
    <message>
        <source>Find the moved files</source>
        <translation>Buscar los archivos movidos</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Tanteo</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>Adivine la palabra</translation>
    </message>
    <message>
        <source>Vote %1</source>
        <translation>Votar %1</translation>
    </message>
    <message>
        <source>The model&apos;s reasons</source>
        <translation>Las razones del modelo</translation>
    </message>
    <message>
        <source>A is &quot;%1&quot;, B is &quot;%2&quot;</source>
        <translation>A es &quot;%1&quot;, B es &quot;%2&quot;</translation>
    </message>
    <message>
        <source>The brain made these two images for two words. Below, see which other words&apos; images each resembles, and what each word resembles in meaning. Which is which? Vote with 1 or 2.</source>
        <translation>El cerebro produjo estas dos imágenes para dos palabras. Abajo, vea a las imágenes de qué otras palabras se parece cada una, y a qué se parece cada palabra en significado. ¿Cuál es cuál? Vote con 1 o 2.</translation>
    </message>
    <message>
        <source>The model adds up how well the clues match: %1 for the first pairing, and %2 for the second. It picks: %3. Is that right?</source>
        <translation>El modelo suma cuánto encajan las pistas: %1 para la primera opción y %2 para la segunda. Elige: %3. ¿Acierta?</translation>
    </message>
    <message>
        <source>✓ The model is right</source>
        <translation>✓ El modelo acierta</translation>
    </message>
    <message>
        <source>✗ The model is wrong</source>
        <translation>✗ El modelo falla</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>acierto</translation>
    </message>
    <message>
        <source>Both pairings match equally well, so the model cannot choose. That counts one half.</source>
        <translation>Ambos emparejamientos coinciden igual de bien, así que el modelo no puede elegir. Eso cuenta medio punto.</translation>
    </message>
    <message>
        <source>The truth: %1. The class: %2. The model: %3.</source>
        <translation>La verdad: %1. La clase: %2. El modelo: %3.</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>Here are the means of two classes, and one trial that is in neither mean. Which class is it? Vote with 1 or 2.</source>
        <translation>Aquí están las medias de dos clases y un ensayo que no entra en ninguna. ¿De qué clase es? Vote con 1 o 2.</translation>
    </message>
    <message>
        <source>The classifier learned from the same trials as the means. It says: %1.</source>
        <translation>El clasificador aprendió de los mismos ensayos que forman las medias. Dice: %1.</translation>
    </message>
    <message>
        <source>Class %1 : %2 model · Rounds: %3</source>
        <translation>Clase %1 : %2 modelo · Rondas: %3</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Clic o arrastre</translation>
    </message>
    <message>
        <source>Move the sphere</source>
        <translation>Mover la esfera</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move it by 2 mm; with Shift, by 10</source>
        <translation>Moverla 2 mm; con Mayús, 10</translation>
    </message>
    <message>
        <source>Wheel, Page Up, Page Down</source>
        <translation>Rueda, Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>Move it through the slices</source>
        <translation>Moverla por los cortes</translation>
    </message>
    <message>
        <source>Shift + wheel, [, ]</source>
        <translation>Mayús + rueda, [, ]</translation>
    </message>
    <message>
        <source>Change its radius</source>
        <translation>Cambiar su radio</translation>
    </message>
    <message>
        <source>Ctrl + wheel, +, −</source>
        <translation>Ctrl + rueda, +, −</translation>
    </message>
    <message>
        <source>Zoom a slice or a plot</source>
        <translation>Ampliar un corte o un gráfico</translation>
    </message>
    <message>
        <source>Right or middle drag</source>
        <translation>Arrastre derecho o central</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Keep the sphere as a region</source>
        <translation>Conservar la esfera como región</translation>
    </message>
    <message>
        <source>Right click, menu key</source>
        <translation>Clic derecho, tecla de menú</translation>
    </message>
    <message>
        <source>Copy or export a figure or table</source>
        <translation>Copiar o exportar una figura o tabla</translation>
    </message>
    <message>
        <source>Click a bar</source>
        <translation>Clic en una barra</translation>
    </message>
    <message>
        <source>Look closer at that model</source>
        <translation>Ver ese modelo de cerca</translation>
    </message>
    <message>
        <source>Point at a bar, dot or cell</source>
        <translation>Señalar una barra, punto o celda</translation>
    </message>
    <message>
        <source>See its numbers</source>
        <translation>Ver sus números</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>Ma&amp;nual</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>&amp;About Voxicon</source>
        <translation>&amp;Acerca de Voxicon</translation>
    </message>
    <message>
        <source>About Voxicon</source>
        <translation>Acerca de Voxicon</translation>
    </message>
    <message>
        <source>Voxicon %1 shows which model of meaning explains which part of the brain. It is free software under the GNU General Public License, version 3 or later.

The brain template is ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</source>
        <translation>Voxicon %1 muestra qué modelo del significado explica qué parte del cerebro. Es software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.

La plantilla cerebral es ICBM 2009a (Fonov et al. 2011), © 1993–2004 Louis Collins, McConnell Brain Imaging Centre, Montreal Neurological Institute, McGill University.</translation>
    </message>
    <message>
        <source>The cortex is FreeSurfer&apos;s fsaverage5 (Fischl et al. 1999), under license from The General Hospital Corporation.</source>
        <translation>La corteza es fsaverage5 de FreeSurfer (Fischl et al. 1999), con licencia de The General Hospital Corporation.</translation>
    </message>
    <message>
        <source>The German, Spanish and Chinese texts are model-translated.</source>
        <translation>Los textos en alemán, español y chino están traducidos por un modelo de IA.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Cómo se leyó el archivo</translation>
    </message>
    <message>
        <source>Space of the images</source>
        <translation>Espacio de las imágenes</translation>
    </message>
    <message>
        <source>Add files to the study</source>
        <translation>Añadir archivos al estudio</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>MNI: normalised to the template</source>
        <translation>MNI: normalizado a la plantilla</translation>
    </message>
    <message>
        <source>Native: each participant&apos;s own</source>
        <translation>Nativo: el de cada participante</translation>
    </message>
    <message>
        <source>Which space are the brain images in?</source>
        <translation>¿En qué espacio están las imágenes cerebrales?</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>How long from one volume to the next (TR)?</source>
        <translation>¿Cuánto pasa de un volumen al siguiente (TR)?</translation>
    </message>
    <message>
        <source>What its cells are</source>
        <translation>Qué son sus celdas</translation>
    </message>
    <message>
        <source>Choose what its cells are…</source>
        <translation>Elija qué son sus celdas…</translation>
    </message>
    <message>
        <source>Dissimilarities: the larger, the less alike</source>
        <translation>Disimilitudes: cuanto mayores, menos parecido</translation>
    </message>
    <message>
        <source>Similarities: the larger, the more alike</source>
        <translation>Similitudes: cuanto mayores, más parecido</translation>
    </message>
    <message>
        <source>The patterns are in the order of this table&apos;s rows</source>
        <translation>Los patrones siguen el orden de las filas de esta tabla</translation>
    </message>
    <message>
        <source>Role of the selected files</source>
        <translation>Papel de los seleccionados</translation>
    </message>
    <message>
        <source>Check what each file is. Files with the same name in the third column belong to one participant.</source>
        <translation>Compruebe qué es cada archivo. Los que tienen el mismo nombre en la tercera columna son de un mismo participante.</translation>
    </message>
    <message>
        <source>The stimulus or word is in</source>
        <translation>El estímulo o la palabra está en</translation>
    </message>
    <message>
        <source>The run is in</source>
        <translation>La serie está en</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>Cannot be read; select it to see why</source>
        <translation>No se puede leer; selecciónelo para ver por qué</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Función de %1</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>Nombre para %1</translation>
    </message>
    <message>
        <source>all that need it</source>
        <translation>todos los que lo necesiten</translation>
    </message>
    <message>
        <source>The usual column</source>
        <translation>La columna habitual</translation>
    </message>
    <message>
        <source>%1, as it was read</source>
        <translation>%1, tal como se leyó</translation>
    </message>
    <message>
        <source>A matrix does not say what its TR is. Type it in, in seconds.</source>
        <translation>Una matriz no indica su TR. Escríbalo, en segundos.</translation>
    </message>
    <message>
        <source>Matching the stimuli…</source>
        <translation>Cotejando los estímulos…</translation>
    </message>
    <message>
        <source>Everything matches. Stories: %1, with %2 volumes to analyse. Participants: %3. Models: %4.</source>
        <translation>Todo coincide. Historias: %1, con %2 volúmenes que analizar. Participantes: %3. Modelos: %4.</translation>
    </message>
    <message>
        <source>Everything matches. Stimuli: %1. Participants: %2. Models: %3.</source>
        <translation>Todo coincide. Estímulos: %1. Participantes: %2. Modelos: %3.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Excluidos: %1.</translation>
    </message>
    <message>
        <source>Now choose the space of the images.</source>
        <translation>Elija ahora el espacio de las imágenes.</translation>
    </message>
    <message>
        <source>Leave them out for everyone</source>
        <translation>Excluirlos para todos</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Problem with the study</source>
        <translation>Problema con el estudio</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Model &amp;Workbench…</source>
        <translation>&amp;Taller de modelos…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Drag on the brain to move the sphere · Shift + wheel: radius · K: keep it · F1: help</source>
        <translation>Arrastre en el cerebro para mover la esfera · Mayús + rueda: radio · K: conservarla · F1: ayuda</translation>
    </message>
    <message>
        <source>Right-click a figure or table to export it · F11: present · F1: help</source>
        <translation>Clic derecho en una figura o tabla para exportarla · F11: presentar · F1: ayuda</translation>
    </message>
    <message>
        <source>Click a bar to look closer at its model · F1: help</source>
        <translation>Haga clic en una barra para ver su modelo de cerca · F1: ayuda</translation>
    </message>
    <message>
        <source>%1 You can drop files or folders on this window.</source>
        <translation>%1 Puede soltar archivos o carpetas en esta ventana.</translation>
    </message>
    <message>
        <source>Tools → Model Workbench shows the models alone.</source>
        <translation>Herramientas → Taller de modelos muestra los modelos por sí solos.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Find the moved files…</source>
        <translation>Buscar archivos movidos…</translation>
    </message>
    <message>
        <source>Leave out stimuli</source>
        <translation>Excluir estímulos</translation>
    </message>
    <message>
        <source>Show its settings</source>
        <translation>Ver sus ajustes</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>Nueva figura</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Edit the figure</source>
        <translation>Editar la figura</translation>
    </message>
    <message>
        <source>Right-click a plot or the brain, and choose &quot;Add to the Figure&quot;. Its panels are saved with the study, and are drawn again whenever the data changes.</source>
        <translation>Haga clic derecho en un gráfico o en el cerebro y elija «Añadir a la figura». Sus paneles se guardan con el estudio y se redibujan cuando cambian los datos.</translation>
    </message>
    <message>
        <source>This shows for a study of stories.</source>
        <translation>Esto se muestra en un estudio de historias.</translation>
    </message>
    <message>
        <source>Order by Category</source>
        <translation>Ordenar por categoría</translation>
    </message>
    <message>
        <source>Cluster by the Model</source>
        <translation>Agrupar según el modelo</translation>
    </message>
    <message>
        <source>Cluster by the Brain</source>
        <translation>Agrupar según el cerebro</translation>
    </message>
    <message>
        <source>This region</source>
        <translation>Esta región</translation>
    </message>
    <message>
        <source>%1 mm disc at left vertex %2</source>
        <translation>disco de %1 mm en el vértice izquierdo %2</translation>
    </message>
    <message>
        <source>%1 mm disc at right vertex %2</source>
        <translation>disco de %1 mm en el vértice derecho %2</translation>
    </message>
    <message>
        <source>%1 mm sphere at %2, %3, %4</source>
        <translation>Esfera de %1 mm en %2, %3, %4</translation>
    </message>
    <message>
        <source>Use this participant</source>
        <translation>Usar este participante</translation>
    </message>
    <message>
        <source>Use this run</source>
        <translation>Usar esta serie</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Design matrix</source>
        <translation>Matriz de diseño</translation>
    </message>
    <message>
        <source>This participant is left out of every analysis.</source>
        <translation>Este participante está excluido de todos los análisis.</translation>
    </message>
    <message>
        <source>There are no images to look at.</source>
        <translation>No hay imágenes que ver.</translation>
    </message>
    <message>
        <source>This participant has no way into the template&apos;s space. Give an anatomy or a transform.</source>
        <translation>Este participante no tiene cómo pasar al espacio de la plantilla. Indique una anatomía o una transformación.</translation>
    </message>
    <message>
        <source>Motion, design and signal show only for raw runs.</source>
        <translation>El movimiento, el diseño y la señal solo se muestran para series en bruto.</translation>
    </message>
    <message>
        <source>This run is left out.</source>
        <translation>Esta serie está excluida.</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>Re&amp;gión</translation>
    </message>
    <message>
        <source>The &amp;Whole Brain</source>
        <translation>&amp;Todo el cerebro</translation>
    </message>
    <message>
        <source>A &amp;Box at the Cursor</source>
        <translation>Una &amp;caja en el cursor</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>Every Region of the &amp;Atlas</source>
        <translation>Todas las regiones del &amp;atlas</translation>
    </message>
    <message>
        <source>From a Table of &amp;Peaks…</source>
        <translation>De una tabla de &amp;picos…</translation>
    </message>
    <message>
        <source>Its &amp;Left Half</source>
        <translation>Su mitad i&amp;zquierda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>Its &amp;Right Half</source>
        <translation>Su mitad &amp;derecha</translation>
    </message>
    <message>
        <source>Its &amp;Mirror Image</source>
        <translation>Su &amp;reflejo</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>reflejada</translation>
    </message>
    <message>
        <source>Its &amp;Union with</source>
        <translation>Su &amp;unión con</translation>
    </message>
    <message>
        <source>Its &amp;Intersection with</source>
        <translation>Su &amp;intersección con</translation>
    </message>
    <message>
        <source>Its &amp;Difference from</source>
        <translation>Su di&amp;ferencia con</translation>
    </message>
    <message>
        <source>&amp;Export as NIfTI…</source>
        <translation>&amp;Exportar como NIfTI…</translation>
    </message>
    <message>
        <source>Export the region</source>
        <translation>Exportar la región</translation>
    </message>
    <message>
        <source>Regions from a table of peaks</source>
        <translation>Regiones de una tabla de picos</translation>
    </message>
    <message>
        <source>The table needs the columns x, y and z. Peaks are named by the atlas that is chosen above the slices.</source>
        <translation>La tabla necesita las columnas x, y, z. Los picos se nombran según el atlas elegido encima de los cortes.</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Qué hace un clic</translation>
    </message>
    <message>
        <source>Find a region of the atlas</source>
        <translation>Buscar una región del atlas</translation>
    </message>
    <message>
        <source>Pick from the atlas</source>
        <translation>Elegir del atlas</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Choose a label image, one of FSL&apos;s XML files, or the label files of a surface</source>
        <translation>Elija una imagen de etiquetas, un archivo XML de FSL o los archivos de etiquetas de una superficie</translation>
    </message>
    <message>
        <source>Score by model</source>
        <translation>Puntuación por modelo</translation>
    </message>
    <message>
        <source>Number of components</source>
        <translation>Número de componentes</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The p value, corrected for the search</source>
        <translation>El valor p, corregido por la búsqueda</translation>
    </message>
    <message>
        <source>Correct for the search</source>
        <translation>Corregir por la búsqueda</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>none for this method</source>
        <translation>no hay para este método</translation>
    </message>
    <message>
        <source>Compute (%1)</source>
        <translation>Calcular (%1)</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>calculando…</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>sin calcular</translation>
    </message>
    <message>
        <source>Search-corrected: %1</source>
        <translation>Corregido por la búsqueda: %1</translation>
    </message>
    <message>
        <source>How often the best sphere anywhere scores as high with shuffled labels, or on the design&apos;s noise. It does not cover trying other radii or models, nor other participants.</source>
        <translation>Con qué frecuencia la mejor esfera de cualquier lugar puntúa igual con etiquetas permutadas o con el ruido del diseño. No cubre probar otros radios o modelos, ni otros participantes.</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Qué muestra el mapa</translation>
    </message>
    <message>
        <source>The model to subtract</source>
        <translation>El modelo que se resta</translation>
    </message>
    <message>
        <source>How the participants are combined</source>
        <translation>Cómo se combinan los participantes</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clústeres</translation>
    </message>
    <message>
        <source>The model&apos;s score</source>
        <translation>Puntuación del modelo</translation>
    </message>
    <message>
        <source>The model minus</source>
        <translation>El modelo menos</translation>
    </message>
    <message>
        <source>The best model</source>
        <translation>El mejor modelo</translation>
    </message>
    <message>
        <source>Mean of participants</source>
        <translation>Media de participantes</translation>
    </message>
    <message>
        <source>Pooled (fixed effects)</source>
        <translation>Conjunto (efectos fijos)</translation>
    </message>
    <message>
        <source>The difference by</source>
        <translation>La diferencia según</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>The model to subtract, or the participants&apos; factor that makes two groups.</source>
        <translation>El modelo que se resta, o el factor de los participantes que forma dos grupos.</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Combinado</translation>
    </message>
    <message>
        <source>The participants&apos; averaged similarities, in place of their mean score.</source>
        <translation>Las similitudes promediadas de los participantes, en lugar de su puntuación media.</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>Significación</translation>
    </message>
    <message>
        <source>No threshold</source>
        <translation>Sin umbral</translation>
    </message>
    <message>
        <source>Family-wise p ≤ 0.05</source>
        <translation>p por familia ≤ 0.05</translation>
    </message>
    <message>
        <source>False discovery q ≤ 0.05</source>
        <translation>Falsos descubr. q ≤ 0.05</translation>
    </message>
    <message>
        <source>Not corrected for trying other models or radii. Click a row to go to its peak.</source>
        <translation>Sin corregir por probar otros modelos o radios. Pulse una fila para ir a su pico.</translation>
    </message>
    <message>
        <source>Keep as a region</source>
        <translation>Fijar como región</translation>
    </message>
    <message>
        <source>A difference can be tested only over participants, so this map has no threshold.</source>
        <translation>Una diferencia solo puede contrastarse entre participantes, así que este mapa no tiene umbral.</translation>
    </message>
    <message>
        <source>The same, for these stimuli</source>
        <translation>Igual, para estos estímulos</translation>
    </message>
    <message>
        <source>Hide the map</source>
        <translation>Ocultar el mapa</translation>
    </message>
    <message>
        <source>Map the whole brain</source>
        <translation>Mapear todo el cerebro</translation>
    </message>
    <message>
        <source>The map is filling in, without its threshold.</source>
        <translation>El mapa se está completando, sin su umbral.</translation>
    </message>
    <message>
        <source>Click the map to put the sphere there. Choose a threshold to list clusters.</source>
        <translation>Haga clic en el mapa para poner allí la esfera. Elija un umbral para listar los clústeres.</translation>
    </message>
    <message>
        <source>The cluster that was clicked. Its scores on the same data are marked as circular.</source>
        <translation>El clúster en el que se hizo clic. Sus puntuaciones en los mismos datos se marcan como circulares.</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>clúster</translation>
    </message>
    <message>
        <source>click a cluster first, in the list or on the brain</source>
        <translation>haga clic primero en un clúster, en la lista o en el cerebro</translation>
    </message>
    <message>
        <source>A searchlight scores a sphere of the present radius around every voxel.</source>
        <translation>Un searchlight puntúa una esfera del radio actual en torno a cada vóxel.</translation>
    </message>
    <message>
        <source>Drag to turn the brain; click it to move the sphere there.</source>
        <translation>Arrastre para girar el cerebro; haga clic en él para llevar allí la esfera.</translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.2, which this display does not offer. Everything else works without it</source>
        <translation>la vista 3D necesita OpenGL 3.2, que esta pantalla no ofrece. Todo lo demás funciona sin él</translation>
    </message>
    <message>
        <source>Voxels in the region</source>
        <translation>Vóxeles de la región</translation>
    </message>
    <message>
        <source>%1 of the centre, in millimetres</source>
        <translation>%1 del centro, en milímetros</translation>
    </message>
    <message>
        <source>Or hold Shift and turn the wheel over a slice</source>
        <translation>O mantenga Mayús y gire la rueda sobre un corte</translation>
    </message>
    <message numerus="yes">
        <source>%1 voxels</source>
        <translation>
            <numerusform>%1 vóxel</numerusform>
            <numerusform>%1 vóxeles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 vertices</source>
        <translation>
            <numerusform>%1 vértice</numerusform>
            <numerusform>%1 vértices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 parcels</source>
        <translation>
            <numerusform>%1 parcela</numerusform>
            <numerusform>%1 parcelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Level on show</source>
        <translation>Nivel mostrado</translation>
    </message>
    <message>
        <source>What the test does</source>
        <translation>Qué hace la prueba</translation>
    </message>
    <message>
        <source>Plot of the means</source>
        <translation>Gráfico de las medias</translation>
    </message>
    <message>
        <source>Outcome of the test</source>
        <translation>Resultado de la prueba</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>Nueva prueba</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadística</translation>
    </message>
    <message>
        <source>add a test first, under &quot;New test&quot;</source>
        <translation>añada primero una prueba, en «Nueva prueba»</translation>
    </message>
    <message>
        <source>Shaded rows are significant at 0.05.</source>
        <translation>Las filas sombreadas son significativas al nivel 0,05.</translation>
    </message>
    <message>
        <source>The scores can be grouped by: %1.</source>
        <translation>Las puntuaciones se pueden agrupar por: %1.</translation>
    </message>
    <message>
        <source>Stars mark the %1</source>
        <translation>Los asteriscos indican la %1</translation>
    </message>
    <message>
        <source>Add a test</source>
        <translation>Añadir prueba</translation>
    </message>
    <message>
        <source>Each Model against Chance</source>
        <translation>Cada modelo frente al azar</translation>
    </message>
    <message>
        <source>Models against Each Other</source>
        <translation>Los modelos entre sí</translation>
    </message>
    <message>
        <source>&quot;%1&quot; against</source>
        <translation>«%1» frente a</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>Cómo se leyó</translation>
    </message>
    <message>
        <source>&amp;Remove from the Study</source>
        <translation>&amp;Quitar del estudio</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Difieren</translation>
    </message>
    <message>
        <source>Study properties</source>
        <translation>Propiedades del estudio</translation>
    </message>
    <message>
        <source>%1 entries at once</source>
        <translation>%1 entradas a la vez</translation>
    </message>
    <message>
        <source>a matrix of %1 stimuli</source>
        <translation>una matriz de %1 estímulos</translation>
    </message>
    <message>
        <source>%1 trials of %2 voxels</source>
        <translation>%1 ensayos de %2 vóxeles</translation>
    </message>
    <message>
        <source>%1 volumes of %2 voxels</source>
        <translation>%1 volúmenes de %2 vóxeles</translation>
    </message>
    <message>
        <source>%1 stimuli, %2 shuffles</source>
        <translation>%1 estímulos, %2 permutaciones</translation>
    </message>
    <message>
        <source>%1 volumes, %2 shifts</source>
        <translation>%1 volúmenes, %2 desplazamientos</translation>
    </message>
    <message numerus="yes">
        <source>it expands into %1 models</source>
        <translation>
            <numerusform>se expande en %1 modelo</numerusform>
            <numerusform>se expande en %1 modelos</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 entradas</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>This cannot be removed yet. %1</source>
        <translation>Aún no se puede quitar. %1</translation>
    </message>
    <message>
        <source>Colour the brain</source>
        <translation>Colorear cerebro</translation>
    </message>
    <message>
        <source>red is above chance, blue below</source>
        <translation>rojo: sobre el azar; azul: por debajo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>&amp;Añadir un marcador…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks</source>
        <translation>&amp;Marcadores</translation>
    </message>
    <message>
        <source>&amp;Remove a Bookmark</source>
        <translation>&amp;Quitar un marcador</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por IA)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when Voxicon is started again.</source>
        <translation>El idioma cambiará al volver a iniciar Voxicon.</translation>
    </message>
    <message>
        <source>Bookmark this view</source>
        <translation>Marcar esta vista</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Vista %1</translation>
    </message>
    <message>
        <source>Which model of meaning explains which part of the brain?</source>
        <translation>¿Qué modelo del significado explica qué parte del cerebro?</translation>
    </message>
    <message>
        <source>Two simulated demos, and three published studies to repeat on their data or on simulated data. The pictures are of simulated data.</source>
        <translation>Dos demos simuladas y tres estudios publicados para repetir con sus datos o con datos simulados. Las imágenes son de datos simulados.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aún no hay ninguno.</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message numerus="yes">
        <source>A story of %1 words</source>
        <translation>
            <numerusform>Una historia de %1 palabra</numerusform>
            <numerusform>Una historia de %1 palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Onset (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>its name fits both %1 and %2. Rename it</source>
        <translation>su nombre encaja tanto con %1 como con %2. Cámbielo</translation>
    </message>
    <message>
        <source>Its substitute</source>
        <translation>Su sustituta</translation>
    </message>
    <message>
        <source>Coverage of the stimuli</source>
        <translation>Cobertura de los estímulos</translation>
    </message>
    <message>
        <source>It has every word of the %1 stimuli.</source>
        <translation>Tiene todas las palabras de los %1 estímulos.</translation>
    </message>
    <message>
        <source>It lacks words of %1 of the %2 stimuli.</source>
        <translation>Le faltan palabras de %1 de los %2 estímulos.</translation>
    </message>
    <message>
        <source>Rows used</source>
        <translation>Filas usadas</translation>
    </message>
    <message>
        <source>Any word</source>
        <translation>Cualquier palabra</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>Vecinos más cercanos</translation>
    </message>
    <message>
        <source>Type a word and press Enter</source>
        <translation>Escriba una palabra y pulse Intro</translation>
    </message>
    <message>
        <source>This model has no file of word vectors to search.</source>
        <translation>Este modelo no tiene un archivo de vectores de palabras en el que buscar.</translation>
    </message>
    <message>
        <source>In the dimensions that the model keeps.</source>
        <translation>En las dimensiones que conserva el modelo.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Model workbench</source>
        <translation>Taller de modelos</translation>
    </message>
    <message>
        <source>Map of the stimuli</source>
        <translation>Mapa de los estímulos</translation>
    </message>
    <message>
        <source>the workbench needs a study that loads, with stimuli and a model</source>
        <translation>el taller necesita un estudio que se cargue, con estímulos y un modelo</translation>
    </message>
    <message>
        <source>This model is given for each stimulus, so it looks up no words.</source>
        <translation>Este modelo viene dado para cada estímulo, así que no busca palabras.</translation>
    </message>
    <message>
        <source>Map of the stimuli: %1</source>
        <translation>Mapa de los estímulos: %1</translation>
    </message>
    <message>
        <source>Substitute a word</source>
        <translation>Sustituir una palabra</translation>
    </message>
    <message>
        <source>the design is rank-deficient: this event cannot be told from other events, the drifts and the confounds. Remove it if it is listed twice; for trials in quick succession, set &quot;estimate&quot; to &quot;lss&quot;</source>
        <translation>el diseño es de rango deficiente: este evento no se distingue de otros eventos, las derivas y las variables de confusión. Quítelo si figura dos veces; para ensayos muy seguidos, ponga &quot;estimate&quot; en &quot;lss&quot;</translation>
    </message>
    <message>
        <source>nearly all of this trial&apos;s response falls outside the run, so it gives no pattern</source>
        <translation>casi toda la respuesta de este ensayo queda fuera de la serie, así que no da ningún patrón</translation>
    </message>
    <message>
        <source>the first volume is too thin or too flat to show how the head moves. Untick the participant&apos;s Realign, or set &quot;motion&quot; to false</source>
        <translation>el primer volumen es demasiado delgado o uniforme para mostrar cómo se mueve la cabeza. Desmarque «Realinear» en el participante o ponga &quot;motion&quot; en false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several rows. Keep one</source>
        <translation>&quot;%1&quot; tiene varias filas. Deje una</translation>
    </message>
    <message>
        <source>it has no row for these participants: %1. Add them</source>
        <translation>no tiene fila para estos participantes: %1. Añádalos</translation>
    </message>
    <message>
        <source>a test beyond a covariate needs features and patterns, and not only matrices. An encoding model with features can ask this</source>
        <translation>una prueba más allá de una covariable necesita rasgos y patrones, no solo matrices. Un modelo de codificación con rasgos puede responderlo</translation>
    </message>
    <message>
        <source>the covariates&apos; features leave room for %1 stimuli, and a test needs %2. Use fewer features, or an encoding model</source>
        <translation>los rasgos de las covariables dejan sitio para %1 estímulos, y una prueba necesita %2. Use menos rasgos o un modelo de codificación</translation>
    </message>
    <message>
        <source>encoding needs features, and a model to control for is only a matrix</source>
        <translation>la codificación necesita rasgos, y un modelo que se controla es solo una matriz</translation>
    </message>
    <message>
        <source>the covariates&apos; features hold all of its own</source>
        <translation>los rasgos de las covariables contienen todos los suyos</translation>
    </message>
    <message>
        <source>Testing against the design</source>
        <translation>Contrastando con el diseño</translation>
    </message>
    <message>
        <source>the design cannot tell the model from noise</source>
        <translation>el diseño no puede distinguir el modelo del ruido</translation>
    </message>
    <message>
        <source>the chance level of this score is unknown without shuffles</source>
        <translation>el nivel de azar de esta puntuación se desconoce sin permutaciones</translation>
    </message>
    <message>
        <source>the participants&apos; factor &quot;%1&quot; must have two levels with at least two participants each, and has %2</source>
        <translation>el factor de participantes &quot;%1&quot; debe tener dos niveles con al menos dos participantes cada uno, y tiene %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>With so few runs, p cannot fall below 1/%1, and so cannot reach 0.05.</source>
        <translation>Con tan pocas series, p no puede bajar de 1/%1, así que no puede llegar a 0,05.</translation>
    </message>
    <message>
        <source>Noise alone can score well, and this analysis&apos;s p does not allow for that.</source>
        <translation>El ruido por sí solo puede puntuar bien, y el p de este análisis no lo tiene en cuenta.</translation>
    </message>
    <message>
        <source>This design cannot tell the model from noise.</source>
        <translation>Este diseño no puede distinguir el modelo del ruido.</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, whose classes have trials of about one length.</source>
        <translation>Hacen falta varias series, en órdenes distintos, cuyas clases tengan ensayos de duración parecida.</translation>
    </message>
    <message>
        <source>That takes several runs, in different orders, each with stimuli that differ in the model.</source>
        <translation>Para eso hacen falta varias series, en órdenes distintos, cada una con estímulos que difieran en el modelo.</translation>
    </message>
    <message>
        <source>Noise alone can score well, so chance and p allow for that.</source>
        <translation>El ruido por sí solo puede puntuar bien, y el azar y p lo tienen en cuenta.</translation>
    </message>
    <message>
        <source>shared runs</source>
        <translation>las series compartidas</translation>
    </message>
    <message>
        <source>the order of trials</source>
        <translation>el orden de los ensayos</translation>
    </message>
    <message>
        <source>the number of trials</source>
        <translation>el número de ensayos</translation>
    </message>
    <message>
        <source>the length of trials</source>
        <translation>la duración de los ensayos</translation>
    </message>
    <message>
        <source>Neighbouring volumes share their noise, and these folds train on one to predict the other.</source>
        <translation>Los volúmenes vecinos comparten su ruido, y estos pliegues se entrenan con uno para predecir el otro.</translation>
    </message>
    <message>
        <source>Whole stretches of the story are held out, and each is cleaned alone, so the folds share no noise.</source>
        <translation>Se reservan tramos enteros de la historia y cada uno se limpia por separado, así que los pliegues no comparten ruido.</translation>
    </message>
    <message>
        <source>On average over the participants, the design resembles “%1” in %2.</source>
        <translation>En promedio sobre los participantes, el diseño se parece a «%1» en %2.</translation>
    </message>
    <message>
        <source>The design resembles “%1” in %2.</source>
        <translation>El diseño se parece a «%1» en %2.</translation>
    </message>
    <message>
        <source>The design does not resemble “%1” on average, but does for some participants.</source>
        <translation>El diseño no se parece a «%1» en promedio, pero sí en algunos participantes.</translation>
    </message>
    <message>
        <source>Nothing that is known of the design resembles “%1”.</source>
        <translation>Nada de lo que se sabe del diseño se parece a «%1».</translation>
    </message>
    <message>
        <source>Taken one by one, it shows only in %1.</source>
        <translation>Uno por uno, solo aparece en %1.</translation>
    </message>
    <message>
        <source>The order of trials is unknown, and was not checked.</source>
        <translation>El orden de los ensayos se desconoce y no se comprobó.</translation>
    </message>
    <message>
        <source>for all together</source>
        <translation>para todos juntos</translation>
    </message>
    <message>
        <source>no p for &quot;%1&quot;, because %2</source>
        <translation>no hay p para &quot;%1&quot;, porque %2</translation>
    </message>
    <message>
        <source>the order of trials was not checked for %1. A table of trials can give it in a column &quot;onset&quot; or &quot;trial&quot;</source>
        <translation>no se comprobó el orden de los ensayos de %1. Una tabla de ensayos puede darlo en una columna &quot;onset&quot; o &quot;trial&quot;</translation>
    </message>
    <message>
        <source>p allows only for the stimuli, not for the design or the participants</source>
        <translation>p solo tiene en cuenta los estímulos, no el diseño ni los participantes</translation>
    </message>
    <message>
        <source>the mean&apos;s p holds only in these participants; a test over participants needs %1</source>
        <translation>el p de la media solo vale en estos participantes; una prueba sobre participantes necesita %1</translation>
    </message>
    <message>
        <source>No p, because %1.</source>
        <translation>No hay p, porque %1.</translation>
    </message>
    <message>
        <source>The stimuli decide: other labels could score as high this often.</source>
        <translation>Deciden los estímulos: otras etiquetas podrían puntuar igual con esta frecuencia.</translation>
    </message>
    <message>
        <source>The design decides: its noise alone could score as high this often.</source>
        <translation>Decide el diseño: su ruido por sí solo podría puntuar igual con esta frecuencia.</translation>
    </message>
    <message>
        <source>The participants decide: they differ so much that the mean could be luck this often.</source>
        <translation>Deciden los participantes: difieren tanto que la media podría ser suerte con esta frecuencia.</translation>
    </message>
    <message>
        <source>There are too few runs for p to reach 0.05.</source>
        <translation>Hay demasiado pocas series para que p llegue a 0,05.</translation>
    </message>
    <message>
        <source>With fewer than %1, it holds only in these participants.</source>
        <translation>Con menos de %1, solo vale en estos participantes.</translation>
    </message>
    <message>
        <source>it is given twice. Give one map for each participant</source>
        <translation>está dado dos veces. Dé un mapa por participante</translation>
    </message>
    <message>
        <source>the maps are limited to %1 GiB in all</source>
        <translation>los mapas están limitados a %1 GiB en total</translation>
    </message>
    <message>
        <source>the chance level must be a number</source>
        <translation>el nivel de azar debe ser un número</translation>
    </message>
    <message>
        <source>a test over participants needs at least two maps in each group</source>
        <translation>una prueba sobre participantes necesita al menos dos mapas en cada grupo</translation>
    </message>
    <message>
        <source>no voxel has a value in half of the maps</source>
        <translation>ningún vóxel tiene valor en la mitad de los mapas</translation>
    </message>
    <message numerus="yes">
        <source>%1 maps; %2 of %3 voxels have a family-wise p ≤ 0.05, for these stimuli</source>
        <translation>
            <numerusform>%1 mapa; %2 de %3 vóxeles tienen un p familiar ≤ 0,05, para estos estímulos</numerusform>
            <numerusform>%1 mapas; %2 de %3 vóxeles tienen un p familiar ≤ 0,05, para estos estímulos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 zeros that reach the edge of the brain are taken as missing</source>
        <translation>
            <numerusform>%1 cero que llega al borde del cerebro se toma como ausente</numerusform>
            <numerusform>%1 ceros que llegan al borde del cerebro se toman como ausentes</numerusform>
        </translation>
    </message>
    <message>
        <source>with fewer than %1 participants, sign flips cannot reach p ≤ 0.05</source>
        <translation>con menos de %1 participantes, los cambios de signo no pueden llegar a p ≤ 0,05</translation>
    </message>
    <message>
        <source>nearly every voxel is above the chance level. For accuracies, give it with --chance</source>
        <translation>casi todos los vóxeles superan el nivel de azar. Para aciertos, indíquelo con --chance</translation>
    </message>
    <message>
        <source>without shuffles, the group maps&apos; p holds only for these stimuli</source>
        <translation>sin permutaciones, el p de los mapas de grupo solo vale para estos estímulos</translation>
    </message>
    <message>
        <source>Testing over participants</source>
        <translation>Contrastando sobre los participantes</translation>
    </message>
    <message>
        <source>for these stimuli</source>
        <translation>para estos estímulos</translation>
    </message>
    <message>
        <source>As far as is known, all stimuli were scanned alike.</source>
        <translation>Por lo que se sabe, todos los estímulos se escanearon igual.</translation>
    </message>
    <message>
        <source>Design: %1</source>
        <translation>Diseño: %1</translation>
    </message>
    <message>
        <source>how much of a run two stimuli share</source>
        <translation>cuánto comparten serie dos estímulos</translation>
    </message>
    <message>
        <source>how close in time two stimuli were</source>
        <translation>cercanía en el tiempo de dos estímulos</translation>
    </message>
    <message>
        <source>how alike in number their trials are</source>
        <translation>cuánto se parece su número de ensayos</translation>
    </message>
    <message>
        <source>how alike in length their trials are</source>
        <translation>cuánto se parece la duración de sus ensayos</translation>
    </message>
    <message>
        <source>Design against model</source>
        <translation>Diseño frente a modelo</translation>
    </message>
    <message>
        <source>p ≤ 0.01</source>
        <translation>p ≤ 0,01</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>todos iguales</translation>
    </message>
    <message>
        <source>These folds share their noise</source>
        <translation>Estos pliegues comparten su ruido</translation>
    </message>
    <message>
        <source>Whole stretches are held out</source>
        <translation>Se reservan tramos enteros</translation>
    </message>
    <message>
        <source>The design cannot tell this model from noise</source>
        <translation>El diseño no distingue este modelo del ruido</translation>
    </message>
    <message>
        <source>Design check: passed here, but not on average</source>
        <translation>Comprobación del diseño: superada aquí, pero no en promedio</translation>
    </message>
    <message>
        <source>The design resembles this model</source>
        <translation>El diseño se parece a este modelo</translation>
    </message>
    <message>
        <source>Design check: the order of trials is unknown</source>
        <translation>Diseño: se desconoce el orden de los ensayos</translation>
    </message>
    <message>
        <source>Design check: passed</source>
        <translation>Comprobación del diseño: superada</translation>
    </message>
    <message>
        <source>Design check</source>
        <translation>Comprobación del diseño</translation>
    </message>
    <message>
        <source>Similarity in the design</source>
        <translation>Similitud en el diseño</translation>
    </message>
    <message>
        <source>A classifier is checked trial by trial: whether a class&apos;s trials follow one another, share runs, keep their place in a run, or differ in length or number.</source>
        <translation>Un clasificador se comprueba ensayo a ensayo: si los de una clase van seguidos, comparten series, conservan su lugar en la serie o difieren en duración o número.</translation>
    </message>
    <message>
        <source>the mask holds fractions, and is cut at 0.5</source>
        <translation>la máscara contiene fracciones y se corta en 0,5</translation>
    </message>
    <message>
        <source>the mask is empty: none of its values reaches %1</source>
        <translation>la máscara está vacía: ninguno de sus valores alcanza %1</translation>
    </message>
    <message>
        <source>the mask has the data&apos;s shape but lies %1 mm away from it. Give it the data&apos;s header</source>
        <translation>la máscara tiene la forma de los datos, pero está a %1 mm de ellos. Póngale la cabecera de los datos</translation>
    </message>
    <message>
        <source>a zip, as .xlsx and .npz files are</source>
        <translation>un zip, como los archivos .xlsx y .npz</translation>
    </message>
    <message>
        <source>an Excel or Word file that is old or has a password</source>
        <translation>un archivo de Excel o Word antiguo o con contraseña</translation>
    </message>
    <message>
        <source>a GGUF file</source>
        <translation>un archivo GGUF</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una foto</translation>
    </message>
    <message>
        <source>a Python pickle</source>
        <translation>un pickle de Python</translation>
    </message>
    <message>
        <source>a web page</source>
        <translation>una página web</translation>
    </message>
    <message>
        <source>an XML file, as GIFTI is</source>
        <translation>un archivo XML, como lo es GIFTI</translation>
    </message>
    <message>
        <source>a DICOM image</source>
        <translation>una imagen DICOM</translation>
    </message>
    <message>
        <source>a NIfTI image</source>
        <translation>una imagen NIfTI</translation>
    </message>
    <message>
        <source>this only points to data that has not been downloaded. Get it with DataLad or Git LFS</source>
        <translation>solo apunta a datos que no se han descargado. Obténgalos con DataLad o Git LFS</translation>
    </message>
    <message>
        <source>this is %1, where %2 is needed</source>
        <translation>esto es %1, y hace falta %2</translation>
    </message>
    <message>
        <source>a text file</source>
        <translation>un archivo de texto</translation>
    </message>
    <message>
        <source>Save a table as .xlsx, or as text such as CSV</source>
        <translation>Guarde una tabla como .xlsx, o como texto, por ejemplo CSV</translation>
    </message>
    <message>
        <source>the image is in Talairach space, where regions in MNI space lie some millimetres off</source>
        <translation>la imagen está en el espacio de Talairach, donde las regiones en MNI se desvían unos milímetros</translation>
    </message>
    <message>
        <source>this is not one of FreeSurfer&apos;s images</source>
        <translation>no es una imagen de FreeSurfer</translation>
    </message>
    <message>
        <source>its header does not say where it lies. Convert it with mri_convert</source>
        <translation>su cabecera no dice dónde está. Conviértala con mri_convert</translation>
    </message>
    <message>
        <source>it holds %1 transforms, as a record of motion does. Give the one to the template</source>
        <translation>contiene %1 transformaciones, como un registro de movimiento. Indique la que lleva a la plantilla</translation>
    </message>
    <message>
        <source>this is not a transform of ITK, ANTs, FLIRT or SPM</source>
        <translation>esto no es una transformación de ITK, ANTs, FLIRT ni SPM</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Show the whole plot</source>
        <translation>Mostrar todo el gráfico</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Click to hide or show these.</source>
        <translation>Haga clic para ocultarlos o mostrarlos.</translation>
    </message>
    <message>
        <source>a layer has the name &quot;%1&quot;, as another model does. Rename one</source>
        <translation>una capa se llama «%1», igual que otro modelo. Cambie el nombre de uno</translation>
    </message>
    <message>
        <source>these stimuli have no text: %1</source>
        <translation>estos estímulos no tienen texto: %1</translation>
    </message>
    <message>
        <source>the word rate is a baseline for stories. For trials, take &quot;length&quot;</source>
        <translation>la tasa de palabras es una línea base para historias. Para ensayos, use &quot;length&quot;</translation>
    </message>
    <message>
        <source>two files have the number %1. Remove one</source>
        <translation>dos archivos tienen el número %1. Quite uno</translation>
    </message>
    <message>
        <source>llama.cpp stopped while running this model: it is damaged, or memory ran out. Download it again, or take a smaller one</source>
        <translation>llama.cpp se detuvo al ejecutar este modelo: está dañado o se agotó la memoria. Descárguelo de nuevo o use uno menor</translation>
    </message>
    <message>
        <source>the model is too large for this computer&apos;s memory. Take a smaller or a more quantised one</source>
        <translation>el modelo es demasiado grande para la memoria de este equipo. Use uno menor o más cuantizado</translation>
    </message>
    <message>
        <source>this text is longer than the model can read at once. Shorten it: %1</source>
        <translation>este texto es más largo de lo que el modelo puede leer de una vez. Acórtelo: %1</translation>
    </message>
    <message>
        <source>the model finds no tokens in the text &quot;%1&quot;</source>
        <translation>el modelo no encuentra tokens en el texto «%1»</translation>
    </message>
    <message>
        <source>the layers of this kind of model cannot be read. Take another, such as Llama, GPT-2 or BERT</source>
        <translation>no se pueden leer las capas de este tipo de modelo. Use otro, como Llama, GPT-2 o BERT</translation>
    </message>
    <message>
        <source>llama.cpp cannot load it (%1). Download it again, or take another model</source>
        <translation>llama.cpp no puede cargarlo (%1). Descárguelo de nuevo o use otro modelo</translation>
    </message>
    <message>
        <source>Reading the stimuli with the transformer</source>
        <translation>Leyendo los estímulos con el transformer</translation>
    </message>
    <message>
        <source>this method needs at least %1 folds</source>
        <translation>este método necesita al menos %1 pliegues</translation>
    </message>
    <message>
        <source>%1 stimuli, in %2 groups that stay together, do not fill %3 folds with at least %4 each. Take fewer &quot;folds&quot;, or other groups as &quot;together&quot;</source>
        <translation>%1 estímulos, en %2 grupos que quedan juntos, no llenan %3 pliegues con al menos %4 cada uno. Use menos &quot;folds&quot; u otros grupos como &quot;together&quot;</translation>
    </message>
    <message>
        <source>the stimuli fill only %1 folds</source>
        <translation>los estímulos solo llenan %1 pliegues</translation>
    </message>
    <message>
        <source>the trials are listed by category, so the folds hold out whole categories, which is a harder test</source>
        <translation>los ensayos están listados por categoría, así que los pliegues reservan categorías enteras, lo que es una prueba más dura</translation>
    </message>
    <message>
        <source>The stimuli were dealt in turn into %1 folds.</source>
        <translation>Los estímulos se repartieron por turno en %1 pliegues.</translation>
    </message>
    <message>
        <source>The stimuli were cut into %1 folds, in the order in which the first participant&apos;s trials were given.</source>
        <translation>Los estímulos se dividieron en %1 pliegues, en el orden en que se dieron los ensayos del primer participante.</translation>
    </message>
    <message>
        <source>Those of one %1 stayed together.</source>
        <translation>Los de un mismo valor de %1 quedaron juntos.</translation>
    </message>
    <message>
        <source>Those that had the same runs stayed together.</source>
        <translation>Los que tenían las mismas series quedaron juntos.</translation>
    </message>
    <message>
        <source>Fitting each voxel</source>
        <translation>Ajustando cada vóxel</translation>
    </message>
    <message>
        <source>most well-predicted voxels take an alpha at an end of its range, so the scores may be too low</source>
        <translation>la mayoría de los vóxeles bien predichos toman un alfa en un extremo de su rango, así que las puntuaciones pueden ser demasiado bajas</translation>
    </message>
    <message>
        <source>the column has %1 different values, beyond the limit of %2</source>
        <translation>la columna tiene %1 valores distintos, más que el límite de %2</translation>
    </message>
    <message>
        <source>it lists some words twice, so it needs a row for each word of the stories. But its row %1 is &quot;%2&quot;, where they have &quot;%3&quot;</source>
        <translation>repite algunas palabras, así que necesita una fila por cada palabra de las historias. Pero su fila %1 es «%2», donde ellas tienen «%3»</translation>
    </message>
    <message>
        <source>encoding needs features, and the model is only a matrix</source>
        <translation>la codificación necesita rasgos, y el modelo es solo una matriz</translation>
    </message>
    <message>
        <source>it has none of the words of the stories, such as %1</source>
        <translation>no tiene ninguna de las palabras de las historias, como %1</translation>
    </message>
    <message>
        <source>it has %1 of the %2 words. The others count as zeros: %3</source>
        <translation>tiene %1 de las %2 palabras. Las demás cuentan como ceros: %3</translation>
    </message>
    <message>
        <source>its rows are taken to follow the stories in this order: %1</source>
        <translation>se supone que sus filas siguen las historias en este orden: %1</translation>
    </message>
    <message>
        <source>its fits would take %1 GB, beyond the limit of %2. Take fewer features or folds</source>
        <translation>sus ajustes ocuparían %1 GB, más que el límite de %2. Use menos rasgos o pliegues</translation>
    </message>
    <message>
        <source>it reads in both directions, as BERT does, and so has no surprisal</source>
        <translation>lee en ambos sentidos, como BERT, y por eso no tiene sorpresa</translation>
    </message>
    <message>
        <source>Predicted against observed</source>
        <translation>Predicho frente a observado</translation>
    </message>
    <message>
        <source>the region&apos;s mean, held out</source>
        <translation>media de la región, en datos reservados</translation>
    </message>
    <message>
        <source>Observed (SD)</source>
        <translation>Observado (DE)</translation>
    </message>
    <message>
        <source>Highest and lowest predictions</source>
        <translation>Predicciones más altas y más bajas</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>observado</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type a word or a sentence</source>
        <translation>Escriba una palabra o una oración</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>What shows here is the model&apos;s prediction. Nobody was scanned on this text.</source>
        <translation>Lo que se muestra aquí es la predicción del modelo. Nadie fue escaneado con este texto.</translation>
    </message>
    <message>
        <source>the left hemisphere is missing. Give both</source>
        <translation>falta el hemisferio izquierdo. Indique ambos</translation>
    </message>
    <message>
        <source>the right hemisphere is missing. Give both</source>
        <translation>falta el hemisferio derecho. Indique ambos</translation>
    </message>
    <message>
        <source>its values are not whole numbers, so it is no atlas of parcels</source>
        <translation>sus valores no son números enteros, así que no es un atlas de parcelas</translation>
    </message>
    <message>
        <source>data on the cortex needs its mesh, of %1 vertices a hemisphere. Give both midthickness files, or &quot;fsaverage5&quot;, as &quot;surface&quot;</source>
        <translation>los datos en la corteza necesitan su malla, de %1 vértices por hemisferio. Indique ambos archivos midthickness, o &quot;fsaverage5&quot;, como &quot;surface&quot;</translation>
    </message>
    <message>
        <source>its vertices differ from those of %1. Resample all files to one mesh</source>
        <translation>sus vértices difieren de los de %1. Remuestree todos los archivos a una misma malla</translation>
    </message>
    <message>
        <source>expected an x, a y and a z in millimetres for each column of the data</source>
        <translation>se esperaban x, y y z en milímetros para cada columna de los datos</translation>
    </message>
    <message>
        <source>the positions %1 and %2 are the same. Give each column its own</source>
        <translation>las posiciones %1 y %2 son iguales. Dé a cada columna la suya</translation>
    </message>
    <message>
        <source>the matrix is %1 × %2, which fits the %3 places in %4 in neither direction. Give the atlas or the positions that it was made with</source>
        <translation>la matriz es de %1 × %2 y no encaja en ningún sentido con los %3 lugares de %4. Indique el atlas o las posiciones con que se hizo</translation>
    </message>
    <message>
        <source>each trial has %1 values, but %2 has %3 places. Give the atlas or the positions that it was made with</source>
        <translation>cada ensayo tiene %1 valores, pero %2 tiene %3 lugares. Indique el atlas o las posiciones con que se hizo</translation>
    </message>
    <message>
        <source>Demo: a story (simulated)</source>
        <translation>Demo: una historia (simulada)</translation>
    </message>
    <message>
        <source>line %1: the TextGrid breaks off or is damaged here. Save it again in Praat</source>
        <translation>línea %1: el TextGrid se corta o está dañado aquí. Guárdelo de nuevo en Praat</translation>
    </message>
    <message>
        <source>this is not a TextGrid that was saved as text. In Praat, choose Save as text file</source>
        <translation>esto no es un TextGrid guardado como texto. En Praat, elija «Save as text file»</translation>
    </message>
    <message>
        <source>it has the tiers %1. Name that of the words as &quot;column&quot; under &quot;prepare&quot;</source>
        <translation>tiene los niveles %1. Indique el de las palabras como &quot;column&quot; en &quot;prepare&quot;</translation>
    </message>
    <message>
        <source>it holds no words</source>
        <translation>no contiene palabras</translation>
    </message>
    <message numerus="yes">
        <source>%1 of its %2 words have no time. Align the text with the sound again</source>
        <translation>
            <numerusform>%1 de sus %2 palabras no tiene tiempo. Vuelva a alinear el texto con el sonido</numerusform>
            <numerusform>%1 de sus %2 palabras no tienen tiempo. Vuelva a alinear el texto con el sonido</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 words have no time, and are left out: %2</source>
        <translation>
            <numerusform>%1 palabra no tiene tiempo y se excluye: %2</numerusform>
            <numerusform>%1 palabras no tienen tiempo y se excluyen: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its %1 words come faster than 50 a second, so the times seem not to be seconds. Give seconds</source>
        <translation>sus %1 palabras van a más de 50 por segundo, así que los tiempos no parecen segundos. Indique segundos</translation>
    </message>
    <message>
        <source>a usual word lasts %1 s, although the next comes after %2 s. Give durations in seconds, and the times at which words end as &quot;offset&quot;</source>
        <translation>una palabra normal dura %1 s, aunque la siguiente llega a los %2 s. Indique las duraciones en segundos, y los tiempos de fin como &quot;offset&quot;</translation>
    </message>
    <message>
        <source>a TextGrid has no column &quot;%1&quot;. Give the words as a table</source>
        <translation>un TextGrid no tiene la columna «%1». Dé las palabras como tabla</translation>
    </message>
    <message>
        <source>Fitting each delay</source>
        <translation>Ajustando cada retardo</translation>
    </message>
    <message>
        <source>Comparing the listeners</source>
        <translation>Comparando a los oyentes</translation>
    </message>
    <message>
        <source>its %1 drifts and confounds leave too little of a stretch of %2 volumes. Take fewer &quot;confounds&quot; or &quot;folds&quot;, or a longer &quot;highpass&quot;</source>
        <translation>sus %1 derivas y variables de confusión dejan demasiado poco de un tramo de %2 volúmenes. Use menos &quot;confounds&quot; o &quot;folds&quot;, o un &quot;highpass&quot; más largo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be left out, but the stories are %2</source>
        <translation>se pide excluir «%1», pero las historias son %2</translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is left out</source>
        <translation>se excluye la historia «%1»</translation>
    </message>
    <message>
        <source>every story is left out</source>
        <translation>se han excluido todas las historias</translation>
    </message>
    <message>
        <source>no run has this story, with the same words at the same pace. Leave it out with &quot;exclude&quot;: [&quot;%1&quot;]</source>
        <translation>ninguna serie tiene esta historia, con las mismas palabras al mismo ritmo. Exclúyala con &quot;exclude&quot;: [&quot;%1&quot;]</translation>
    </message>
    <message>
        <source>a few words differ from those of %1, which are used for both</source>
        <translation>algunas palabras difieren de las de %1, que se usan para ambos</translation>
    </message>
    <message>
        <source>its volumes fall at other moments of the story than those of %1, and are interpolated</source>
        <translation>sus volúmenes caen en otros momentos de la historia que los de %1, y se interpolan</translation>
    </message>
    <message numerus="yes">
        <source>%1 volumes of &quot;%2&quot; are too few to stand alone in a fold, and are dropped</source>
        <translation>
            <numerusform>%1 volumen de «%2» es demasiado poco para ir solo en un pliegue, y se descarta</numerusform>
            <numerusform>%1 volúmenes de «%2» son demasiado pocos para ir solos en un pliegue, y se descartan</numerusform>
        </translation>
    </message>
    <message>
        <source>the story &quot;%1&quot; is too short for %2 folds: each needs %3 volumes in a row, after %4 s are trimmed at every end and cut. Take fewer &quot;folds&quot;, or a shorter &quot;trim&quot;</source>
        <translation>la historia «%1» es demasiado corta para %2 pliegues: cada uno necesita %3 volúmenes seguidos, tras recortar %4 s en cada extremo y corte. Use menos &quot;folds&quot; o un &quot;trim&quot; más corto</translation>
    </message>
    <message>
        <source>the stories have %1 volumes, beyond the limit of %2</source>
        <translation>las historias tienen %1 volúmenes, más que el límite de %2</translation>
    </message>
    <message>
        <source>each fold may take another layer. Choose one layer to see its words</source>
        <translation>cada pliegue puede tomar otra capa. Elija una capa para ver sus palabras</translation>
    </message>
    <message>
        <source>this model is the same for every word. Choose another</source>
        <translation>este modelo es igual para todas las palabras. Elija otro</translation>
    </message>
    <message>
        <source>the map needs a model of at least three features</source>
        <translation>el mapa necesita un modelo de al menos tres rasgos</translation>
    </message>
    <message>
        <source>this model predicts too few voxels clearly better than chance for a map</source>
        <translation>este modelo predice demasiado pocos vóxeles claramente mejor que el azar para hacer un mapa</translation>
    </message>
    <message>
        <source>Words at each colour&apos;s end</source>
        <translation>Palabras en el extremo de cada color</translation>
    </message>
    <message>
        <source>A voxel&apos;s red, green and blue are the first three principal components of its weights. Only voxels that are clearly predicted are coloured; that is for showing, and no test.</source>
        <translation>El rojo, el verde y el azul de un vóxel son las tres primeras componentes principales de sus pesos. Solo se colorean los vóxeles que se predicen con claridad; es para mostrar, no una prueba.</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>Varianza (%)</translation>
    </message>
    <message>
        <source>Time in the story (s)</source>
        <translation>Tiempo en la historia (s)</translation>
    </message>
    <message>
        <source>Signal (z)</source>
        <translation>Señal (z)</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>predicho</translation>
    </message>
    <message>
        <source>Timeline: %1</source>
        <translation>Cronología: %1</translation>
    </message>
    <message>
        <source>Score by delay</source>
        <translation>Puntuación por retardo</translation>
    </message>
    <message>
        <source>each delay fitted alone</source>
        <translation>cada retardo ajustado por separado</translation>
    </message>
    <message>
        <source>Seconds after the word</source>
        <translation>Segundos tras la palabra</translation>
    </message>
    <message>
        <source>Words that drive the region</source>
        <translation>Palabras que activan la región</translation>
    </message>
    <message>
        <source>fitted, and no test</source>
        <translation>ajustado, no es una prueba</translation>
    </message>
    <message>
        <source>What a fit to the whole story predicts for each word, against the average word. Where the model scores no better than chance, these are noise.</source>
        <translation>Lo que un ajuste a toda la historia predice para cada palabra, frente a la palabra media. Donde el modelo no supera el azar, esto es ruido.</translation>
    </message>
    <message>
        <source>(silence)</source>
        <translation>(silencio)</translation>
    </message>
    <message>
        <source>To see how much there is to explain, a story has to be heard twice, or by two listeners in one space.</source>
        <translation>Para ver cuánto hay que explicar, una historia debe oírse dos veces, o por dos oyentes en un mismo espacio.</translation>
    </message>
    <message>
        <source>How much is there to explain?</source>
        <translation>¿Cuánto hay que explicar?</translation>
    </message>
    <message>
        <source>The ceiling is what a perfect model would score, given how well the responses repeat. Between listeners, each is correlated with the mean of the others; noise lowers that on both sides.</source>
        <translation>El techo es lo que puntuaría un modelo perfecto, dado lo bien que se repiten las respuestas. Entre oyentes, cada uno se correlaciona con la media de los demás; el ruido lo rebaja por ambos lados.</translation>
    </message>
    <message>
        <source>Ceiling, from repeats</source>
        <translation>Techo, según las repeticiones</translation>
    </message>
    <message>
        <source>Between listeners</source>
        <translation>Entre oyentes</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Moment in the story</source>
        <translation>Momento de la historia</translation>
    </message>
    <message>
        <source>Move through the story at twice its speed</source>
        <translation>Recorrer la historia al doble de su velocidad</translation>
    </message>
    <message>
        <source>The brain lags behind the story. The marked words are those that this moment is predicted from.</source>
        <translation>El cerebro va por detrás de la historia. Este momento se predice a partir de las palabras marcadas.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicho</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <source>from here on it repeats passages of %1, but is not the same story at the same pace, so what is held out would also be learned. Give both runs the same words, or leave one out with &quot;exclude&quot;: [&quot;%2&quot;]</source>
        <translation>desde aquí repite pasajes de %1, pero no es la misma historia al mismo ritmo, así que lo reservado también se aprendería. Dé a ambas series las mismas palabras, o excluya una con &quot;exclude&quot;: [&quot;%2&quot;]</translation>
    </message>
    <message>
        <source>pairs are fitted for at most %1 classes</source>
        <translation>los pares se ajustan para %1 clases como máximo</translation>
    </message>
    <message>
        <source>cross-decoding needs two values of &quot;%1&quot; that are both among the stimuli to train on and among those to test on. Set &quot;classes&quot; to a column that they share</source>
        <translation>la decodificación cruzada necesita dos valores de &quot;%1&quot; que estén tanto entre los estímulos de entrenamiento como entre los de evaluación. Ponga en &quot;classes&quot; una columna que compartan</translation>
    </message>
    <message>
        <source>a classifier needs two or more classes, and &quot;%1&quot; has %2 among the analysed stimuli. Choose more, or another column</source>
        <translation>un clasificador necesita dos o más clases, y &quot;%1&quot; tiene %2 entre los estímulos analizados. Elija más, u otra columna</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has only one stimulus, so the tested stimuli cannot be held out, and chance comes from the shuffles</source>
        <translation>la clase &quot;%1&quot; solo tiene un estímulo, así que no se pueden reservar los estímulos evaluados y el azar sale de barajar</translation>
    </message>
    <message>
        <source>&quot;train&quot; and &quot;test&quot; overlap in %1. Cross-decoding tests on other stimuli than it learns from</source>
        <translation>&quot;train&quot; y &quot;test&quot; se solapan en %1. La decodificación cruzada evalúa con otros estímulos que los del aprendizaje</translation>
    </message>
    <message>
        <source>stimuli with nothing in the column &quot;%1&quot; are left out (%2)</source>
        <translation>se excluyen los estímulos sin nada en la columna &quot;%1&quot; (%2)</translation>
    </message>
    <message>
        <source>classes that are only in &quot;train&quot; or only in &quot;test&quot; are left out: %1</source>
        <translation>se excluyen las clases que solo están en &quot;train&quot; o solo en &quot;test&quot;: %1</translation>
    </message>
    <message>
        <source>a classifier selects voxels only by &quot;anova&quot; within the region, anew in each fold</source>
        <translation>un clasificador solo elige vóxeles por &quot;anova&quot; dentro de la región, de nuevo en cada pliegue</translation>
    </message>
    <message>
        <source>there are %1 trials to classify, beyond the limit of %2. Choose fewer classes</source>
        <translation>hay %1 ensayos por clasificar, más que el límite de %2. Elija menos clases</translation>
    </message>
    <message>
        <source>this needs a classification</source>
        <translation>esto necesita una clasificación</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when run %2 is held out. Each class must be in two or more runs; leave this one out</source>
        <translation>la clase &quot;%1&quot; no tiene ningún ensayo del que aprender cuando se reserva la serie %2. Cada clase debe estar en dos o más series; excluya esta</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no trial to learn from when one is held out. Repeat the stimuli, or set &quot;classes&quot; to a column that groups them</source>
        <translation>la clase &quot;%1&quot; no tiene ningún ensayo del que aprender cuando se reserva uno. Repita los estímulos, o ponga en &quot;classes&quot; una columna que los agrupe</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Tick Only This</source>
        <translation>Marcar solo esta</translation>
    </message>
    <message>
        <source>Each stimulus</source>
        <translation>Cada estímulo</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2 trials)</source>
        <translation>
            <numerusform>%1 (%2 ensayo)</numerusform>
            <numerusform>%1 (%2 ensayos)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Stimuli: %2. Trials: %3.</source>
        <translation>%1. Estímulos: %2. Ensayos: %3.</translation>
    </message>
    <message>
        <source>Choose classes</source>
        <translation>Elegir clases</translation>
    </message>
    <message>
        <source>Classify the trials</source>
        <translation>Clasificar los ensayos</translation>
    </message>
    <message>
        <source>Choose a classification to see which classes are told apart.</source>
        <translation>Elija una clasificación para ver qué clases se distinguen.</translation>
    </message>
    <message>
        <source>How each voxel moves with the held-out evidence for the class (Haufe et al. 2014).</source>
        <translation>Cómo varía cada vóxel con la evidencia reservada de la clase (Haufe et al. 2014).</translation>
    </message>
    <message>
        <source>A classifier tells single trials apart by their patterns, and needs no model.</source>
        <translation>Un clasificador distingue ensayos individuales por sus patrones y no necesita modelo.</translation>
    </message>
    <message>
        <source>its values are labels, so it is an atlas and no patterns</source>
        <translation>sus valores son etiquetas, así que es un atlas y no patrones</translation>
    </message>
    <message>
        <source>its vertices or triangles are damaged</source>
        <translation>sus vértices o triángulos están dañados</translation>
    </message>
    <message>
        <source>nothing says which hemisphere this is. Put hemi-L or hemi-R into its name</source>
        <translation>nada indica qué hemisferio es. Ponga hemi-L o hemi-R en su nombre</translation>
    </message>
    <message>
        <source>this and %1 are both left hemispheres. Give one left and one right</source>
        <translation>este y %1 son ambos hemisferios izquierdos. Indique uno izquierdo y uno derecho</translation>
    </message>
    <message>
        <source>this and %1 are both right hemispheres. Give one left and one right</source>
        <translation>este y %1 son ambos hemisferios derechos. Indique uno izquierdo y uno derecho</translation>
    </message>
    <message>
        <source>the mesh lacks its left hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>a la malla le falta el hemisferio izquierdo. Indique su midthickness, o sus superficies white y pial</translation>
    </message>
    <message>
        <source>the mesh lacks its right hemisphere. Give its midthickness, or its white and pial surfaces</source>
        <translation>a la malla le falta el hemisferio derecho. Indique su midthickness, o sus superficies white y pial</translation>
    </message>
    <message>
        <source>this is a mesh, where data is needed. A mesh belongs under &quot;surface&quot;</source>
        <translation>esto es una malla, y hacen falta datos. Una malla va en &quot;surface&quot;</translation>
    </message>
    <message>
        <source>it lists only some of the vertices. Save it with a value for each</source>
        <translation>solo incluye algunos de los vértices. Guárdelo con un valor para cada uno</translation>
    </message>
    <message>
        <source>its arrays have different numbers of vertices</source>
        <translation>sus matrices tienen distinto número de vértices</translation>
    </message>
    <message>
        <source>both hemispheres use the same labels, so these must lie between 0 and 999,999</source>
        <translation>ambos hemisferios usan las mismas etiquetas, así que deben estar entre 0 y 999 999</translation>
    </message>
    <message>
        <source>it does not go with %1. Give both hemispheres the same maps, in the same order</source>
        <translation>no corresponde a %1. Dé a ambos hemisferios los mismos mapas, en el mismo orden</translation>
    </message>
    <message>
        <source>its header says %1, but its name says the other hemisphere. Correct one of them</source>
        <translation>su cabecera dice %1, pero su nombre indica el otro hemisferio. Corrija uno de los dos</translation>
    </message>
    <message>
        <source>its left hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>su hemisferio izquierdo tiene %1 vértices, pero el de la malla tiene %2. Deben ser de la misma malla</translation>
    </message>
    <message>
        <source>its right hemisphere has %1 vertices, but the mesh&apos;s has %2. They must be of one mesh</source>
        <translation>su hemisferio derecho tiene %1 vértices, pero el de la malla tiene %2. Deben ser de la misma malla</translation>
    </message>
    <message>
        <source>it holds %1 maps, where one is needed</source>
        <translation>contiene %1 mapas, y hace falta uno</translation>
    </message>
    <message>
        <source>no threshold</source>
        <translation>sin umbral</translation>
    </message>
    <message>
        <source>The cortex can be shown for data in MNI space or on a mesh. Give the participant&apos;s space or anatomy.</source>
        <translation>La corteza se puede mostrar con datos en el espacio MNI o en una malla. Indique el espacio o la anatomía del participante.</translation>
    </message>
    <message>
        <source>Add both hemispheres&apos; flat meshes to the participant&apos;s mesh to see a flat map.</source>
        <translation>Añada las mallas planas de ambos hemisferios a la malla del participante para ver un mapa plano.</translation>
    </message>
    <message>
        <source>values ≥ %1 or ≤ %2</source>
        <translation>valores ≥ %1 o ≤ %2</translation>
    </message>
    <message>
        <source>values ≥ %1</source>
        <translation>valores ≥ %1</translation>
    </message>
    <message>
        <source>none below %1 is shown</source>
        <translation>no se muestra ninguno bajo %1</translation>
    </message>
    <message>
        <source>none above %1 is shown</source>
        <translation>no se muestra ninguno sobre %1</translation>
    </message>
    <message>
        <source>clusters of %1 vertices or more</source>
        <translation>clústeres de %1 vértices o más</translation>
    </message>
    <message>
        <source>clusters of %1 voxels or more</source>
        <translation>clústeres de %1 vóxeles o más</translation>
    </message>
    <message>
        <source>the top of the colour bar must be above its bottom</source>
        <translation>el extremo superior de la barra de color debe estar por encima del inferior</translation>
    </message>
    <message>
        <source>only an axis of numbers takes a range</source>
        <translation>solo un eje numérico admite un rango</translation>
    </message>
    <message>
        <source>a range is two numbers, the lower first</source>
        <translation>un rango son dos números, primero el menor</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;</source>
        <translation>el gráfico no tiene nada llamado «%1»</translation>
    </message>
    <message>
        <source>the plot has nothing called &quot;%1&quot;, only %2</source>
        <translation>el gráfico no tiene nada llamado «%1», solo %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour. Give an English name such as teal, or a code such as #008080</source>
        <translation>«%1» no es un color. Indique un nombre inglés como teal, o un código como #008080</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>Dibujando la figura</translation>
    </message>
    <message>
        <source>figure &quot;%1&quot;, panel %2: %3</source>
        <translation>figura «%1», panel %2: %3</translation>
    </message>
    <message>
        <source>%1 mm around %2, %3, %4</source>
        <translation>%1 mm en torno a %2, %3, %4</translation>
    </message>
    <message>
        <source>Add to the &amp;Figure</source>
        <translation>Añadir a la &amp;figura</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>This is now panel %1 of &quot;%2&quot;. See it under Figures.</source>
        <translation>Ahora es el panel %1 de «%2». Véalo en Figuras.</translation>
    </message>
    <message>
        <source>participants %1</source>
        <translation>participantes %1</translation>
    </message>
    <message>
        <source>Names to choose from</source>
        <translation>Nombres para elegir</translation>
    </message>
    <message>
        <source>There is nothing to choose from yet</source>
        <translation>Aún no hay nada que elegir</translation>
    </message>
    <message>
        <source>A study, or images and tables to make one from. Without any, the last study or the demo opens.</source>
        <translation>Un estudio, o imágenes y tablas con que crearlo. Sin nada, se abre el último estudio o la demo.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>the analysis &quot;%1&quot; has no page &quot;%2&quot;</source>
        <translation>el análisis «%1» no tiene la página «%2»</translation>
    </message>
    <message>
        <source>Arrows: move · [ ]: radius · V: view · P: plot · M: model · A: analysis · R: region · T: tests · G: guess the word · Page Down: next step or bookmark · Esc: leave</source>
        <translation>Flechas: mover · [ ]: radio · V: vista · P: gráfico · M: modelo · A: análisis · R: región · T: pruebas · G: adivinar la palabra · Av Pág: siguiente paso o marcador · Esc: salir</translation>
    </message>
    <message>
        <source>Use 5 folds</source>
        <translation>Usar 5 pliegues</translation>
    </message>
    <message>
        <source>Use LDA</source>
        <translation>Usar LDA</translation>
    </message>
    <message>
        <source>Use Spearman</source>
        <translation>Usar Spearman</translation>
    </message>
    <message>
        <source>Use only the variances</source>
        <translation>Usar solo las varianzas</translation>
    </message>
    <message>
        <source>Use 1,000 shuffles</source>
        <translation>Usar 1000 permutaciones</translation>
    </message>
    <message>
        <source>A faster way</source>
        <translation>Una vía más rápida</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Empezar igualmente</translation>
    </message>
    <message>
        <source>%1 would take about %2, so it waits for your word.</source>
        <translation>%1 tardaría aprox. %2, así que espera su decisión.</translation>
    </message>
    <message>
        <source>%1 would take very long, so it waits for your word.</source>
        <translation>%1 tardaría muchísimo, así que espera su decisión.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>in its first row, %1 is not a number</source>
        <translation>en su primera fila, %1 no es un número</translation>
    </message>
    <message>
        <source>it holds several square matrices. Give each a file</source>
        <translation>contiene varias matrices cuadradas. Ponga cada una en su propio archivo</translation>
    </message>
    <message>
        <source>it seems to have a row for each voxel, but its trials do not share their voxels. Keep only the stimulus, the run, the voxel and, last, the value</source>
        <translation>parece tener una fila por vóxel, pero sus ensayos no comparten los vóxeles. Conserve solo el estímulo, la serie, el vóxel y, al final, el valor</translation>
    </message>
    <message>
        <source>this stimulus has a value for it already. Add a column that tells its trials apart, such as the run</source>
        <translation>este estímulo ya tiene un valor para ello. Añada una columna que distinga sus ensayos, como la serie</translation>
    </message>
    <message>
        <source>this pair has a value already. Average them, or give each rater a file</source>
        <translation>este par ya tiene un valor. Promédielos, o dé un archivo a cada evaluador</translation>
    </message>
    <message>
        <source>the pair %1 has no value. Add it</source>
        <translation>el par %1 no tiene valor. Añádalo</translation>
    </message>
    <message>
        <source>a free sphere: p does not allow for its choice</source>
        <translation>una esfera libre: p no tiene en cuenta su elección</translation>
    </message>
</context>
</TS>
