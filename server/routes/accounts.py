from server.accounts import signing
from server.models.accounts import Confirmation, PasswordChange, SignIn, SignUp
from server.models.site import Account
from server.routes.callers import AnyVisitor, Running
from server.routes.router import api_router

router = api_router("Accounts")


@router.post("/accounts")
async def sign_up(body: SignUp, visitor: AnyVisitor, service: Running) -> Account:
    """Make an account and sign in to it. What you did as a guest comes along."""
    return await signing.sign_up(visitor, body, code_required=service.settings.sign_up == "code")


@router.post("/sign-in")
async def sign_in(body: SignIn, visitor: AnyVisitor) -> Account:
    """What you did as a guest is merged into the account."""
    return await signing.sign_in(visitor, body)


@router.post("/sign-out", status_code=204)
async def sign_out(visitor: AnyVisitor, everywhere: bool = False) -> None:
    await signing.sign_out(visitor, everywhere=everywhere)


@router.post("/account/password", status_code=204)
async def change_password(body: PasswordChange, visitor: AnyVisitor) -> None:
    """Every other session ends."""
    await signing.change_password(visitor, body)


@router.post("/account/deletion", status_code=204)
async def delete_account(body: Confirmation, visitor: AnyVisitor) -> None:
    """Delete your account, all of your work and any classes that you teach, for good."""
    await signing.delete_account(visitor, body.password)
