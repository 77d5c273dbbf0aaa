#include "core/study/method_keys.h"

#include <map>

namespace voxicon {
namespace {

std::multimap<int, std::function<MethodKeys()>>& declarations() {
    static std::multimap<int, std::function<MethodKeys()>> all;
    return all;
}

} // namespace

void declareMethod(int place, std::function<MethodKeys()> describe) {
    declarations().emplace(place, std::move(describe));
}

const std::vector<MethodKeys>& declaredMethods() {
    static const std::vector<MethodKeys> described = [] {
        std::vector<MethodKeys> all;
        for (const auto& entry : declarations())
            all.push_back(entry.second());
        return all;
    }();
    return described;
}

} // namespace voxicon
