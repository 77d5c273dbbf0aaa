#include "core/pipeline/cluster/division.h"

namespace voxicon {
namespace {

/// The group's maps take as long as all of the participants' together.
int shardsForGroup(const Study& study, int shards) {
    if (study.participants.size() < 2)
        return 0;
    return std::ranges::any_of(study.participants, &Participant::lacksRegistration) ? 1 : ceilDivide(shards, 2);
}

} // namespace

SearchDivision::SearchDivision(const Study& study, int shards)
    : shards_(shards), people_(std::max(1, count(study.participants))),
      hasRegions_(std::ranges::any_of(study.analyses, [](const Analysis& one) { return !one.searchlight.radius; })),
      forGroup_(shardsForGroup(study, shards)), forPeople_(std::max(1, shards - forGroup_)),
      ownParts_(ceilDivide(forPeople_, people_)) {}

int SearchDivision::shardOf(std::optional<int> participant, int part) const {
    return participant ? shards_ - (*participant * ownParts_ + part) % forPeople_ : part + 1;
}

std::optional<std::set<int>> SearchDivision::participantsOf(int shard) const {
    if (hasRegions_ || shard <= forGroup_)
        return std::nullopt;
    std::set<int> people;
    for (int person = 0; person < people_; ++person)
        for (int part = 0; part < ownParts_; ++part)
            if (shardOf(person, part) == shard)
                people.insert(person);
    return people;
}

} // namespace voxicon
