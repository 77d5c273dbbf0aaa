#include "core/base/current_error.h"

namespace voxicon {

Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Tr::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        return Error(QString::fromUtf8(error.what()));
    }
}

} // namespace voxicon
