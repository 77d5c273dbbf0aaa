#include "app/figures/model_figures.h"
#include "app/window/dialogs/builder_dialog.h"
#include "core/features/corpus/corpus.h"

namespace voxicon {
namespace {

using Show = std::function<void(BuilderDialog::Plots)>;

template <class Recipe>
BuilderDialog::Builder builderOf(BuilderDialog::Builder builder, const QString& output,
                                 QString (*work)(const Recipe&, const Show&), Model (*model)(const Recipe&)) {
    const auto recipe = std::make_shared<Recipe>(Recipe{.out = {output}});
    builder.fields = [=] { return fieldsOf(settingsOf<Recipe>(), recipe.get()); };
    builder.change = [=](const QStringList& keys, const QVariant& value) {
        Recipe changed;
        copyWithValue(settingsOf<Recipe>(), recipe.get(), &changed, keys, value);
        *recipe = changed;
    };
    builder.job = [=] {
        requireComplete(settingsOf<Recipe>(), recipe.get());
        return std::pair{std::function([work, now = *recipe](const Show& show) { return work(now, show); }),
                         model(*recipe)};
    };
    return builder;
}

QString nameFor(const Path& file) { return QFileInfo(file.file).baseName(); }

} // namespace

BuilderDialog::Builder corpusBuilder(const QString& suggestedOutput) {
    return builderOf<CorpusRecipe>(
        {.title = Tr::tr("Learn word vectors from a corpus"),
         .explanation = Tr::tr("Counts the company that each word keeps, weights it by positive mutual information and "
                               "reduces it by SVD.")},
        suggestedOutput, [](const CorpusRecipe& recipe, const Show&) { return buildFromCorpus(recipe); },
        [](const CorpusRecipe& recipe) {
            return Model{.name = nameFor(recipe.out),
                         .vectors = recipe.out,
                         .senses = recipe.tagged ? Senses::words : Senses::none};
        });
}

BuilderDialog::Builder lstmBuilder(const QString& suggestedOutput) {
    return builderOf<LstmRecipe>(
        {.title = Tr::tr("Train an LSTM"),
         .explanation = Tr::tr("The network learns whether one sentence follows from another. Its last hidden state "
                               "then serves as the meaning of a phrase."),
         .hasPlots = true},
        suggestedOutput,
        [](const LstmRecipe& recipe, const Show& show) {
            std::vector<TrainingPoint> points;
            return trainLstm(recipe, [&](const TrainingPoint& point) {
                points.push_back(point);
                show({lossFigure(points, recipe.epochs), validationFigure(points, recipe.epochs)});
            });
        },
        [](const LstmRecipe& recipe) {
            return Model{.name = nameFor(recipe.out),
                         .vectors = recipe.vectors,
                         .entry = recipe.entry,
                         .compose = Compose::lstm,
                         .lstm = recipe.out};
        });
}

} // namespace voxicon
