#include "core/methods/run_blocks.h"

#include "core/base/matrix.h"

#include <algorithm>
#include <map>

namespace voxicon {
namespace {

/// A rare set of runs within a common one is taken for that one, less some lost trials.
RunsOfStimuli withLostTrials(RunsOfStimuli stimuli) {
    std::map<std::set<int>, int> sharing;
    for (const std::set<int>& runs : stimuli)
        ++sharing[runs];
    for (std::set<int>& runs : stimuli) {
        if (sharing[runs] > 2) // more of them may be a group by design
            continue;
        const std::set<int>* whole = &runs;
        int least = 4 * sharing[runs];
        for (const auto& [others, number] : sharing) {
            if (number >= least && std::ranges::includes(others, runs)) {
                whole = &others;
                least = number + 1;
            }
        }
        runs = std::set(*whole);
    }
    return stimuli;
}

/// For each stimulus, one run that stands for all those that shared stimuli link to its own.
RunsOfStimuli linkedRuns(RunsOfStimuli stimuli) {
    std::map<int, int> linkedTo;
    const auto root = [&](int run) {
        while (linkedTo.try_emplace(run, run).first->second != run)
            run = linkedTo[run];
        return run;
    };
    for (const std::set<int>& runs : stimuli) {
        for (const int run : runs) {
            const int first = root(*runs.begin());
            linkedTo[root(run)] = first;
        }
    }
    for (std::set<int>& runs : stimuli)
        if (!runs.empty())
            runs = {root(*runs.begin())};
    return stimuli;
}

std::vector<int> blocksAlikeIn(RunsOfStimuli (*view)(RunsOfStimuli), const std::vector<RunsOfStimuli>& participants,
                               int stimuli) {
    std::vector<int> blocks(stimuli);
    for (const RunsOfStimuli& participant : participants) {
        const RunsOfStimuli runs = view(participant);
        std::map<std::pair<int, std::set<int>>, int> finer;
        for (int stimulus = 0; stimulus < stimuli; ++stimulus)
            blocks[stimulus] = finer.try_emplace({blocks[stimulus], runs[stimulus]}, count(finer)).first->second;
    }
    return blocks;
}

} // namespace

std::vector<int> runBlocks(const std::vector<RunsOfStimuli>& participants, int stimuli) {
    const std::vector<int> blocks = blocksAlikeIn(withLostTrials, participants, stimuli);
    const bool tooMany = stimuli > 0 && 2 * (std::ranges::max(blocks) + 1) > stimuli;
    return tooMany ? blocksAlikeIn(linkedRuns, participants, stimuli) : blocks;
}

} // namespace voxicon
