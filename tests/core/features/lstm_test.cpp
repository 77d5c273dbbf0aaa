#include "core/features/lstm/training.h"
#include "core/features/lstm/training_set.h"
#include "core/io/inference_pairs.h"
#include "core/jobs/job.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

namespace voxicon::test {
namespace {

LstmNetwork randomNetwork(Random& random) {
    LstmNetwork network{.words = words(6), .rowOf = {}, .embeddings = Floats(6, 3), .weights = LstmWeights(3, 5)};
    for (Floats* matrix : {&network.embeddings, &network.weights.gates, &network.weights.classifier})
        std::ranges::generate(matrix->values(), [&] { return static_cast<float>(0.7 * random.normal()); });
    return network;
}

/// The textbook equations, one word at a time.
std::vector<double> plainState(const LstmNetwork& network, const std::vector<int>& sentence) {
    const int units = network.weights.units();
    std::vector<double> hidden(units);
    std::vector<double> cell(units);
    for (const int word : sentence) {
        std::vector<double> input(network.embeddings.row(word).begin(), network.embeddings.row(word).end());
        input.insert(input.end(), hidden.begin(), hidden.end());
        input.push_back(1);
        for (int unit = 0; unit < units; ++unit) {
            std::array<double, 4> sums{};
            for (int at = 0; at < 4 * count(input); ++at)
                sums[at % 4] += input[at / 4] * network.weights.gates(at / 4, at % 4 * units + unit);
            const auto gate = [&](int which) { return 1 / (1 + std::exp(-sums[which])); };
            cell[unit] = gate(1) * cell[unit] + gate(0) * std::tanh(sums[3]);
            hidden[unit] = gate(2) * std::tanh(cell[unit]);
        }
    }
    return hidden;
}

double plainLoss(const LstmNetwork& network, const std::vector<InferencePair>& pairs) {
    double loss = 0;
    for (const InferencePair& pair : pairs) {
        std::vector<double> features = plainState(network, pair.sentences[0]);
        std::ranges::copy(plainState(network, pair.sentences[1]), std::back_inserter(features));
        features.push_back(1);
        std::array<double, 3> scores{};
        for (int at = 0; at < 3 * count(features); ++at)
            scores[at % 3] += features[at / 3] * network.weights.classifier(at / 3, at % 3);
        loss += std::log(std::exp(scores[0]) + std::exp(scores[1]) + std::exp(scores[2])) - scores[pair.label];
    }
    return loss;
}

class LstmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGradientMatchesTheNumericalOne() {
        Random random(1);
        LstmNetwork network = randomNetwork(random);
        const std::vector<InferencePair> pairs{
            {{{{0, 1}, {2, 3, 4, 1}}}, 0}, {{{{5}, {1, 1, 2}}}, 2}, {{{{3, 0, 4, 5}, {4, 2}}}, 1}};
        LstmPass pass;
        COMPARE_NEAR(pass.judge(network, std::array{pairs.data(), &pairs[1], &pairs[2]}, true).loss,
                     plainLoss(network, pairs), 1e-4);
        Floats byWord(6, 3);
        for (int token = 0; token < count(pass.tokens); ++token)
            for (int at = 0; at < 3; ++at)
                byWord(pass.tokens[token], at) += pass.inputGradient(token, at);
        for (const auto& [weights, gradient] : {std::pair{&network.weights.gates, &pass.gradient.gates},
                                                {&network.weights.classifier, &pass.gradient.classifier},
                                                {&network.embeddings, &byWord}}) {
            for (int at = 0; at < count(weights->values()); ++at) {
                float& weight = weights->values()[at];
                const float original = weight;
                weight = original + 0x1p-9F;
                const double above = plainLoss(network, pairs);
                weight = original - 0x1p-9F;
                COMPARE_NEAR(gradient->values()[at], (above - plainLoss(network, pairs)) * 0x1p8, 2e-4);
                weight = original;
            }
        }
    }

    void learnsWordOrderAndEncodesPhrases() {
        const Folder folder;
        LstmRecipe recipe{.train = {folder.write("train.jsonl", orderPairs(600, 1))},
                          .units = 12,
                          .epochs = 6,
                          .rate = 0.01,
                          .out = {folder.path("a.lstm")}};
        TrainingPoint last;
        trainLstm(recipe, [&](const TrainingPoint& point) { last = point; });
        QCOMPARE_GT(last.accuracy, 0.95);
        QCOMPARE_LT(last.majority, 0.6);

        const LstmNetwork network = readLstm(recipe.out.file);
        Study study;
        study.models = {{.name = "m", .compose = Compose::lstm, .lstm = recipe.out}};
        const Matrix features = modelsOf(study, {"Dog bites man."})[0].data->features;
        const std::vector<double> expected =
            plainState(network, {network.rowOf["dog"], network.rowOf["bites"], network.rowOf["man"]});
        for (int unit = 0; unit < 12; ++unit)
            COMPARE_NEAR(features(0, unit), expected[unit], 1e-5);
        VERIFY_ERROR(modelsOf(study, {"dog bites cat"}), "\"cat\"");
        VERIFY_ERROR(readLstm(folder.write("cut.lstm", folder.read("a.lstm").chopped(9))), "cut.lstm", "truncated");

        const ThreadLimit alone(1);
        recipe.out = {folder.path("b.lstm")};
        trainLstm(recipe, [](const TrainingPoint&) {});
        QCOMPARE(folder.read("b.lstm"), folder.read("a.lstm"));
    }

    void cancellingLeavesACheckpointToGoOnFrom() {
        const Folder folder;
        LstmRecipe recipe{.train = {folder.write("train.jsonl", orderPairs(600, 2))},
                          .units = 12,
                          .epochs = 1000,
                          .rate = 0.01,
                          .out = {folder.path("a.lstm")}};
        Job job;
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.run([&] {
            trainLstm(recipe, [&](const TrainingPoint& point) { point.epoch >= 6 ? job.cancel() : void(); });
        }));
        recipe.resume = recipe.out;
        recipe.epochs = 1;
        std::vector<double> losses;
        trainLstm(recipe, [&](const TrainingPoint& point) { losses.push_back(point.loss); });
        QCOMPARE_LT(losses.at(0), 0.5);
    }

    void readsEachLayoutOfPairs() {
        const Folder folder;
        const auto read = [&](const QByteArray& text) {
            QStringList found;
            readInferencePairs(folder.write("p.txt", text), [&](const QString& a, const QString& b, int label) {
                found << fill("%1|%2|%3", a, b, label);
            });
            return found;
        };
        const QStringList expected{"A b|C|1"};
        QCOMPARE(read("gold_label\tparse\tsentence1\tsentence2\ncontradiction\t( )\tA b\tC\n-\t\tD\tE\n"), expected);
        QCOMPARE(read("pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\r\n4\tA "
                      "b\tC\t3.6\tCONTRADICTION\r\n"),
                 expected);
        QCOMPARE(read("A b\tC\tcontradiction\n\n"), expected);
        VERIFY_ERROR(read("A\tB\tneutral\nA\tB\tmaybe\n"), "p.txt", "line 2", "\"maybe\"");
    }
};

VOXICON_SUITE(LstmTest)

} // namespace
} // namespace voxicon::test

#include "lstm_test.moc"
