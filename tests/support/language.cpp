#include "tests/support/language.h"

#include "core/pipeline/validation.h"

#include <zip.h>

namespace voxicon::test {

std::vector<BuiltModel> modelsOf(const Study& study, const QStringList& stimuli) {
    validate(study);
    Cache cache;
    const auto data = loadDataset(study, cache);
    return buildModels(*data, indices(count(data->models)), stimuli, cache);
}

QByteArray topicalCorpus(int lines) {
    const QStringList vocabulary = words(30);
    Random random(0);
    QByteArray text;
    for (int line = 0; line < lines; ++line) {
        for (int word = 0; word < 10; ++word)
            text += vocabulary[3 * random.below(10) + line % 3].toUtf8() + ' ';
        text += "The end.\n";
    }
    return text;
}

QByteArray orderPairs(int pairs, int seed) {
    const QStringList labels{"entailment", "contradiction", "neutral"};
    const QStringList cues{"dog bites man", "man bites dog", "bites dog man"};
    const QStringList filler = words(20);
    Random random(seed);
    QByteArray text;
    for (int pair = 0; pair < pairs; ++pair) {
        const int label = random.below(3);
        const QString& first = filler[random.below(20)];
        const QString& second = filler[random.below(20)];
        text += fill("{\"gold_label\": \"%1\", \"sentence1\": \"%2 %3.\", \"sentence2\": \"%4 %3\"}\n", labels[label],
                     first, second, cues[label])
                    .toUtf8();
    }
    return text;
}

QString writeZip(const QString& path, const std::map<QString, QByteArray>& entries) {
    zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : entries)
        zip_file_add(archive, name.toUtf8().constData(), zip_source_buffer(archive, bytes.constData(), bytes.size(), 0),
                     0);
    zip_close(archive);
    return path;
}

} // namespace voxicon::test
