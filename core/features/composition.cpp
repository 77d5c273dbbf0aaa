#include "core/features/composition.h"

#include "core/base/labels.h"
#include "core/base/linear_algebra.h"
#include "core/features/images/image_vectors.h"
#include "core/features/lstm/network.h"
#include "core/features/tokens.h"
#include "core/study/inputs.h"

namespace voxicon {
namespace {

using Vector = std::vector<double>;

QString substituted(const Model& model, const QString& word) {
    for (const auto& [from, to] : model.substitute)
        if (from.compare(word, Qt::CaseInsensitive) == 0 && !to.isEmpty())
            return to;
    return word;
}

/// Looks words up for one model.
class Vocabulary {
public:
    explicit Vocabulary(const ModelQuery& query) : model_(query.model), set_(*query.vectors) {
        if (model_.compose == Compose::lstm)
            network_ = readLstm(model_.lstm.file);
    }

    [[nodiscard]] const std::optional<LstmNetwork>& network() const { return network_; }

    /// The words that an LSTM was trained on have the vectors that it learned for them.
    [[nodiscard]] Vector vectorOf(const QString& word, QChar partOfSpeech = 'N') const {
        if (const int row = network_ ? network_->rowOf.value(word, -1) : -1; network_ && row >= 0)
            return {network_->embeddings.row(row).begin(), network_->embeddings.row(row).end()};
        return set_.vectorOf(word, model_.senses, partOfSpeech);
    }

    [[nodiscard]] Coverage cover(const QString& text, QChar partOfSpeech = 'N') const {
        const auto has = [&](const QString& word) { return !vectorOf(word, partOfSpeech).empty(); };
        const QString whole = substituted(model_, text);
        const bool unsplit = model_.compose == Compose::phrase || tokensOf(whole).empty();
        // A vocabulary may have a row for several words together.
        if (const QStringList rows = unsplit || whole.contains(' ') ? lookUp(whole, has) : QStringList();
            unsplit || rows.size() == 1)
            return {.found = rows, .missing = rows.empty() ? QStringList{text} : QStringList()};
        Coverage coverage;
        for (const QString& token : tokensOf(whole)) {
            const QStringList rows = lookUp(whole == text ? substituted(model_, token) : token, has);
            (rows.empty() ? coverage.missing : coverage.found) << (rows.empty() ? QStringList{token} : rows);
        }
        return coverage;
    }

private:
    const Model& model_;
    const VectorSet& set_;
    std::optional<LstmNetwork> network_;
};

/// Turns a word's row into its features: the kept dimensions, or their cosines to the anchors.
class WordFeatures {
public:
    WordFeatures(const ModelQuery& query, const Vocabulary& vocabulary, QStringList& skipped)
        : vocabulary_(vocabulary),
          kept_(keptDimensions(query.model, vocabulary.network() ? vocabulary.network().value().embeddings.columns()
                                                                 : query.vectors->dimensions)) {
        QStringList lacking;
        for (const QString& anchor : query.model.anchors) {
            const Coverage coverage = vocabulary.cover(anchor, 'V');
            if (coverage.found.size() != 1) {
                lacking << anchor;
                continue;
            }
            scaleToUnit(anchors_.emplace_back(keep(vocabulary.vectorOf(coverage.found[0], 'V'))));
            names << anchor;
        }
        if (!lacking.empty() && (query.model.missing == Missing::error || anchors_.empty()))
            throw Error(fill(Tr::tr("it has no vector for the anchors %1. Replace them with \"substitute\""),
                             quotedList(lacking)));
        skipped << lacking;
        if (anchors_.empty())
            for (int at = 0; at < count(kept_); ++at)
                names << toText(kept_[at] + 1);
    }

    [[nodiscard]] Vector of(const QString& word) const {
        Vector values = keep(vocabulary_.vectorOf(word));
        if (anchors_.empty())
            return values;
        scaleToUnit(values);
        Vector cosines(anchors_.size());
        std::ranges::transform(anchors_, cosines.begin(), [&](const Vector& anchor) { return dot(anchor, values); });
        return cosines;
    }

    QStringList names;

private:
    [[nodiscard]] Vector keep(const Vector& values) const {
        if (count(values) <= std::ranges::max(kept_))
            throw Error(Tr::tr("its vectors are shorter than those that the LSTM was trained on"));
        Vector part(kept_.size());
        std::ranges::transform(kept_, part.begin(), [&](int dimension) { return values[dimension]; });
        return part;
    }

    const Vocabulary& vocabulary_;
    std::vector<int> kept_;
    std::vector<Vector> anchors_;
};

/// `columns` holds the words that were found in each.
Vector compose(Compose how, const std::vector<QStringList>& columns, const WordFeatures& features,
               const Vocabulary& vocabulary) {
    Vector result;
    std::vector<Vector> sequence;
    for (const QStringList& words : columns) {
        Vector mean(features.names.size());
        for (const QString& word : words)
            addScaled(mean, sequence.emplace_back(features.of(word)), 1.0 / count(words));
        result.insert(result.end(), mean.begin(), mean.end());
    }
    if (how == Compose::concatenate)
        return result;
    if (how == Compose::lstm)
        return encodeSequence(vocabulary.network().value(), sequence);
    result.assign(features.names.size(), how == Compose::multiply ? 1 : 0);
    for (const Vector& values : sequence)
        for (int at = 0; at < count(result); ++at)
            result[at] = how == Compose::multiply ? result[at] * values[at] : result[at] + values[at] / count(sequence);
    return result;
}

QStringList featureNames(const Model& model, const WordFeatures& features, int width) {
    QStringList names;
    for (int at = 0; at < width; ++at) {
        if (model.compose == Compose::lstm)
            names << toText(at + 1);
        else if (width > features.names.size())
            names << model.words[at / features.names.size()] + ' ' + features.names[at % features.names.size()];
        else
            names << features.names[at];
    }
    return names;
}

const Path& sourceOf(const Model& model) {
    if (model.vectors)
        return model.vectors;
    return model.images ? model.images : model.lstm;
}

} // namespace

QString sourceKey(const Model& model) {
    return cacheKey(Model{.name = "source",
                          .vectors = model.vectors,
                          .entry = model.entry,
                          .images = model.images,
                          .network = model.network,
                          .layer = model.layer,
                          .preprocess = model.preprocess,
                          .pool = model.pool,
                          .senses = model.senses == Senses::none ? Senses::none : Senses::words,
                          .tagSeparator = model.tagSeparator,
                          .phraseSeparator = model.phraseSeparator});
}

QSet<QString> wordsNeeded(const ModelQuery& query) {
    QStringList texts = query.model.anchors;
    for (const QStringList& columns : textsOf(query))
        texts << columns;
    for (const auto& substitution : query.model.substitute)
        texts << substitution.second;
    QSet<QString> words;
    for (const QString& text : std::as_const(texts))
        for (const QString& token :
             QStringList{text} + (query.model.compose == Compose::phrase ? QStringList() : tokensOf(text)))
            for (const QString& spelling : spellingsOf(token))
                words << spelling;
    return words;
}

std::shared_ptr<const VectorSet> loadVectorSet(const Model& model, const QSet<QString>& words, Cache& cache) {
    QStringList sorted(words.begin(), words.end());
    sorted.sort();
    return cache.get(sourceKey(model) + sorted.join('\n'), [&] {
        return model.vectors ? readVectorSet(model, words) : model.images ? imageVectorSet(model, words) : VectorSet();
    });
}

std::vector<Coverage> coverageOf(const ModelQuery& query) {
    const Vocabulary vocabulary(query);
    std::vector<Coverage> all;
    for (const QStringList& columns : textsOf(query)) {
        Coverage& coverage = all.emplace_back();
        for (const QString& text : columns) {
            const Coverage part = vocabulary.cover(text);
            coverage.found << part.found;
            coverage.missing << part.missing;
        }
    }
    return all;
}

ModelData composeModel(const ModelQuery& query) {
    const Model& model = query.model;
    const Vocabulary vocabulary(query);
    const std::vector<QStringList> texts = textsOf(query);
    return inFile(sourceOf(model).file, [&] {
        QStringList missing;
        QStringList hopeless;
        std::vector<std::vector<QStringList>> found(texts.size());
        for (int stimulus = 0; stimulus < count(texts); ++stimulus) {
            int lacking = 0;
            for (const QString& text : texts[stimulus]) {
                const Coverage coverage = vocabulary.cover(text);
                found[stimulus].push_back(coverage.found);
                missing << coverage.missing;
                lacking += count(coverage.missing);
            }
            const auto blank = std::ranges::count(found[stimulus], QStringList());
            if ((lacking > 0 && model.missing == Missing::error && !query.isOfWords()) ||
                blank >= (model.compose == Compose::concatenate ? 1 : count(texts[stimulus])))
                hopeless << query.stimuli[stimulus];
        }
        missing.removeDuplicates();
        if (query.isOfWords()) // which count as zeros, and are listed with the coverage
            missing.clear();
        else if (!hopeless.empty())
            throw Error(fill(Tr::tr("it has no vector for %1. Replace them with \"substitute\", or leave these stimuli "
                                    "out with \"exclude\": %2"),
                             quotedList(missing), quotedList(hopeless)),
                        hopeless);
        const WordFeatures features(query, vocabulary, missing);
        ModelData data{.notes = query.vectors->notes};
        const QSet<QString> lacking(hopeless.begin(), hopeless.end());
        for (int stimulus = 0; stimulus < count(found); ++stimulus) {
            if (lacking.contains(query.stimuli[stimulus]))
                continue;
            const Vector row = compose(model.compose, found[stimulus], features, vocabulary);
            if (data.features.empty())
                data.features = Matrix(count(found), count(row), notAvailable);
            std::ranges::copy(row, data.features.row(stimulus).begin());
        }
        if (data.features.empty())
            data.features = Matrix(count(found), 1, notAvailable);
        data.featureNames = featureNames(model, features, data.features.columns());
        if (!missing.empty())
            data.notes << fill(Tr::tr("these words have no vector, and are skipped: %1"), missing.join(", "));
        return data;
    });
}

} // namespace voxicon
