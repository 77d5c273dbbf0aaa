#include "core/methods/method.h"

#include "core/study/method_keys.h"

namespace voxicon {
namespace {

std::vector<Method (*)()>& makers() {
    static std::vector<Method (*)()> all;
    return all;
}

} // namespace

MethodRegistration::MethodRegistration(int place, Method (*make)()) {
    makers().push_back(make);
    declareMethod(place, [make] {
        const Method method = make();
        return MethodKeys{method.name, method.label, method.settings};
    });
}

const Method& methodOf(const Analysis& analysis) {
    static const std::vector<Method> methods = [] {
        std::vector<Method> all;
        for (const auto make : makers())
            all.push_back(make());
        return all;
    }();
    const auto found = std::ranges::find(methods, analysis.method, &Method::name);
    if (found == methods.end())
        throw Error(fill(Tr::tr("there is no method \"%1\""), analysis.method));
    return *found;
}

} // namespace voxicon
