// Every key of the study file, declared once.

#include "core/analysis/method.h"
#include "core/base/limits.h"
#include "core/io/arrays.h"
#include "core/io/nifti.h"
#include "core/semantics/composition.h"
#include "core/study/codecs.h"

namespace voxicon {
namespace {

constexpr double farthestMillimetres = 1000;

std::vector<Choice> distances(bool ofBrains = false) {
    std::vector<Choice> all{
        {"correlation", Tr::tr("Correlation")}, {"cosine", Tr::tr("Cosine")}, {"euclidean", Tr::tr("Euclidean")}};
    if (ofBrains)
        all.push_back({"crossnobis", Tr::tr("Crossnobis")});
    return all;
}

std::vector<Choice> methodChoices() {
    std::vector<Choice> choices;
    for (const Method& method : methods())
        choices.push_back({method.name, method.label});
    return choices;
}

template <class Owner> Setting declareName() { return declare("name", &Owner::name, Tr::tr("Name")).required(); }

template <class Owner> Setting declareFactors() {
    return declare("factors", &Owner::factors, Tr::tr("Factors"),
                   Tr::tr("Extra columns of the results, such as hemisphere=left."));
}

template <class Owner> Setting declareExclude() {
    return declare("exclude", &Owner::exclude, Tr::tr("Leave out"),
                   Tr::tr("Stimuli to leave out for all participants and models."));
}

template <class Owner> Setting declareCentre() {
    return declare("center", &Owner::center, Tr::tr("Centre"), Tr::tr("In millimetres: right, anterior, superior."))
        .required()
        .range(-farthestMillimetres, farthestMillimetres);
}

template <class Owner> Setting declareCoordinates() {
    return declare("space", &Owner::space, Tr::tr("Given in")).oneOf(coordinateChoices());
}

template <class Owner> Setting declareSnap() {
    return declare("snap", &Owner::snap, Tr::tr("Snap"), Tr::tr("Move the centre to the nearest voxel's."));
}

/// For the settings that say which kind an entry is: only the one that is given applies.
Setting whenGiven(Setting setting) {
    setting.applies = [isDefault = setting.isDefault](const void* owner) { return !isDefault(owner); };
    return setting;
}

/// For the settings that only some methods read.
Setting ofSomeMethods(Setting setting) {
    const auto reads = [key = setting.key](const Analysis& analysis) {
        return methodOf(analysis).settings.contains(key);
    };
    return std::move(setting).onlyIf<Analysis>(reads);
}

bool hasPatterns(const Participant& participant) { return !participant.patterns.empty(); }

bool hasGeometry(const Participant& participant) {
    return participant.mitchell || participant.spm || !participant.runs.empty() ||
           (hasPatterns(participant) && isImagePath(participant.patterns.front().file));
}

bool hasRadius(const Searchlight& searchlight) { return searchlight.radius.has_value(); }
bool hasAnova(const Selection& selection) { return !selection.anova.isEmpty(); }

bool hasArray(const Participant& participant) {
    return isArrayPath((hasPatterns(participant) ? participant.patterns.front() : participant.dissimilarity).file);
}

bool hasArray(const Model& model) { return isArrayPath(model.features.file) || isArrayPath(model.dissimilarity.file); }

template <class Owner> Setting declareLabels() {
    return declare("labels", &Owner::labels, Tr::tr("Labels"),
                   Tr::tr("A list with the stimulus of each row. A .mat file may hold it itself."))
        .template onlyIf<Owner>([](const Owner& owner) { return hasArray(owner); });
}

template <class Owner> Setting declareVariable() {
    return declare("variable", &Owner::variable, Tr::tr("Variable"),
                   Tr::tr("The matrix to take, if a .mat file holds several."))
        .template onlyIf<Owner>([](const Owner& owner) { return hasArray(owner); });
}

bool hasVectors(const Model& model) { return static_cast<bool>(model.vectors); }
bool hasImages(const Model& model) { return static_cast<bool>(model.images); }
bool hasSenses(const Model& model) { return model.senses != Senses::none || model.preset == Preset::nouns; }
bool hasFeatures(const Model& model) { return model.features || isComposed(model); }

} // namespace

template <> const std::vector<Setting>& settingsOf<ScoreTest>(); // in test_declarations.cpp
template <> const std::vector<Setting>& settingsOf<Run>();       // in run_declarations.cpp
template <> const std::vector<Setting>& settingsOf<Preparation>();
template <> const std::vector<Setting>& settingsOf<Bookmark>(); // in lesson.cpp

template <> const std::vector<Setting>& settingsOf<Participant>() {
    static const std::vector<Setting> settings{
        declare("id", &Participant::id, Tr::tr("Name")).required(),
        whenGiven(declare("patterns", &Participant::patterns, Tr::tr("Patterns"),
                          Tr::tr("A 4-D image, a list of 3-D images, or a table with a row per trial."))),
        declare("trials", &Participant::trials, Tr::tr("Trials"),
                Tr::tr("A table with a row per volume: a stimulus column, and optionally a run column."))
            .onlyIf<Participant>(hasPatterns),
        declareLabels<Participant>(),
        declareVariable<Participant>(),
        whenGiven(declare("mitchell", &Participant::mitchell, Tr::tr("Mitchell file"),
                          Tr::tr("A data-science-P*.mat of Mitchell et al. (2008)."))),
        whenGiven(declare("dissimilarity", &Participant::dissimilarity, Tr::tr("Matrix"),
                          Tr::tr("A square table of dissimilarities, labelled on both axes."))),
        declare("mask", &Participant::mask, Tr::tr("Brain mask"),
                Tr::tr("Only voxels where this image is above zero are used."))
            .onlyIf<Participant>(hasGeometry),
        declare("anatomy", &Participant::anatomy, Tr::tr("Anatomy"),
                Tr::tr("A T1 image. Through it, a participant in native space is registered to the template."))
            .onlyIf<Participant>(hasGeometry),
        declare("space", &Participant::space, Tr::tr("Space"),
                Tr::tr("In native space, regions in MNI space need an anatomy or a transform. Raw runs are native "
                       "unless this says otherwise."))
            .oneOf({{"", Tr::tr("The image's own")}, {"mni", Tr::tr("MNI")}, {"native", Tr::tr("Native")}})
            .onlyIf<Participant>(hasGeometry),
        whenGiven(declare("spm", &Participant::spm, Tr::tr("SPM folder"), Tr::tr("A first-level model with its betas."))
                      .folder()),
        declare("transform", &Participant::transform, Tr::tr("Transform"),
                Tr::tr("To the template, from ITK, ANTs, FLIRT or SPM. It replaces Voxicon's registration."))
            .onlyIf<Participant>([](const Participant& one) { return hasGeometry(one) && one.space != Space::mni; }),
        declare("transform-from", &Participant::transformFrom, Tr::tr("It is from"),
                Tr::tr("The image that the transform was made for."))
            .oneOf({{"data", Tr::tr("The data")}, {"anatomy", Tr::tr("The anatomy")}})
            .onlyIf<Participant>([](const Participant& one) { return !one.transform.empty(); }),
        whenGiven(declare("runs", &Participant::runs, Tr::tr("Runs"))),
        declare("prepare", &Participant::prepare, Tr::tr("Preparation"))
            .onlyIf<Participant>([](const Participant& one) { return !one.runs.empty(); }),
        declare("factors", &Participant::factors, Tr::tr("Factors"),
                Tr::tr("Extra columns of the results, such as group=patient or age=34.")),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Model>() {
    static const std::vector<Setting> settings{
        declareName<Model>(),
        whenGiven(declare("features", &Model::features, Tr::tr("Features"),
                          Tr::tr("A table with a row per stimulus, labelled in the first column."))),
        declareLabels<Model>(),
        declareVariable<Model>(),
        whenGiven(declare("dissimilarity", &Model::dissimilarity, Tr::tr("Matrix"),
                          Tr::tr("A square table of dissimilarities, labelled on both axes."))),
        whenGiven(
            declare("column", &Model::column, Tr::tr("Column"),
                    Tr::tr("A column of the stimuli table: same or different for text, the difference for numbers."))),
        whenGiven(declare("vectors", &Model::vectors, Tr::tr("Vectors"),
                          Tr::tr("A GloVe, word2vec or fastText file: plain, gzipped or in a zip."))),
        declare("entry", &Model::entry, Tr::tr("In the zip"), Tr::tr("The file to take, if a zip holds several."))
            .onlyIf<Model>([](const Model& model) { return hasEnding(model.vectors.file, {".zip"}); }),
        whenGiven(declare("images", &Model::images, Tr::tr("Images"),
                          Tr::tr("A folder with a folder of images for each word or phrase."))
                      .folder()),
        declare("network", &Model::network, Tr::tr("Network"), Tr::tr("An image network as an ONNX file."))
            .onlyIf<Model>(hasImages),
        declare("layer", &Model::layer, Tr::tr("Layer"), Tr::tr("By default the last hidden one."))
            .onlyIf<Model>(hasImages),
        declare("preprocess", &Model::preprocess, Tr::tr("Pixels"),
                Tr::tr("The form of pixels that the network was trained on."))
            .oneOf({{"imagenet", Tr::tr("ImageNet z-scores")},
                    {"caffe", Tr::tr("Caffe BGR")},
                    {"unit", Tr::tr("0 to 1")},
                    {"centred", Tr::tr("−1 to 1")},
                    {"bytes", Tr::tr("0 to 255")}})
            .onlyIf<Model>(hasImages),
        declare("pool", &Model::pool, Tr::tr("Places"),
                Tr::tr("For a layer that is a map: average each channel over it, or keep every place."))
            .oneOf({{"average", Tr::tr("Average")}, {"none", Tr::tr("Keep all")}})
            .onlyIf<Model>(hasImages),
        declare("preset", &Model::preset, Tr::tr("Preset"), Tr::tr("Expands into the models of a published study."))
            .oneOf({{"", Tr::tr("None")}, {"nouns", Tr::tr("36 of nouns")}, {"sentences", Tr::tr("5 of sentences")}})
            .onlyIf<Model>(isComposed),
        declare("words", &Model::words, Tr::tr("Words"),
                Tr::tr("The columns of the stimuli table that hold the text; by default the label itself."))
            .onlyIf<Model>(isComposed),
        declare("compose", &Model::compose, Tr::tr("Compose"), Tr::tr("How the vectors of several words become one."))
            .oneOf({{"average", Tr::tr("Average")},
                    {"concatenate", Tr::tr("Concatenate")},
                    {"multiply", Tr::tr("Multiply")},
                    {"lstm", Tr::tr("LSTM")},
                    {"phrase", Tr::tr("Whole phrase")}})
            .onlyIf<Model>(isComposed),
        declare("lstm", &Model::lstm, Tr::tr("LSTM"), Tr::tr("A network that Voxicon has trained."))
            .onlyIf<Model>([](const Model& model) { return model.vectors || model.lstm; }),
        declare("anchors", &Model::anchors, Tr::tr("Anchors"),
                Tr::tr("Replace each vector by its cosines to these words."))
            .onlyIf<Model>(isComposed),
        declare("substitute", &Model::substitute, Tr::tr("Substitute"),
                Tr::tr("Words to look up in place of others, such as igloo=hut."))
            .onlyIf<Model>(isComposed),
        declare("missing", &Model::missing, Tr::tr("Missing"), Tr::tr("What a word without a vector leads to."))
            .oneOf({{"error", Tr::tr("An error")}, {"skip", Tr::tr("Skip the word")}})
            .onlyIf<Model>(isComposed),
        declare("senses", &Model::senses, Tr::tr("Senses"),
                Tr::tr("For a file with rows such as bear/NN: which rows of a word are averaged."))
            .oneOf({{"", Tr::tr("Untagged file")},
                    {"phrases", Tr::tr("With phrases")},
                    {"words", Tr::tr("Every tag")},
                    {"tagged", Tr::tr("Nouns; verb anchors")}})
            .onlyIf<Model>(hasVectors),
        declare("tag-separator", &Model::tagSeparator, Tr::tr("Before a tag")).onlyIf<Model>(hasSenses),
        declare("phrase-separator", &Model::phraseSeparator, Tr::tr("In a phrase")).onlyIf<Model>(hasSenses),
        declare("dimensions", &Model::dimensions, Tr::tr("Dimensions"),
                Tr::tr("The ranges to keep, such as [[1, 300]]."))
            .range(1, limits::dimensions)
            .onlyIf<Model>(hasVectors),
        declare("type", &Model::type, Tr::tr("Half"),
                Tr::tr("For a file whose vectors are a document half and a dependency half."))
            .oneOf({{"document", Tr::tr("Document")}, {"dependency", Tr::tr("Dependency")}, {"both", Tr::tr("Both")}})
            .onlyIf<Model>(hasVectors),
        declare("size", &Model::size, Tr::tr("Size"),
                Tr::tr("Keep only this many dimensions, from the start of each half that is used."))
            .range(1, limits::dimensions)
            .onlyIf<Model>(hasVectors),
        declare(
            "document-first", &Model::documentFirst, Tr::tr("Docs first"),
            Tr::tr("Whether the document half comes first. In it, the neighbours of dog are vet and leash, not cat."))
            .onlyIf<Model>([](const Model& model) { return model.type || model.preset == Preset::nouns; }),
        declare("distance", &Model::distance, Tr::tr("Distance"),
                Tr::tr("By default correlation, or Euclidean for fewer than three features."))
            .oneOf(distances())
            .onlyIf<Model>(hasFeatures),
        declare("scale", &Model::scale, Tr::tr("Scale"),
                Tr::tr("Whether each feature is standardised. By default only if there are fewer than three."))
            .oneOf({{"none", Tr::tr("None")}, {"zscore", Tr::tr("Z-score")}})
            .onlyIf<Model>(hasFeatures),
        declare("grid", &Model::grid, Tr::tr("Grid"),
                Tr::tr("Makes a model for each combination, such as {\"size\": [50, 100]}."))
            .onlyIf<Model>(hasFeatures),
        declareFactors<Model>(),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Sphere>() {
    static const std::vector<Setting> settings{
        declareCentre<Sphere>(),
        declare("radius", &Sphere::radius, Tr::tr("Radius"), Tr::tr("In millimetres."))
            .required()
            .range(0, farthestMillimetres),
        declareCoordinates<Sphere>(),
        declareSnap<Sphere>(),
        declare("dragged", &Sphere::dragged, Tr::tr("Dragged"),
                Tr::tr("It was found by looking around, so its plain p value is too small.")),
        declare(
            "participant", &Sphere::participant, Tr::tr("Only for"),
            Tr::tr("A participant in whose own space the centre is given. The sphere then applies to nobody else.")),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Box>() {
    static const std::vector<Setting> settings{
        declareCentre<Box>(),
        declare("size", &Box::size, Tr::tr("Size"), Tr::tr("Its full width along x, y and z, in millimetres."))
            .required()
            .range(0, farthestMillimetres),
        declareCoordinates<Box>(),
        declareSnap<Box>(),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Atlas>() {
    static const std::vector<Setting> settings{
        whenGiven(declare("bundled", &Atlas::bundled, Tr::tr("Atlas"))
                      .oneOf({{"", Tr::tr("None")},
                              {"aal", Tr::tr("AAL")},
                              {"brodmann", Tr::tr("Brodmann")},
                              {"lobes", Tr::tr("Lobes")}})),
        whenGiven(declare("image", &Atlas::image, Tr::tr("Atlas"),
                          Tr::tr("An image whose values are labels, or one of FSL's XML files."))),
        declare("names", &Atlas::names, Tr::tr("Names"), Tr::tr("A table of each label's number and name."))
            .onlyIf<Atlas>([](const Atlas& atlas) { return isImagePath(atlas.image.file); }),
        declare("labels", &Atlas::labels, Tr::tr("Labels"), Tr::tr("The names or numbers that make up the region.")),
        declare("threshold", &Atlas::threshold, Tr::tr("Threshold"),
                Tr::tr("The percentage that any one of the labels must reach."))
            .range(1e-6, 100)
            .onlyIf<Atlas>([](const Atlas& atlas) { return hasEnding(atlas.image.file, {".xml"}); }),
        declare("each", &Atlas::each, Tr::tr("Each apart"), Tr::tr("Analyse every label as a region of its own.")),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Region>() {
    static const std::vector<Setting> settings{
        declare("name", &Region::name, Tr::tr("Name")),
        whenGiven(declare("sphere", &Region::sphere, Tr::tr("Sphere"))),
        whenGiven(declare("mask", &Region::mask, Tr::tr("Mask"),
                          Tr::tr("The voxels above zero. {id} in the path stands for each participant's name."))),
        declare("threshold", &Region::threshold, Tr::tr("Threshold"),
                Tr::tr("For a mask of probabilities: the value that a voxel must reach."))
            .range(0, 1e9)
            .onlyIf<Region>([](const Region& region) { return static_cast<bool>(region.mask); }),
        whenGiven(declare("box", &Region::box, Tr::tr("Box"))),
        whenGiven(declare("atlas", &Region::atlas, Tr::tr("Atlas"))),
        whenGiven(declare("union", &Region::unionOf, Tr::tr("Union"))),
        whenGiven(declare("intersection", &Region::intersection, Tr::tr("Intersection"))),
        whenGiven(declare("difference", &Region::difference, Tr::tr("Difference"))),
        whenGiven(declare("average", &Region::average, Tr::tr("Average"))),
        declare("mirror", &Region::mirror, Tr::tr("Mirror"), Tr::tr("Swap left and right.")),
        declare("hemisphere", &Region::hemisphere, Tr::tr("Side"), Tr::tr("Keep only one hemisphere, after mirroring."))
            .oneOf({{"both", Tr::tr("Both")}, {"left", Tr::tr("Left")}, {"right", Tr::tr("Right")}}),
        whenGiven(declare("circular", &Region::circular, Tr::tr("Circular"),
                          Tr::tr("It was made from a map of the same data, so its scores flatter."))),
        declareFactors<Region>(),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Selection>() {
    static const std::vector<Setting> settings{
        declare("stability", &Selection::stability, Tr::tr("Most stable"),
                Tr::tr("Keep this many voxels: those that respond most alike across repetitions."))
            .range(1, limits::voxelsPerVolume),
        declare("once", &Selection::once, Tr::tr("Select once"),
                Tr::tr("In regression, judge stability on all stimuli and not anew in each fold. That is circular."))
            .onlyIf<Selection>([](const Selection& selection) { return selection.stability.has_value(); }),
        declare("anova", &Selection::anova, Tr::tr("ANOVA on"),
                Tr::tr("Keep the voxels that differ most between the values of this column of the stimuli.")),
        declare("fraction", &Selection::fraction, Tr::tr("Fraction"),
                Tr::tr("The share of the voxels that the ANOVA keeps; by default 0.35."))
            .range(1e-9, 1)
            .onlyIf<Selection>(hasAnova),
        declare("circular", &Selection::circular, Tr::tr("Circular"),
                Tr::tr("Allow an ANOVA on a column that varies among the analysed stimuli. Even noise then decodes."))
            .onlyIf<Selection>(hasAnova),
        declare("within", &Selection::within, Tr::tr("Select in"),
                Tr::tr("Select among the region's voxels, or in the whole brain and then keep the region's."))
            .oneOf({{"region", Tr::tr("The region")}, {"brain", Tr::tr("The brain")}})
            .onlyIf<Selection>([](const Selection& selection) { return selection.stability || hasAnova(selection); }),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Searchlight>() {
    static const std::vector<Setting> settings{
        declare("radius", &Searchlight::radius, Tr::tr("Searchlight"),
                Tr::tr("A radius in millimetres. Running the study then maps a sphere around every voxel, in place of "
                       "the regions."))
            .range(0, 50),
        declare("difference", &Searchlight::difference, Tr::tr("Difference"),
                Tr::tr("Two models. The first minus the second is also mapped, and tested over participants."))
            .onlyIf<Searchlight>(hasRadius),
        declare("between", &Searchlight::between, Tr::tr("Between"),
                Tr::tr("A factor that divides the participants into two groups, whose difference is also mapped."))
            .onlyIf<Searchlight>(hasRadius),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Analysis>() {
    static const std::vector<Setting> settings{
        declareName<Analysis>(),
        declare("method", &Analysis::method, Tr::tr("Method")).required().oneOf(methodChoices()),
        ofSomeMethods(declare("direction", &Analysis::direction, Tr::tr("Direction"),
                              Tr::tr("Decoding predicts features from voxels; encoding predicts voxels from features."))
                          .oneOf({{"decode", Tr::tr("Decode")}, {"encode", Tr::tr("Encode")}})),
        ofSomeMethods(declare("components", &Analysis::components, Tr::tr("Components"),
                              Tr::tr("One number, or several that are fitted in one pass."))
                          .range(1, limits::stimuli)),
        ofSomeMethods(declare("alpha", &Analysis::alpha, Tr::tr("Alpha"),
                              Tr::tr("The ridge penalty. By default it is chosen in each fold by leave-one-out error."))
                          .range(0, 1e300)),
        ofSomeMethods(
            declare("measure", &Analysis::measure, Tr::tr("Measure"),
                    Tr::tr("Whether the two held-out stimuli are told apart, or how high each ranks among all."))
                .oneOf({{"pairs", Tr::tr("Pairs")}, {"rank", Tr::tr("Rank")}})),
        ofSomeMethods(
            declare("compare", &Analysis::compare, Tr::tr("Compare"), Tr::tr("How the two matrices are compared."))
                .oneOf({{"spearman", Tr::tr("Spearman")},
                        {"pearson", Tr::tr("Pearson")},
                        {"kendall", Tr::tr("Kendall's tau-a")},
                        {"cosine", Tr::tr("Cosine")}})),
        ofSomeMethods(declare("cells", &Analysis::cells, Tr::tr("Cells"),
                              Tr::tr("With all cells, the shared diagonal makes even noise correlate."))
                          .oneOf({{"upper", Tr::tr("Above the diagonal")}, {"all", Tr::tr("All (inflated)")}})),
        ofSomeMethods(
            declare("distance", &Analysis::distance, Tr::tr("Distance"), Tr::tr("Between two patterns of the brain."))
                .oneOf(distances(true))),
        declare("noise", &Analysis::noise, Tr::tr("Noise"),
                Tr::tr("What crossnobis knows of the noise: each voxel's variance, or also how voxels covary."))
            .oneOf({{"diagonal", Tr::tr("Variances")},
                    {"shrinkage", Tr::tr("Shrunk covariance")},
                    {"none", Tr::tr("Nothing")}})
            .onlyIf<Analysis>([](const Analysis& analysis) { return analysis.distance == Distance::crossnobis; }),
        ofSomeMethods(declare("partial", &Analysis::partial, Tr::tr("Beyond"),
                              Tr::tr("Models to control for. Each score is then a partial correlation: what a model "
                                     "explains beyond these."))),
        ofSomeMethods(
            declare("partition", &Analysis::partition, Tr::tr("Partition"),
                    Tr::tr("Two or three models, whose explained variance is split into unique and shared parts."))),
        declare("normalise", &Analysis::normalise, Tr::tr("Voxels"),
                Tr::tr("What is done to each voxel over the stimuli."))
            .oneOf({{"centre", Tr::tr("Centre them")},
                    {"zscore", Tr::tr("Z-score")},
                    {"none", Tr::tr("Leave as they are")}}),
        ofSomeMethods(declare("fisher", &Analysis::fisher, Tr::tr("Fisher z"),
                              Tr::tr("Pool the participants' similarities as z values."))),
        declare("select", &Analysis::select, Tr::tr("Voxel selection")),
        declare("searchlight", &Analysis::searchlight, Tr::tr("Searchlight")),
        declare("permutations", &Analysis::permutations, Tr::tr("Shuffles"),
                Tr::tr("How many shuffles of the labels make the null distribution."))
            .range(0, limits::permutations),
        declare(
            "bootstrap", &Analysis::bootstrap, Tr::tr("Bootstraps"),
            Tr::tr(
                "How many resamples of participants and stimuli give intervals and compare the models in the results."))
            .range(0, limits::bootstraps),
        declare("reliability", &Analysis::reliability, Tr::tr("Reliability"),
                Tr::tr("Add each region's split-half reliability to the results.")),
        declare("seed", &Analysis::seed, Tr::tr("Seed"), Tr::tr("The same seed gives the same shuffles.")),
        declare("runs", &Analysis::runs, Tr::tr("Runs"),
                Tr::tr("Stimuli that share a run look alike, so they are shuffled only among themselves."))
            .oneOf({{"blocks", Tr::tr("Shuffle within")}, {"ignore", Tr::tr("Ignore")}}),
        declare("inference", &Analysis::inference, Tr::tr("p allows for"),
                Tr::tr("By default p allows for the stimuli, the design and the participants. Many published studies "
                       "allowed only for the stimuli."))
            .oneOf({{"full", Tr::tr("Every source of chance")}, {"stimuli", Tr::tr("Only the stimuli")}}),
        declare("where", &Analysis::where, Tr::tr("Where"),
                Tr::tr("Only stimuli with these values in the stimuli table, such as condition=literal.")),
        declareExclude<Analysis>(),
        declare("models", &Analysis::models, Tr::tr("Models"), Tr::tr("The models to run; by default all.")),
        declare("regions", &Analysis::regions, Tr::tr("Regions"), Tr::tr("The regions to run; by default all.")),
        declareFactors<Analysis>(),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<Study>() {
    static const std::vector<Setting> settings{
        declare("format", &Study::format, Tr::tr("Format")).required().range(1, Study::currentFormat).hidden(),
        declare("title", &Study::title, Tr::tr("Title")),
        declare("simulated", &Study::simulated, Tr::tr("Simulated"),
                Tr::tr("Marks the data as simulated, in the window and in the results.")),
        declare("stimuli", &Study::stimuli, Tr::tr("Stimuli"),
                Tr::tr("A table with a stimulus column and any others. Trials of other stimuli are dropped.")),
        declareExclude<Study>(),
        declare("participants", &Study::participants, Tr::tr("Participants")),
        declare("participant-factors", &Study::participantFactors, Tr::tr("About people"),
                Tr::tr("A table with a row for each participant, such as BIDS's participants.tsv. Its columns become "
                       "factors.")),
        declare("left-out", &Study::leftOut, Tr::tr("Participants who are left out")),
        declare("models", &Study::models, Tr::tr("Models")),
        declare("regions", &Study::regions, Tr::tr("Regions")),
        declare("analyses", &Study::analyses, Tr::tr("Analyses")),
        declare("tests", &Study::tests, Tr::tr("Tests")),
        declare("bookmarks", &Study::bookmarks, Tr::tr("Bookmarks")),
    };
    return settings;
}

} // namespace voxicon
