#include "core/study/recipes.h"

#include "core/study/codecs.h"

namespace voxicon {

template <> const std::vector<Setting>& settingsOf<CorpusRecipe>() {
    using Recipe = CorpusRecipe;
    static const std::vector<Setting> settings{
        declare("corpus", &Recipe::corpus, Tr::tr("Corpus"),
                Tr::tr("Text or CoNLL-U (.conllu) files, plain or gzipped, or folders of them."))
            .required(),
        declare("counts", &Recipe::counts, Tr::tr("Counts"),
                Tr::tr("What a word is counted with. Dependencies need CoNLL-U."))
            .oneOf({{"lsa", Tr::tr("Documents (LSA)")},
                    {"hal", Tr::tr("Nearby words (HAL)")},
                    {"dependency", Tr::tr("Dependencies")},
                    {"both", Tr::tr("Documents, then dependencies")}}),
        declare("document", &Recipe::document, Tr::tr("A document is"),
                Tr::tr("In CoNLL-U, a line is a sentence and a paragraph begins at # newdoc."))
            .oneOf({{"line", Tr::tr("A line")}, {"paragraph", Tr::tr("A paragraph")}, {"file", Tr::tr("A file")}})
            .onlyIf<Recipe>(
                [](const Recipe& recipe) { return recipe.counts == Counts::lsa || recipe.counts == Counts::both; }),
        declare("window", &Recipe::window, Tr::tr("Window"),
                Tr::tr("How many words to either side count, the nearer ones more."))
            .range(1, 100)
            .onlyIf<Recipe>([](const Recipe& recipe) { return recipe.counts == Counts::hal; }),
        declare("tagged", &Recipe::tagged, Tr::tr("Tagged rows"),
                Tr::tr("From CoNLL-U, make rows such as bear/NN and polar/JJ_bear/NN.")),
        declare("stop", &Recipe::stop, Tr::tr("Stop list"), Tr::tr("A file of words to ignore.")),
        declare("minimum", &Recipe::minimum, Tr::tr("Least count"), Tr::tr("Rarer words are ignored.")).range(1, 1e9),
        declare("vocabulary", &Recipe::vocabulary, Tr::tr("Most words"),
                Tr::tr("Only this many of the commonest words are kept."))
            .range(2, 1e6),
        declare("dimensions", &Recipe::dimensions, Tr::tr("Dimensions"),
                Tr::tr("Of each kind of count, after the SVD."))
            .range(1, 2000),
        declare("out", &Recipe::out, Tr::tr("Save as"), Tr::tr("The vector file to write.")).required().output(),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<PeakRecipe>() {
    using Recipe = PeakRecipe;
    static const std::vector<Setting> settings{
        declare("peaks", &Recipe::peaks, Tr::tr("Peaks"),
                Tr::tr("A table with the columns x, y and z, and optionally label."))
            .required(),
        declare("space", &Recipe::space, Tr::tr("Given in")).oneOf(coordinateChoices()),
        declare("radius", &Recipe::radius, Tr::tr("Radius"), Tr::tr("Of each sphere, in millimetres.")).range(0, 1000),
        declare("size", &Recipe::size, Tr::tr("Box size"), Tr::tr("Such as 9, 9, 15, for boxes in place of spheres."))
            .range(0, 1000),
        declare("snap", &Recipe::snap, Tr::tr("Snap"), Tr::tr("Move the centre to the nearest voxel's.")),
        declare("group", &Recipe::group, Tr::tr("Group by label"),
                Tr::tr("Average the similarities over the peaks that share a label.")),
    };
    return settings;
}

template <> const std::vector<Setting>& settingsOf<LstmRecipe>() {
    using Recipe = LstmRecipe;
    static const std::vector<Setting> settings{
        declare("train", &Recipe::train, Tr::tr("Training"),
                Tr::tr("Sentence pairs to learn from: SNLI (.jsonl or .txt) or SICK."))
            .required(),
        declare("validation", &Recipe::validation, Tr::tr("Validation"),
                Tr::tr("Pairs to test on. By default, a tenth of the premises is held out.")),
        declare("vectors", &Recipe::vectors, Tr::tr("Word vectors"),
                Tr::tr("Where the words start from. Without them, from random vectors of 100.")),
        declare("entry", &Recipe::entry, Tr::tr("In the zip"), Tr::tr("The file to take, if a zip holds several.")),
        declare("resume", &Recipe::resume, Tr::tr("Go on from"), Tr::tr("A saved LSTM to train further.")),
        declare("units", &Recipe::units, Tr::tr("Units"), Tr::tr("The size of the hidden state.")).range(1, 2048),
        declare("epochs", &Recipe::epochs, Tr::tr("Epochs"),
                Tr::tr("Passes over the pairs. The one that validates best is kept."))
            .range(1, 10'000),
        declare("batch", &Recipe::batch, Tr::tr("Batch"), Tr::tr("Pairs for each step.")).range(1, 4096),
        declare("rate", &Recipe::rate, Tr::tr("Learning rate"), Tr::tr("Of Adam.")).range(1e-9, 1),
        declare("seed", &Recipe::seed, Tr::tr("Seed"), Tr::tr("The same seed gives the same network.")),
        declare("out", &Recipe::out, Tr::tr("Save as"), Tr::tr("The file to write, after each epoch that improves it."))
            .required()
            .output(),
    };
    return settings;
}

} // namespace voxicon
