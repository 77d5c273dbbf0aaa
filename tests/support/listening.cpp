#include "tests/support/listening.h"

#include "core/base/linear_algebra.h"
#include "core/io/tsv_writer.h"
#include "tests/support/numpy_files.h"

#include <numbers>

namespace voxicon::test {
namespace {

std::vector<Listening::Word> tell(int volumes, Random& random) {
    std::vector<Listening::Word> words;
    for (int hundredths = 50; hundredths < 100 * (Listening::tr * volumes - 4);) {
        const int length = 15 + random.below(30);
        words.push_back({hundredths / 100.0, length / 100.0, random.below(Listening::vocabulary)});
        hundredths += length + (random.below(10) == 0 ? random.below(200) : 2);
    }
    return words;
}

Matrix listen(const Listening& all, int story, Random& random) {
    const Listening::Design& design = all.design;
    Matrix series = noise(design.volumes, design.voxels, random);
    for (int volume = 1; volume < design.volumes; ++volume)
        addScaled(series.row(volume), series.row(volume - 1), 0.5);
    std::vector<double> drift(design.voxels, 500);
    for (int volume = 0; volume < design.volumes; ++volume) {
        addScaled(drift, noise(1, design.voxels, random).values(), 0.3);
        addScaled(series.row(volume), drift);
        double response = 0;
        for (const Listening::Word& word : all.stories[story])
            if (const double late = volume * Listening::tr - word.onset - word.duration / 2 - design.lag;
                std::abs(late) < 6)
                response += all.vectors(word.entry, 0) * std::exp(-late * late / 3);
        for (int voxel = 0; voxel < design.voxels / 2; ++voxel)
            series(volume, voxel) += design.signal * response;
    }
    return converted<double>(converted<float>(series));
}

Matrix cleaned(const Matrix& story, int first, int size) {
    Matrix drifts(2 + static_cast<int>(2 * size * Listening::tr / 128), size, 1);
    Matrix columns(story.columns(), size);
    for (int at = 0; at < size; ++at) {
        drifts(1, at) = at;
        for (int cosine = 1; cosine + 1 < drifts.rows(); ++cosine)
            drifts(cosine + 1, at) = std::cos(std::numbers::pi * cosine * (at + 0.5) / size);
        for (int column = 0; column < story.columns(); ++column)
            columns(column, at) = story(first + at, column);
    }
    const Matrix fitted = product(solveRows(rowProducts(drifts, drifts), rowProducts(columns, drifts)).value(), drifts);
    addScaled(columns.values(), fitted.values(), -1);
    for (int column = 0; column < columns.rows(); ++column)
        zscore(columns.row(column));
    return columns.transposed();
}

} // namespace

Listening::Listening(const Design& wanted) : design(wanted) {
    Random random(design.seed);
    vectors = noise(vocabulary, design.features, random);
    const QStringList entries = words(vocabulary);
    QByteArray lines;
    for (int entry = 0; entry < vocabulary; ++entry) {
        lines += entries[entry].toUtf8();
        for (double& value : vectors.row(entry))
            lines += ' ' + QByteArray::number(value = std::round(64 * value) / 64, 'f', 6);
        lines += '\n';
    }
    study.models = {{.name = "meaning", .vectors = {folder.write("vectors.txt", lines)}}};
    study.analyses = {{.name = "encoding", .method = "encoding", .permutations = 0}};
    for (int story = 0; story < design.stories; ++story) {
        QByteArray table = tsvLine({"onset", "duration", "word"});
        for (const Word& word : stories.emplace_back(tell(design.volumes, random)))
            table += tsvLine({toText(word.onset), toText(word.duration), entries[word.entry]});
        folder.write(fill("story%1.tsv", story), table);
    }
    for (int person = 0; person < design.listeners; ++person) {
        Participant& listener =
            study.participants.emplace_back(Participant{.id = fill("P%1", person + 1), .prepare = {.tr = tr}});
        for (int run = 0; run < design.hearings * design.stories; ++run) {
            const int story = run % design.stories;
            listener.runs.push_back(
                {.bold = writeMatrix(fill("%1_story%2_hearing%3.npy", listener.id, story, run / design.stories),
                                     runs.emplace_back(listen(*this, story, random))),
                 .words = {folder.path(fill("story%1.tsv", story))}});
        }
    }
}

Path Listening::writePositions() const {
    QByteArray table = tsvLine({"x", "y", "z"});
    for (int voxel = 0; voxel < design.voxels; ++voxel)
        table += tsvLine({toText(10 * (voxel / 2 - design.voxels / 4) + 5), toText(10 * (voxel % 2)), "0"});
    return {folder.write("positions.tsv", table)};
}

Path Listening::writeMatrix(const QString& name, const Matrix& values) const {
    return {folder.write(name, npyOf(values.values(), fill("%1, %2", values.rows(), values.columns()).toUtf8()))};
}

Matrix Listening::vectorsOf(int story) const {
    std::vector<int> entries;
    for (const Word& word : stories[story])
        entries.push_back(word.entry);
    return cellsAt(vectors, entries, indices(vectors.columns()));
}

Matrix plain::delayed(std::span<const Listening::Word> words, const Matrix& features, int volumes,
                      std::span<const double> delays) {
    const auto sinc = [](double x) { return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x); };
    Matrix rows(volumes, count(delays) * features.columns());
    for (int volume = 0; volume < volumes; ++volume)
        for (int delay = 0; delay < count(delays); ++delay)
            for (int word = 0; word < count(words); ++word)
                if (const double u =
                        volume - (delays[delay] + words[word].onset + words[word].duration / 2) / Listening::tr;
                    std::abs(u) < 3)
                    addScaled(slice(rows.row(volume), delay * features.columns(), features.columns()),
                              features.row(word), sinc(u) * sinc(u / 3));
    return rows;
}

Matrix plain::storySamples(const std::vector<Matrix>& stories, int folds, std::vector<int>& foldOf) {
    constexpr int cut = 5;
    const int length = stories[0].rows() - 2 * cut;
    const auto foldAt = [&](int story, int at) {
        return count(stories) >= folds ? story * folds / count(stories)
                                       : (story * length + at) * folds / (count(stories) * length);
    };
    std::vector<double> values;
    foldOf.clear();
    for (int story = 0; story < count(stories); ++story) {
        for (int fold = 0; fold < folds; ++fold) {
            std::vector<int> own = indices(length);
            std::erase_if(own, [&](int at) { return foldAt(story, at) != fold; });
            const int skipped = fold == foldAt(story, 0) ? 0 : cut;
            if (count(own) - skipped < 20)
                continue;
            values.append_range(cleaned(stories[story], cut + own[0] + skipped, count(own) - skipped).values());
            foldOf.resize(count(foldOf) + count(own) - skipped, fold);
        }
    }
    Matrix samples(count(foldOf), stories[0].columns());
    std::ranges::copy(values, samples.values().begin());
    return samples;
}

} // namespace voxicon::test
