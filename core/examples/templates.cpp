#include "core/examples/templates.h"

#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/pipeline/import/bids_import.h"
#include "core/pipeline/import/import.h"
#include "core/pipeline/study_file.h"
#include "core/pipeline/validation.h"
#include "core/study/codecs.h"

namespace voxicon {

template <> const std::vector<Setting>& settingsOf<TemplateRecipe>() {
    using Recipe = TemplateRecipe;
    const auto onlyFor = [](std::vector<Template> studies, Setting setting) {
        return std::move(setting).onlyIf<Recipe>([studies = std::move(studies)](const Recipe& recipe) {
            return !recipe.simulate && std::ranges::count(studies, recipe.study) > 0;
        });
    };
    using enum Template;
    static const std::vector<Setting> settings{
        declare("study", &Recipe::study, Tr::tr("Study"))
            .required()
            .hidden()
            .oneOf({{"nouns1", titleOf(nouns1)}, {"nouns2", titleOf(nouns2)}, {"sentences", titleOf(sentences)}}),
        declare(
            "published", &Recipe::published, Tr::tr("As published"),
            Tr::tr("Make the paper's choices even where they flatter the result. Otherwise Voxicon's defaults apply.")),
        declare("simulate", &Recipe::simulate, Tr::tr("Simulated data"),
                Tr::tr("Needs no files: the data has the paper's shape and a planted effect.")),
        declare("raw", &Recipe::raw, Tr::tr("From raw runs"),
                Tr::tr("Simulate a small BIDS dataset, of 2 participants and 2 runs, in place of patterns."))
            .onlyIf<Recipe>([](const Recipe& recipe) { return recipe.simulate && recipe.study == sentences; }),
        onlyFor({nouns1, nouns2, sentences},
                declare("data", &Recipe::data, Tr::tr("Participants"),
                        Tr::tr("The folder with the participants' files, or a BIDS dataset."))
                    .folder()),
        onlyFor({sentences}, declare("task", &Recipe::task, Tr::tr("Task"), Tr::tr("If a BIDS dataset has several."))),
        onlyFor({sentences},
                declare("space", &Recipe::space, Tr::tr("Space"), Tr::tr("That of the patterns."))
                    .oneOf({{"", Tr::tr("The image's own")}, {"mni", Tr::tr("MNI")}, {"native", Tr::tr("Native")}})),
        onlyFor({sentences}, declare("stimuli", &Recipe::stimuli, Tr::tr("Sentences"),
                                     Tr::tr("A table of stimulus, verb, object and condition (literal or metaphor)."))),
        onlyFor({nouns1, nouns2, sentences}, declare("vectors", &Recipe::vectors, Tr::tr("Word vectors"),
                                                     Tr::tr("Fyshe's for the nouns, GloVe for the sentences."))),
        onlyFor({nouns1}, declare("features", &Recipe::features, Tr::tr("Mitchell's features"),
                                  Tr::tr("Optional: a table of the 25 verb features of each noun."))),
        onlyFor({nouns2},
                declare("peaks", &Recipe::peaks, Tr::tr("Peaks"), Tr::tr("A table of x, y and z in Talairach space."))),
        onlyFor({sentences}, declare("lstm", &Recipe::lstm, Tr::tr("LSTM"),
                                     Tr::tr("Optional: a network that Voxicon has trained."))),
        onlyFor({sentences}, declare("visual", &Recipe::visual, Tr::tr("Visual vectors"),
                                     Tr::tr("Optional: vectors made from images of the words and phrases."))),
        onlyFor({sentences},
                declare("atlases", &Recipe::atlases, Tr::tr("FSL's atlases"),
                        Tr::tr("Optional: the folder data/atlases of FSL. Without it, the bundled atlases stand in."))
                    .folder()),
        onlyFor({sentences}, declare("occipitotemporal", &Recipe::occipitotemporal, Tr::tr("LLOCT mask"),
                                     Tr::tr("Optional: left lateral occipito-temporal cortex."))),
        onlyFor({sentences}, declare("ventral", &Recipe::ventral, Tr::tr("LVT mask"),
                                     Tr::tr("Optional: left ventral temporal cortex."))),
        onlyFor(
            {nouns1, nouns2, sentences},
            declare("out", &Recipe::out, Tr::tr("Save as"), Tr::tr("The study file to write.")).required().output()),
    };
    return settings;
}

namespace {

std::vector<Participant> participantsIn(const TemplateRecipe& recipe, QStringList& notes) {
    const bool isSentences = recipe.study == Template::sentences;
    for (const auto& [key, given] :
         {std::pair{"data", recipe.data},
          {"vectors", recipe.vectors},
          {isSentences ? "stimuli" : "peaks", isSentences                        ? recipe.stimuli
                                              : recipe.study == Template::nouns2 ? recipe.peaks
                                                                                 : recipe.data}})
        if (!given)
            throw Error(fill(Tr::tr("\"%1\" is missing"), QString(key)));
    if (isBidsFolder(recipe.data.file))
        return importBids({.bids = recipe.data, .task = recipe.task}, notes);
    std::vector<ImportFile> files = inspectFiles({recipe.data.file}, {});
    std::erase_if(files, [](const ImportFile& file) {
        return !bringsParticipant(file.role) && (!servesOthers(file.role) || file.role == Role::labels);
    });
    std::vector<Participant> participants = withImported({}, files, recipe.space).participants;
    if (participants.empty())
        throw fileError(recipe.data.file, Tr::tr("there are no participants in this folder"));
    return participants;
}

} // namespace

QString titleOf(Template study) {
    return std::array{Tr::tr("Nouns, Study 1"), Tr::tr("Nouns, Study 2"), Tr::tr("Sentences")}[static_cast<int>(study)];
}

QString explain(Template study) {
    if (study == Template::sentences)
        return Tr::tr("Djokic, Maillard, Bulat and Shutova (2020): linguistic and visual models decode literal and "
                      "metaphoric sentences in 11 regions.\n\n"
                      "Ask the authors for the scans. GloVe is at nlp.stanford.edu/projects/glove, and FSL's atlases "
                      "at fsl.fmrib.ox.ac.uk.");
    return (study == Template::nouns1
                ? Tr::tr("Schloss and Li (2016): 36 models of word meaning are compared by PLS decoding.")
                : Tr::tr("Schloss and Li (2016): 36 models are compared by RSA in left and right language regions. The "
                         "peaks are in the paper's appendix.")) +
           "\n\n" +
           Tr::tr("Mitchell's nine files are at www.cs.cmu.edu/~tom/science2008, and Fyshe's vectors at "
                  "www.cs.cmu.edu/~afyshe/papers/conll2013.");
}

namespace {

QStringList writeInPlace(TemplateRecipe recipe, Cache& cache) {
    const bool isSentences = recipe.study == Template::sentences;
    QStringList notes;
    Study study;
    study.title = recipe.published ? fill(Tr::tr("%1, as published"), titleOf(recipe.study)) : titleOf(recipe.study);
    study.simulated = recipe.simulate;
    if (recipe.simulate) {
        study.title = fill(Tr::tr("%1 (simulated)"), study.title);
        recipe = {.study = recipe.study,
                  .published = recipe.published,
                  .simulate = true,
                  .raw = recipe.raw,
                  .out = recipe.out};
        study.participants = (isSentences ? simulateSentences : simulateNouns)(recipe, ownFolder(recipe.out.file));
    } else {
        study.participants = participantsIn(recipe, notes);
    }
    study.stimuli = recipe.stimuli;
    isSentences ? addSentencesStudy(study, recipe, notes) : addNounsStudy(study, recipe, cache, notes);
    for (ScoreTest& test : study.tests) {
        // Both papers test the pooled scores, with models or regions as the units.
        if (recipe.published && recipe.study != Template::nouns1 && study.participants.size() > 1)
            test.where["participant"] = {"group"};
        if (recipe.published && test.method != TestMethod::table)
            test.units = Units::scores;
    }
    for (Analysis& analysis : study.analyses) {
        analysis.runs = recipe.published ? Runs::ignore : Runs::blocks;
        analysis.inference = recipe.published ? Inference::stimuli : Inference::full;
    }
    validate(study);
    return notes + writeNewStudy(study, recipe.out.file);
}

} // namespace

QStringList writeTemplate(TemplateRecipe recipe, Cache& cache) {
    requireWritable(recipe.out.file, {recipe.stimuli.file, recipe.vectors.file, recipe.features.file, recipe.peaks.file,
                                      recipe.lstm.file, recipe.visual.file});
    if (!recipe.simulate)
        return writeInPlace(recipe, cache);
    const QFileInfo file(recipe.out.file);
    StagedFolder staged(file.path());
    recipe.out = {staged.path(file.fileName())};
    QStringList notes;
    staged.write([&] { notes = writeInPlace(recipe, cache); });
    return notes + staged.commit({});
}

} // namespace voxicon
