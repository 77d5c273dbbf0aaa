// Models that come from the stimuli's text: a transformer's layers, and the baselines.

#include "core/base/labels.h"
#include "core/base/limits.h"
#include "core/base/resources.h"
#include "core/features/model.h"
#include "core/features/tokens.h"
#include "core/features/word_models.h"
#include "core/io/llama/protocol.h"
#include "core/study/content_key.h"
#include "core/study/model_files.h"

namespace voxicon {
namespace {

/// What a transformer is to read: each stimulus alone, or whole passages, since a stimulus that is not analysed was
/// still context to those after it.
struct Script {
    explicit Script(const ModelQuery& query) {
        std::vector<std::vector<int>> members;
        labels = query.stimuli;
        if (query.isOfWords()) {
            for (int first = 0; const Story& story : query.stories) {
                std::ranges::iota(members.emplace_back(story.transcript->words.size()), first);
                first += count(members.back());
            }
        } else if (query.model.context.isEmpty()) {
            for (const int stimulus : indices(count(labels)))
                members.push_back({stimulus});
        } else {
            labels = query.stimuliTable->labels();
            members = passagesOf(query);
        }
        const std::vector<QStringList> texts = textsOf(
            {.model = query.model, .stimuli = labels, .stimuliTable = query.stimuliTable, .stories = query.stories});
        QStringList ordered;
        QStringList blank;
        for (const std::vector<int>& passage : members) {
            passages.emplace_back();
            for (const int stimulus : passage) {
                ordered << labels[stimulus];
                passages.back() << texts[stimulus].join(' ').simplified();
                if (passages.back().back().isEmpty())
                    blank << labels[stimulus];
            }
        }
        if (!blank.empty())
            throw Error(fill(Tr::tr("these stimuli have no text: %1"), quotedList(blank)),
                        query.model.context.isEmpty() && !query.isOfWords() ? blank : QStringList());
        labels = ordered;
    }

    QStringList labels; ///< Passage after passage.
    std::vector<QStringList> passages;
};

bool hasPhrases(const Script& script) {
    qsizetype phrases = 0;
    for (const QStringList& texts : script.passages)
        phrases += texts.filter(" ").size();
    return 2 * phrases > script.labels.size();
}

/// Readings are kept in the user's cache, under the hashes of the model's file and of the text.
std::vector<PassageReading> readPassages(const Model& model, TransformerRequest request, Cache& cache) {
    const std::vector<QStringList> passages = std::exchange(request.passages, {});
    Archive settings;
    transfer(settings, request);
    const QString recipe = knownHash(model.transformer.file, cache) + QString::fromLatin1(settings.bytes().toHex());
    Store store;
    store.keepIn(cachePath("transformers"), limits::storedResultBytes);
    std::vector<PassageReading> readings(passages.size());
    // One text has one reading, so that equal stimuli are equal to the last bit.
    std::map<QString, std::vector<int>> unread;
    std::vector<QString> keys;
    for (int passage = 0; passage < count(passages); ++passage) {
        const QString key = recipe + passages[passage].join('\n');
        if (const std::optional<QByteArray> bytes = store.read(key)) {
            Archive archive(*bytes);
            transfer(archive, readings[passage]);
            continue;
        }
        if (!unread.contains(key)) {
            keys.push_back(key);
            request.passages.push_back(passages[passage]);
        }
        unread[key].push_back(passage);
    }
    if (keys.empty())
        return readings;
    runTransformer(model.transformer.file, std::move(request), [&](int at, PassageReading reading) {
        Archive archive;
        transfer(archive, reading);
        store.write(keys[at], archive.bytes());
        for (const int passage : unread[keys[at]])
            readings[passage] = reading;
    });
    return readings;
}

} // namespace

std::vector<QStringList> textsOf(const ModelQuery& query) {
    std::vector<QStringList> texts(query.stimuli.size());
    if (query.isOfWords()) {
        for (const QString& column : query.model.words.empty() ? QStringList{""} : query.model.words)
            for (int word = 0; const QString& text : wordTexts(query.stories, column))
                texts[word++] << text;
        return texts;
    }
    if (query.model.words.empty()) {
        std::ranges::transform(query.stimuli, texts.begin(), [](const QString& label) { return QStringList{label}; });
        return texts;
    }
    const Table& table = *query.stimuliTable;
    const std::vector<int> rows = table.rowsOf(query.stimuli);
    for (const QString& name : query.model.words)
        for (int stimulus = 0, column = table.column(name); stimulus < count(rows); ++stimulus)
            texts[stimulus] << table.text(rows[stimulus], column);
    return texts;
}

std::vector<std::vector<int>> passagesOf(const ModelQuery& query) {
    const Table& table = *query.stimuliTable;
    if (query.model.context.isEmpty())
        return {indices(table.rows())};
    return rowsByValue(table, table.column(query.model.context), indices(table.rows()));
}

LayerSet readTransformerLayers(const ModelQuery& query, Cache& cache) {
    const Model& model = query.model;
    const Script script(query);
    const TransformerRequest request{.passages = script.passages,
                                     .layers = transformerLayers(model, cache),
                                     .takesLastToken =
                                         model.tokens == Tokens::last || (query.isOfWords() && !hasPhrases(script)),
                                     .surprisal = model.surprisal || model.layer == surprisalLayer};
    const std::vector<PassageReading> readings = readPassages(model, request, cache);
    LayerSet set;
    for (int layer = 0; layer < count(request.layers); ++layer) {
        Matrix values(count(script.labels), readings[0].vectors.columns());
        for (int row = 0; const PassageReading& reading : readings)
            for (int text = 0, texts = count(reading.surprisal); text < texts; ++text)
                std::ranges::copy(reading.vectors.row(layer * texts + text), values.row(row++).begin());
        set.byName[toText(request.layers[layer])] = {script.labels, std::move(values)};
    }
    if (request.surprisal) {
        Matrix bits(count(script.labels), 1);
        auto next = bits.values().begin();
        for (const PassageReading& reading : readings)
            next = std::ranges::copy(reading.surprisal, next).out;
        set.byName[surprisalLayer] = {script.labels, std::move(bits)};
    }
    return set;
}

ModelData makeBaselineModel(const ModelQuery& query) {
    if (query.model.baseline == Baseline::rate)
        throw Error(Tr::tr("the word rate is a baseline for stories. For trials, take \"length\""));
    if (query.model.baseline == Baseline::position) {
        std::vector<int> places(query.stimuliTable->rows());
        for (const std::vector<int>& passage : passagesOf(query))
            for (int place = 0; const int row : passage)
                places[row] = ++place;
        ModelData data{.features = Matrix(count(query.stimuli), 1), .featureNames = {"position"}};
        std::ranges::transform(query.stimuliTable->rowsOf(query.stimuli), data.features.values().begin(),
                               [&](int row) { return places[row]; });
        return data;
    }
    ModelData data{.features = Matrix(count(query.stimuli), 2), .featureNames = {"words", "letters"}};
    for (int stimulus = 0; const QStringList& columns : textsOf(query)) {
        const QString text = columns.join(' ');
        data.features(stimulus, 0) = count(tokensOf(text));
        data.features(stimulus++, 1) = lettersIn(text);
    }
    return data;
}

} // namespace voxicon
