#include "core/features/corpus/corpus.h"

#include "core/base/limits.h"
#include "core/features/corpus/sentences.h"
#include "core/features/corpus/truncated_svd.h"
#include "core/features/tokens.h"
#include "core/io/files.h"
#include "core/io/vector_file.h"
#include "core/jobs/job.h"

#include <QFileInfo>

#include <unordered_map>
#include <unordered_set>

namespace voxicon {
namespace {

using Sentence = std::span<const CorpusToken>;

class CorpusCounter {
public:
    explicit CorpusCounter(const CorpusRecipe& recipe) : recipe_(recipe) {
        for (const Path& path : recipe.corpus)
            files_ << filesWithin(path.file);
        const bool needsParses = recipe.tagged || recipe.counts == Counts::dependency || recipe.counts == Counts::both;
        for (const QString& file : std::as_const(files_))
            if (needsParses && !isConllu(file))
                throw fileError(file,
                                Tr::tr("tags and dependencies need a parsed corpus, in files that end in .conllu"));
        if (recipe.stop)
            for (const QString& word : tokensOf(QString::fromUtf8(
                     inFile(recipe.stop.file, [&] { return readText(recipe.stop.file, limits::studyBytes); }))))
                stop_.insert(word.toLower().toStdString());
    }

    CorpusCounts run() {
        Progress progress(Tr::tr("Counting the corpus"), 3);
        CorpusCounts result;
        progress.during(1, [&] { result.words = chooseWords(); });
        progress.during(2, [&] { readAll([&](Sentence sentence, bool newDocument) { add(sentence, newDocument); }); });
        result.matrices.push_back(
            std::move(recipe_.counts == Counts::dependency ? dependencies_ : company_).ppmi(count(result.words)));
        if (recipe_.counts == Counts::both)
            result.matrices.push_back(std::move(dependencies_).ppmi(count(result.words)));
        return result;
    }

private:
    void readAll(const std::function<void(Sentence, bool)>& use) const {
        Progress progress({}, count(files_));
        for (const QString& file : files_)
            progress.during(1, [&] { forEachSentence(file, recipe_.document, use); });
    }

    /// Hands `use` the name of each row in the sentence, the token whose contexts it takes, and whether it is a phrase.
    void forEachRow(Sentence sentence, const auto& use) const {
        const auto counts = [&](int at) { return !sentence[at].word.empty() && !stop_.contains(sentence[at].word); };
        const auto tagged = [&](int at) { return sentence[at].word + '/' + sentence[at].tag; };
        const auto isContent = [&](int at) { return counts(at) && sentence[at].tag.find_first_of("NVJ") == 0; };
        for (int at = 0; at < count(sentence); ++at) {
            if (!counts(at))
                continue;
            if (!recipe_.tagged) {
                use(sentence[at].word, at, false);
                continue;
            }
            use(tagged(at), at, false);
            const int next = at + 1;
            if (next < count(sentence) && isContent(at) && isContent(next) &&
                (sentence[at].head == next || sentence[next].head == at))
                use(tagged(at) + '_' + tagged(next), sentence[at].head == next ? next : at, true);
        }
    }

    std::vector<std::string> chooseWords() {
        std::unordered_map<std::string, std::int64_t> frequencies;
        readAll([&](Sentence sentence, bool) {
            forEachRow(sentence, [&](const std::string& name, int, bool) { ++frequencies[name]; });
        });
        std::vector<std::pair<std::int64_t, std::string>> common;
        for (const auto& [name, frequency] : frequencies)
            if (frequency >= recipe_.minimum)
                common.emplace_back(-frequency, name);
        std::ranges::sort(common);
        std::vector<std::string> words;
        for (const auto& entry : slice(common, 0, recipe_.vocabulary)) {
            rows_.emplace(entry.second, count(words));
            words.push_back(entry.second);
        }
        return words;
    }

    void add(Sentence sentence, bool newDocument) {
        document_ += newDocument ? 1 : 0;
        found_.clear();
        rowOfToken_.assign(sentence.size(), -1);
        forEachRow(sentence, [&](const std::string& name, int token, bool isPhrase) {
            if (const auto row = rows_.find(name); row != rows_.end()) {
                found_.emplace_back(row->second, token);
                rowOfToken_[token] = isPhrase ? rowOfToken_[token] : row->second;
            }
        });
        for (const auto& [row, token] : found_) {
            if (recipe_.counts == Counts::lsa || recipe_.counts == Counts::both)
                company_.add(row, document_);
            if (recipe_.counts == Counts::hal)
                addWindow(row, token);
            else if (recipe_.counts != Counts::lsa)
                addDependencies(sentence, row, token);
        }
    }

    void addWindow(int row, int token) {
        for (int other = std::max(0, token - recipe_.window);
             other <= std::min(count(rowOfToken_) - 1, token + recipe_.window); ++other)
            if (other != token && rowOfToken_[other] >= 0)
                company_.add(row, rowOfToken_[other], recipe_.window + 1 - std::abs(other - token));
    }

    void addDependencies(Sentence sentence, int row, int token) {
        const auto link = [&](char direction, const std::string& relation, int other) {
            if (other >= 0 && rowOfToken_[other] >= 0)
                dependencies_.add(row, contexts_
                                           .try_emplace(direction + relation + ' ' + std::to_string(rowOfToken_[other]),
                                                        count(contexts_))
                                           .first->second);
        };
        link('<', sentence[token].relation, sentence[token].head);
        for (int other = 0; other < count(sentence); ++other)
            if (sentence[other].head == token)
                link('>', sentence[other].relation, other);
    }

    const CorpusRecipe& recipe_;
    QStringList files_;
    std::unordered_set<std::string> stop_;
    std::unordered_map<std::string, int> rows_;
    std::unordered_map<std::string, int> contexts_;
    SparseCounter company_;
    SparseCounter dependencies_;
    int document_ = -1;
    std::vector<std::pair<int, int>> found_;
    std::vector<int> rowOfToken_;
};

} // namespace

CorpusCounts countCorpus(const CorpusRecipe& recipe) { return CorpusCounter(recipe).run(); }

QString buildFromCorpus(const CorpusRecipe& recipe) {
    QStringList inputs{recipe.stop.file};
    for (const Path& path : recipe.corpus)
        inputs << filesWithin(path.file);
    requireWritable(recipe.out.file, inputs);
    Progress progress(Tr::tr("Learning from the corpus"), 10);
    CorpusCounts counts;
    progress.during(3, [&] { counts = countCorpus(recipe); });
    const int words = count(counts.words);
    for (const SparseMatrix& matrix : counts.matrices)
        if (matrix.cells.empty() || recipe.dimensions > std::min(words, matrix.columns))
            throw Error(fill(Tr::tr("the corpus gives %1 words and %2 contexts, too few for %3 dimensions. Ask for "
                                    "fewer, or lower the least count"),
                             words, matrix.columns, recipe.dimensions));
    Array2D<float> vectors(words, recipe.dimensions * count(counts.matrices));
    for (int part = 0; part < count(counts.matrices); ++part) {
        progress.during(6.0 / count(counts.matrices), [&] {
            const TruncatedSvd svd = truncatedSvd(std::exchange(counts.matrices[part], {}), recipe.dimensions);
            for (int word = 0; word < words; ++word)
                std::ranges::copy(svd.rows.row(word), &vectors(word, part * recipe.dimensions));
        });
    }
    writeVectors(recipe.out.file, counts.words, vectors);
    return fill(Tr::tr("%1 holds %2 words in %3 dimensions"), shortPath(recipe.out.file), words, vectors.columns());
}

} // namespace voxicon
