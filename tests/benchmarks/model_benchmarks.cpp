#include "core/features/corpus/corpus.h"
#include "core/features/lstm/training.h"
#include "core/io/files.h"
#include "core/io/transformer.h"
#include "core/pipeline/results/export_features.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/transformers.h"

namespace voxicon::bench {
namespace {

/// Word numbers whose frequencies fall off as a language's do.
QByteArray zipfWords(int length, int vocabulary, Random& random) {
    QByteArray text;
    for (int word = 0; word < length; ++word)
        text += " w" + QByteArray::number(static_cast<int>(std::pow(vocabulary, random.uniform())));
    return text;
}

Path writeLines(const QString& path, int lines, const std::function<QByteArray(int)>& line) {
    AtomicFile file(path);
    for (int number = 0; number < lines; ++number)
        file.write(line(number) + '\n');
    file.commit();
    return {path};
}

} // namespace

void vectorFile() {
    const test::Folder folder;
    Random random(0);
    QByteArray numbers;
    for (int dimension = 0; dimension < 100; ++dimension)
        numbers += ' ' + QByteArray::number(0.4 * random.normal(), 'f', 5);
    Study study;
    study.stimuli = writeLines(folder.path("s.tsv"), 61,
                               [](int line) { return line == 0 ? "stimulus" : 'w' + QByteArray::number(6000 * line); });
    study.models = {{.name = "m", .vectors = writeLines(folder.path("v.txt"), 400'000, [&](int word) {
                                      return 'w' + QByteArray::number(word) + numbers;
                                  })}};
    Cache cache;
    report("60 words of a 400,000 × 100 text file",
           secondsFor([&] { exportFeatures(study, folder.path("out"), cache); }), "s");
    report("  peak memory, with the window's libraries", peakMegabytes(), "MB", "100");
}

void transformerPass() {
    const test::Folder folder;
    const QString file = test::RandomTransformer(test::RandomTransformer::Kind::gpt2,
                                                 {.layers = 12, .width = 768, .heads = 12, .context = 1024})
                             .write(folder.path("gpt2.gguf"));
    TransformerRequest request{.passages = {}, .layers = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}};
    for (int sentence = 0; sentence < 384; ++sentence)
        request.passages.push_back({QString(7 + sentence % 15, 'a')});
    report("A GPT-2 of 12 layers on 384 sentences of 8 to 22 tokens",
           secondsFor([&] { runTransformer(file, request, [](int, const PassageReading&) {}); }), "s");
}

void corpus() {
    const test::Folder folder;
    Random random(0);
    const CorpusRecipe recipe{
        .corpus = {writeLines(folder.path("c.txt"), 100'000, [&](int) { return zipfWords(100, 100'000, random); })},
        .out = {folder.path("c.vec")}};
    report("LSA of 10 million words to 300 dimensions", secondsFor([&] { buildFromCorpus(recipe); }), "s");
    report("  peak memory", peakMegabytes(), "MB", "2000");
}

void lstmEpoch() {
    const test::Folder folder;
    Random random(0);
    const auto pair = [&](int) {
        const QByteArray premise = zipfWords(7 + random.below(13), 35'000, random);
        return premise + '\t' + zipfWords(4 + random.below(8), 35'000, random) +
               (random.below(2) == 0 ? "\tneutral" : "\tentailment");
    };
    const LstmRecipe recipe{.train = writeLines(folder.path("train.txt"), 550'000, pair),
                            .validation = writeLines(folder.path("dev.txt"), 10'000, pair),
                            .epochs = 1,
                            .out = {folder.path("n.lstm")}};
    report("An LSTM epoch on 550,000 simulated pairs of SNLI's lengths",
           secondsFor([&] { trainLstm(recipe, [](const TrainingPoint&) {}); }), "s");
}

} // namespace voxicon::bench
