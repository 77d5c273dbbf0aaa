#include "core/features/lstm/training_set.h"

#include "core/base/random.h"
#include "core/features/tokens.h"
#include "core/features/vector_set.h"
#include "core/io/inference_pairs.h"

namespace voxicon {
namespace {

constexpr int usualInputs = 100;
constexpr int longestSentence = 1000;

/// Numbers words in the order that they come.
struct Numbering {
    int operator()(const QString& word) {
        const auto [entry, added] = numbers.tryEmplace(word, count(words));
        if (added)
            words << word;
        return *entry;
    }
    QStringList words;
    QHash<QString, int> numbers;
};

void readPairs(const QString& path, Numbering& tokens, std::vector<InferencePair>& kept,
               std::vector<InferencePair>* heldOut) {
    readInferencePairs(path, [&](const QString& premise, const QString& hypothesis, int label) {
        InferencePair pair{.sentences = {}, .label = label};
        for (const int side : {0, 1})
            for (const QString& token : tokensOf(side == 0 ? premise : hypothesis).mid(0, longestSentence))
                pair.sentences[side].push_back(tokens(token));
        // A premise comes with several hypotheses, which must stay on one side.
        const bool validates = heldOut != nullptr && qChecksum(premise.toUtf8()) % 10 == 0;
        if (!pair.sentences[0].empty() && !pair.sentences[1].empty())
            (validates ? *heldOut : kept).push_back(std::move(pair));
    });
    if (kept.empty() || (heldOut != nullptr && heldOut->empty()))
        throw fileError(path, Tr::tr("it holds too few labelled pairs"));
}

void fillUniformly(std::span<float> values, double reach, Random& random) {
    std::ranges::generate(values, [&] { return static_cast<float>(reach * (2 * random.uniform() - 1)); });
}

} // namespace

TrainingSet loadTrainingSet(const LstmRecipe& recipe) {
    TrainingSet set;
    Numbering tokens;
    readPairs(recipe.train.file, tokens, set.training, recipe.validation ? nullptr : &set.validation);
    if (recipe.validation)
        readPairs(recipe.validation.file, tokens, set.validation, nullptr);
    QSet<QString> spellings;
    for (const QString& token : std::as_const(tokens.words))
        for (const QString& spelling : spellingsOf(token))
            spellings << spelling;
    const VectorSet vectors =
        recipe.vectors ? readVectorSet({.name = {}, .vectors = recipe.vectors, .entry = recipe.entry}, spellings)
                       : VectorSet();
    const LstmNetwork earlier = recipe.resume ? readLstm(recipe.resume.file) : LstmNetwork();
    const int inputs = recipe.resume ? earlier.weights.inputs() : recipe.vectors ? vectors.dimensions : usualInputs;
    if (recipe.vectors && vectors.dimensions != inputs)
        throw fileError(recipe.vectors.file, fill(Tr::tr("its vectors have %1 dimensions, but the LSTM takes %2",
                                                         nullptr, vectors.dimensions),
                                                  vectors.dimensions, inputs));

    Numbering rows{.words = earlier.words, .numbers = earlier.rowOf};
    std::vector<std::vector<int>> rowsOfToken;
    for (const QString& token : std::as_const(tokens.words)) {
        const QStringList found = lookUp(
            token, [&](const QString& word) { return earlier.rowOf.contains(word) || vectors.rows.contains(word); });
        std::vector<int>& own = rowsOfToken.emplace_back();
        for (const QString& word : found.empty() ? QStringList{token.toLower()} : found)
            own.push_back(rows(word));
    }
    for (std::vector<InferencePair>* pairs : {&set.training, &set.validation})
        for (InferencePair& pair : *pairs)
            for (std::vector<int>& sentence : pair.sentences)
                for (const int token : std::exchange(sentence, {}))
                    sentence.insert(sentence.end(), rowsOfToken[token].begin(), rowsOfToken[token].end());

    Random random(recipe.seed);
    LstmNetwork& network = set.network;
    network = {.words = rows.words,
               .rowOf = rows.numbers,
               .embeddings = Floats(count(rows.words), inputs),
               .weights = earlier.weights};
    fillUniformly(network.embeddings.values(), 0.2, random);
    std::ranges::copy(earlier.embeddings.values(), network.embeddings.values().begin());
    for (int row = count(earlier.words); row < count(rows.words); ++row)
        std::ranges::transform(vectors.vectorOf(rows.words[row], Senses::none, {}), network.embeddings.row(row).begin(),
                               [](double value) { return static_cast<float>(value); });
    if (!recipe.resume) {
        network.weights = LstmWeights(inputs, recipe.units);
        fillUniformly(network.weights.gates.values(), 1 / std::sqrt(recipe.units), random);
        fillUniformly(network.weights.classifier.values(), 1 / std::sqrt(2 * recipe.units), random);
    }
    return set;
}

} // namespace voxicon
