#pragma once

#include "core/features/corpus/sparse_matrix.h"
#include "core/study/recipes.h"

#include <string>

namespace voxicon {

struct CorpusCounts {
    std::vector<std::string> words;     ///< The rows, from the commonest down.
    std::vector<SparseMatrix> matrices; ///< PPMI; one for each kind of count.
};

/// Streams the corpus twice: for the vocabulary, then for the counts.
[[nodiscard]] CorpusCounts countCorpus(const CorpusRecipe& recipe);

/// Counts, reduces and writes the vector file. Returns a line on what it holds.
QString buildFromCorpus(const CorpusRecipe& recipe);

} // namespace voxicon
