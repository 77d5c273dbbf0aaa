#include "core/pipeline/import/square_import.h"

#include "core/pipeline/import/file_names.h"

#include <cmath>

namespace voxicon {

void guessHolds(ImportFile& file, std::span<const double> diagonal, bool hasNegatives, const QString& measure) {
    const QString name = matches(measure, "sim|rsm|corr|related|dist|rdm|dsm") ? measure : stemOf(file.path);
    const bool isDistance = matches(name, "dist|dissim|rdm|dsm|(?<![-a-z0-9])1.?-|minus");
    const bool isSimilarity = !isDistance && matches(name, "simil|corr|related|fisher|(?<![a-z])(rsm|sim)(?![a-z])");
    const bool hasOnes =
        !diagonal.empty() && std::ranges::all_of(diagonal, [](double cell) { return std::abs(cell - 1) < 1e-4; });
    const bool hasZeros =
        !diagonal.empty() && std::ranges::all_of(diagonal, [](double cell) { return std::abs(cell) < 1e-4; });
    if (hasOnes || (isSimilarity && !hasZeros))
        file.holds = Holds::similarities;
    else
        file.holds =
            isDistance || (hasZeros && !isSimilarity && !hasNegatives) ? Holds::dissimilarities : Holds::unstated;
    file.isNoteworthy = file.isNoteworthy || file.holds == Holds::similarities;
    if (file.holds != Holds::unstated)
        file.summary = fill(hasOnes                             ? Tr::tr("Similarities, since its diagonal is 1. %1")
                            : file.holds == Holds::similarities ? Tr::tr("Similarities, by its name. %1")
                                                                : Tr::tr("Dissimilarities. %1"),
                            file.summary);
}

} // namespace voxicon
