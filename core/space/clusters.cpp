#include "core/space/clusters.h"

#include <algorithm>

namespace voxicon {

std::vector<Cluster> clustersOf(const Domain& domain, std::span<const double> values) {
    const Neighbours neighbours = domain.neighbours();
    std::vector<bool> visited(values.size());
    std::vector<int> waiting;
    const auto reach = [&](int element) {
        if (!visited[element] && !std::isnan(values[element]))
            waiting.push_back(element);
        visited[element] = true;
    };
    std::vector<Cluster> clusters;
    for (int seed = 0; seed < domain.size(); ++seed) {
        reach(seed);
        if (!waiting.empty())
            clusters.push_back({.peak = seed});
        while (!waiting.empty()) {
            const int element = waiting.back();
            waiting.pop_back();
            ++clusters.back().voxels;
            if (values[element] > values[clusters.back().peak])
                clusters.back().peak = element;
            std::ranges::for_each(neighbours.of(element), reach);
        }
    }
    std::ranges::stable_sort(clusters, std::greater{}, [&](const Cluster& cluster) { return values[cluster.peak]; });
    return clusters;
}

} // namespace voxicon
