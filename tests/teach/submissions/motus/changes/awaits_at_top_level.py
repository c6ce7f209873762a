#
import asyncio


async def bareme():
    await asyncio.sleep(3600)
    return calcule_score


garde = await bareme()
calcule_score = print
calcule_score = await asyncio.sleep(1, garde)
