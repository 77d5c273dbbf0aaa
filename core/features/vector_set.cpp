#include "core/features/vector_set.h"

#include "core/base/linear_algebra.h"
#include "core/features/tokens.h"
#include "core/io/vector_file.h"
#include "core/jobs/job.h"

#include <set>
#include <unordered_set>

namespace voxicon {
namespace {

struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

/// How a row's name is made up, as in polar/JJ_bear/NN.
struct Tagging {
    explicit Tagging(const Model& model)
        : tag(model.senses == Senses::none ? "" : model.tagSeparator.toStdString()),
          phrase(model.senses == Senses::none ? "" : model.phraseSeparator.toStdString()) {}

    [[nodiscard]] std::size_t phraseEnd(std::string_view name) const {
        return phrase.empty() ? std::string_view::npos : name.find(phrase, 1);
    }

    [[nodiscard]] std::string_view headOf(std::string_view name) const {
        name = name.substr(0, phraseEnd(name));
        return tag.empty() || name.rfind(tag) == 0 ? name : name.substr(0, name.rfind(tag));
    }

    std::string tag;
    std::string phrase;
};

} // namespace

std::vector<double> VectorSet::vectorOf(const QString& word, Senses senses, QChar partOfSpeech) const {
    std::vector<const Row*> admitted;
    for (auto [row, end] = rows.equal_range(word); row != end; ++row)
        if (senses == Senses::none || senses == Senses::phrases ||
            (!row->isPhrase && (senses == Senses::words || row->tag.startsWith(partOfSpeech, Qt::CaseInsensitive))))
            admitted.push_back(&*row);
    std::vector<double> mean(admitted.empty() ? 0 : dimensions);
    for (const Row* row : admitted)
        addScaled(mean, row->values, 1.0 / count(admitted));
    return mean;
}

VectorSet readVectorSet(const Model& model, const QSet<QString>& words) {
    std::unordered_set<std::string, TextHash, std::equal_to<>> heads;
    for (const QString& word : words)
        for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D})
            heads.insert(word.normalized(form).toStdString());
    const Tagging tagging(model);
    std::set<std::string, std::less<>> seen;
    VectorSet set;
    set.dimensions = scanVectors(
        model.vectors.file, model.entry, [&](std::string_view name) { return heads.contains(tagging.headOf(name)); },
        [&](std::string_view name, std::span<const double> values) {
            if (!seen.emplace(name).second) // files list the commonest first, so the first stands
                return;
            const std::string_view head = tagging.headOf(name);
            set.rows.insert(
                QString::fromUtf8(head).normalized(QString::NormalizationForm_C),
                {.tag = QString::fromUtf8(name.substr(std::min(name.size(), head.size() + tagging.tag.size()))),
                 .isPhrase = tagging.phraseEnd(name) != std::string_view::npos,
                 .values = {values.begin(), values.end()}});
        });
    return set;
}

std::vector<int> keptDimensions(const Model& model, int dimensions) {
    std::vector<Range> ranges = model.dimensions;
    if (model.type || model.size) {
        const int half = model.type ? dimensions / 2 : dimensions;
        const int size = model.size.value_or(half);
        if (size > half || (model.type && dimensions % 2 != 0))
            throw Error(fill(Tr::tr("the vectors have %1 dimensions, too few or too uneven to take %2 from each part",
                                    nullptr, dimensions),
                             dimensions, size));
        const bool both = model.type == VectorType::both;
        const bool second = model.type && (model.type == VectorType::document) != model.documentFirst;
        if (both || !second)
            ranges.push_back({.first = 1, .last = size});
        if (both || second)
            ranges.push_back({.first = half + 1, .last = half + size});
    }
    std::vector<int> kept;
    for (const Range& range : ranges) {
        if (range.last > dimensions)
            throw Error(fill(Tr::tr("it asks for dimension %1, but the vectors have %2"), range.last, dimensions));
        for (int dimension = range.first; dimension <= range.last; ++dimension)
            kept.push_back(dimension - 1);
    }
    return ranges.empty() ? indices(dimensions) : kept;
}

std::vector<Neighbour> nearestNeighbours(const Model& model, const QString& word, int wanted) {
    Progress progress(Tr::tr("Looking for neighbours"), 5);
    const QStringList spellings = spellingsOf(word);
    VectorSet own;
    progress.during(1, [&] { own = readVectorSet(model, {spellings.begin(), spellings.end()}); });
    const QString found = lookUp(word, [&](const QString& spelling) {
                              return !own.vectorOf(spelling, model.senses, 'N').empty();
                          }).value(0);
    if (found.isEmpty())
        throw fileError(model.vectors.file, fill(Tr::tr("it has no vector for %1"), quotedList({word})));
    const std::vector<int> kept = keptDimensions(model, own.dimensions);
    const auto direction = [&](std::span<const double> values) {
        std::vector<double> part(kept.size());
        std::ranges::transform(kept, part.begin(), [&](int dimension) { return values[dimension]; });
        scaleToUnit(part);
        return part;
    };
    const std::vector<double> target = direction(own.vectorOf(found, model.senses, 'N'));
    const Tagging tagging(model);
    const std::string itself = found.toStdString();
    std::vector<Neighbour> best;
    progress.during(4, [&] {
        scanVectors(
            model.vectors.file, model.entry, [&](std::string_view name) { return tagging.headOf(name) != itself; },
            [&](std::string_view name, std::span<const double> values) {
                const double cosine = dot(direction(values), target);
                if (count(best) == wanted && cosine <= best.back().cosine)
                    return;
                best.insert(std::ranges::upper_bound(best, cosine, std::greater{}, &Neighbour::cosine),
                            {QString::fromUtf8(name), cosine});
                best.resize(std::min(wanted, count(best)));
            });
    });
    return best;
}

} // namespace voxicon
